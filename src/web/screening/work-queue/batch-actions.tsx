import { Button, Checkbox, Group, List, ScrollArea, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { USUAL_YEARS } from '../../../contract/orders/checks/court.ts';
import { BulkOutcome } from '../../../contract/profiles/profiles/bulk.ts';
import {
  assignOrders,
  CLEARED_IN_BATCHES,
  clearOrders,
  printCourtList,
  takeOrders,
} from '../../../contract/screening/work-queue/batches.ts';
import type { QueueItem } from '../../../contract/screening/work-queue/work-queue.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';
import { useMay } from '../../lib/session.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { Dialog, FormDialog } from '../../ui/dialogs.tsx';
import { TextLink } from '../../ui/links.tsx';
import { ProfileLine, ProfileLines } from '../../ui/profile-lines.tsx';
import { Notice } from '../../ui/states.tsx';
import { BulkBar } from '../../ui/table-selection.tsx';
import { AssignDialog } from './assign-button.tsx';
import { t } from './text.ts';

type Outcomes = { items: BulkOutcome[] };

interface DialogProps {
  readonly orders: readonly QueueItem[];
  readonly onSuccess: (outcomes: Outcomes) => void;
  readonly onClose: () => void;
}

const idsOf = (orders: readonly QueueItem[]): number[] => orders.map(({ id }) => id);

function ClearDialog({ orders, onSuccess, onClose }: DialogProps): ReactNode {
  const { form, onSubmit, isSaving, problems } = useApiForm(clearOrders, {
    initialValues: { court: '', yearsSearched: String(USUAL_YEARS), isSearched: false },
    toRequest: (values) => ({
      body: {
        ...values,
        orderIds: idsOf(orders),
        yearsSearched: values.yearsSearched.trim() ? Number(values.yearsSearched) : null,
      },
    }),
    onSuccess,
  });
  const title = t('batch.clear', { count: orders.length });
  const isOnePlace = new Set(orders.map(({ place }) => place)).size === 1;
  return (
    <FormDialog title={title} submitLabel={title} {...{ onClose, onSubmit, isSaving }}>
      <Text>{t('batch.clear.text')}</Text>
      <ScrollArea.Autosize
        mah={240}
        type="auto"
        offsetScrollbars="present"
        viewportProps={{ tabIndex: 0 }}
      >
        <List size="sm" spacing={4} listStyleType="none" p={0}>
          {orders.map(({ id, searchedName, serviceName, place }) => (
            <List.Item key={id}>
              {searchedName}{' '}
              <Text span c="dimmed">
                · {[serviceName, place].filter(Boolean).join(' · ')}
              </Text>
            </List.Item>
          ))}
        </List>
      </ScrollArea.Autosize>
      {orders.some(({ kind }) => kind === 'Court') && (
        <Group align="flex-start" gap="sm">
          {isOnePlace && (
            <TextInput flex="1 1 200px" label={t('batch.court')} {...form.getInputProps('court')} />
          )}
          <TextInput
            w={130}
            inputMode="numeric"
            label={t('batch.years')}
            {...form.getInputProps('yearsSearched')}
          />
        </Group>
      )}
      <Checkbox
        label={t('batch.confirm')}
        {...form.getInputProps('isSearched', { type: 'checkbox' })}
      />
      <Notice messages={problems} />
    </FormDialog>
  );
}

function RemarksDialog({
  outcomes,
  onClose,
}: {
  outcomes: readonly BulkOutcome[];
  onClose: () => void;
}): ReactNode {
  const done = outcomes.filter(({ succeeded }) => succeeded).length;
  return (
    <Dialog title={t('batch.done', { done, total: outcomes.length })} onClose={onClose}>
      <ProfileLines>
        {outcomes
          .filter(({ reasons }) => reasons.length > 0)
          .map(({ id, name, reasons }) => (
            <ProfileLine key={id} name={name} notes={reasons}>
              <TextLink to="/operations/queue/$orderId" params={{ orderId: id }}>
                {t('batch.open')}
              </TextLink>
            </ProfileLine>
          ))}
      </ProfileLines>
    </Dialog>
  );
}

/** Orders stay ticked after they are taken or printed, since clearing them comes next. */
export function BatchActions({
  orders,
  onChange,
}: {
  orders: readonly QueueItem[];
  onChange: (orders: QueueItem[]) => void;
}): ReactNode {
  const [dialog, setDialog] = useState<'assign' | 'clear'>();
  const [remarks, setRemarks] = useState<BulkOutcome[]>();
  const onClose = (): void => setDialog(undefined);
  function report({ items }: Outcomes): void {
    onClose();
    if (items.some(({ reasons }) => reasons.length > 0)) setRemarks(items);
    else showSuccess(t('batch.done', { done: items.length, total: items.length }));
  }
  function onSuccess(outcomes: Outcomes): void {
    report(outcomes);
    onChange([]);
  }
  const take = useApiMutation(takeOrders, { onSuccess: report });
  const print = useApiMutation(printCourtList, { onSuccess: saveFile });
  const mayAssign = useMay()(assignOrders.access);
  const orderIds = idsOf(orders);
  const searches = orders.filter(({ kind }) => CLEARED_IN_BATCHES.includes(kind));
  return (
    <>
      <BulkBar count={orders.length} onClear={() => onChange([])}>
        <Button
          variant="default"
          loading={take.isPending}
          onClick={() => take.mutate({ body: { orderIds } })}
        >
          {t('batch.take')}
        </Button>
        {mayAssign && (
          <Button variant="default" onClick={() => setDialog('assign')}>
            {t('assign')}
          </Button>
        )}
        {searches.length > 0 && (
          <>
            <Button
              variant="default"
              loading={print.isPending}
              onClick={() => print.mutate({ query: { orderIds: idsOf(searches) } })}
            >
              {t('batch.print')}
            </Button>
            <Button onClick={() => setDialog('clear')}>
              {t('batch.clear', { count: searches.length })}
            </Button>
          </>
        )}
      </BulkBar>
      {dialog === 'assign' && (
        <AssignDialog
          title={t('batch.assign', { count: orders.length })}
          {...{ orders, onSuccess, onClose }}
        />
      )}
      {dialog === 'clear' && <ClearDialog orders={searches} {...{ onSuccess, onClose }} />}
      {remarks && <RemarksDialog outcomes={remarks} onClose={() => setRemarks(undefined)} />}
    </>
  );
}
