import { Button, Checkbox, Group, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { formatDate } from '../../../contract/platform/dates.ts';
import { WHOLE_REPORT } from '../../../contract/platform/permissions.ts';
import {
  listPrintableBatches,
  type PrintableBatch,
  startBatchPrint,
} from '../../../contract/screening/report-delivery/sharing.ts';
import { followTask } from '../../accounts/tasks/following.ts';
import { call } from '../../lib/api.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useDateStyles, useMay } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { Card, CardRow } from '../../ui/card.tsx';
import { Loaded } from '../../ui/states.tsx';
import { IdentifiersOption } from './identifiers-option.tsx';
import { t } from './print-text.ts';
import { isSlip, usePrint } from './use-print.ts';

function BatchRow({
  batch,
  options,
}: {
  batch: PrintableBatch;
  options: { includeComments: boolean; includeIdentifiers: boolean; lettersIncluded: boolean };
}): ReactNode {
  const { id, outsideReference, customerId, customerName, createdAt, profilesCount: count } = batch;
  const print = useApiMutation(startBatchPrint, { refresh: false, onSuccess: followTask });
  const when = formatDate(createdAt, useDateStyles()(customerId));
  return (
    <CardRow>
      <Group justify="space-between" wrap="nowrap" w="100%">
        <div style={{ minWidth: 0 }}>
          <Text fw={500}>{outsideReference ?? t('print.batch', { id })}</Text>
          <Text size="xs" c="dimmed">
            {[customerName, when, t('print.profiles', { count })].join(' · ')}
          </Text>
        </div>
        <Button
          variant="default"
          size="xs"
          flex="none"
          aria-label={t('print.downloadBatchOf', { id })}
          loading={print.isPending}
          onClick={() => print.mutate({ body: { batchId: id, ...options } })}
        >
          {t('print.download')}
        </Button>
      </Group>
    </CardRow>
  );
}

export function PrintBatches(): ReactNode {
  const batches = useQuery(
    apiQuery(listPrintableBatches, { query: { customerIds: useWorkingCustomers().ids } }),
  );
  const [includeComments, setIncludeComments] = useState(false);
  const [lettersIncluded, setLettersIncluded] = useState(false);
  const [includeIdentifiers, setIncludeIdentifiers] = useState(false);
  const options = { includeComments, includeIdentifiers, lettersIncluded };
  const maySeeLetters = useMay()(WHOLE_REPORT);
  const [reference, setReference] = useState('');
  const print = usePrint(
    (outsideReference: string) => call(startBatchPrint, { body: { outsideReference, ...options } }),
    followTask,
  );
  return (
    <Card isFlush title={t('print.byBatch')} description={t('print.byBatch.help')}>
      <CardRow>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            print.mutate(reference.trim());
          }}
        >
          <Stack>
            <TextInput
              label={t('print.reference')}
              description={t('print.reference.help')}
              maxLength={100}
              error={isSlip(print.error) && print.error.message}
              value={reference}
              onChange={({ currentTarget }) => {
                setReference(currentTarget.value);
                print.reset();
              }}
            />
            <IdentifiersOption
              checked={includeIdentifiers}
              onChange={({ currentTarget }) => setIncludeIdentifiers(currentTarget.checked)}
            />
            <Group justify="space-between">
              <Checkbox
                label={t('print.comments')}
                checked={includeComments}
                onChange={({ currentTarget }) => setIncludeComments(currentTarget.checked)}
              />
              {maySeeLetters && (
                <Checkbox
                  mr="auto"
                  label={t('print.letters')}
                  checked={lettersIncluded}
                  onChange={({ currentTarget }) => setLettersIncluded(currentTarget.checked)}
                />
              )}
              <Button
                type="submit"
                variant="default"
                disabled={reference.trim() === ''}
                loading={print.isPending}
              >
                {t('print.downloadBatch')}
              </Button>
            </Group>
          </Stack>
        </form>
      </CardRow>
      <Loaded query={batches} skeleton={[60]}>
        {({ items }) =>
          items.length === 0 ? (
            <CardRow>
              <Text c="dimmed">{t('print.noBatches')}</Text>
            </CardRow>
          ) : (
            items.map((batch) => <BatchRow key={batch.id} {...{ batch, options }} />)
          )
        }
      </Loaded>
    </Card>
  );
}
