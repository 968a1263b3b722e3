import { Box, Button, Checkbox, Group, List, Text } from '@mantine/core';
import { useQueries, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { disclaimersFor, listDisclaimers } from '../../../contract/accounts/customers/customers.ts';
import { streamlineProfiles } from '../../../contract/orders/orders/bulk-ordering.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import {
  startTransmit,
  validateProfiles,
  type Validation,
} from '../../../contract/profiles/profiles/bulk.ts';
import { useApiForm } from '../../lib/forms.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useMay } from '../../lib/session.ts';
import { PossibleLines } from '../../orders/orders/price-lines.tsx';
import { Tag } from '../../ui/badges.tsx';
import { FormDialog } from '../../ui/dialogs.tsx';
import { ProfileLine, ProfileLines } from '../../ui/profile-lines.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import type { ActionDialogProps } from './dialog-props.ts';
import { t } from './text.ts';

function DryRun({ items }: { items: readonly Validation[] }): ReactNode {
  const totals = items.flatMap(({ total }) => total ?? []);
  return (
    <div>
      <ProfileLines>
        {items.map(({ id, name, reasons, notes, emptyServices, total }) => (
          <ProfileLine
            key={id}
            openId={total === null || emptyServices.length > 0 ? id : undefined}
            name={name}
            notes={
              emptyServices.length > 0
                ? [t('transmit.empty', { names: emptyServices.join(', ') }), ...notes]
                : [...reasons, ...notes]
            }
          >
            {total === null ? (
              <Tag tone="red">{t('transmit.notReady')}</Tag>
            ) : (
              <Text>{formatMoney(total)}</Text>
            )}
          </ProfileLine>
        ))}
      </ProfileLines>
      <Group justify="space-between" mt={8}>
        <Text fw={600}>{t('transmit.total', { count: totals.length })}</Text>
        <Text fw={600}>{formatMoney(totals.reduce((sum, total) => sum + total, 0))}</Text>
      </Group>
    </div>
  );
}

/** A package costs the same with or without its county search, so the gap must not be missed. */
function Gaps({
  items,
  onFilled,
}: {
  items: readonly Validation[];
  onFilled: () => Promise<unknown>;
}): ReactNode {
  const profileIds = items
    .filter(({ emptyServices }) => emptyServices.length > 0)
    .map(({ id }) => id);
  const adding = useApiMutation(streamlineProfiles, { onSuccess: onFilled });
  const mayAdd = useMay()(streamlineProfiles.access);
  if (profileIds.length === 0) return null;
  return (
    <Group justify="space-between" gap="xs" bg="orange.0" px="sm" py="xs" bdrs="md">
      <Text c="orange.8" flex="1 1 240px" aria-live="polite">
        {t('transmit.gaps', { count: profileIds.length })}{' '}
        {adding.isSuccess && t('transmit.gaps.left')}
      </Text>
      {mayAdd && !adding.isSuccess && (
        <Button
          size="xs"
          variant="default"
          loading={adding.isPending}
          onClick={() => adding.mutate({ body: { profileIds } })}
        >
          {t('suggest.add')}
        </Button>
      )}
    </Group>
  );
}

export function TransmitDialog({
  title,
  profiles,
  profileIds,
  onClose,
  onStarted,
}: ActionDialogProps): ReactNode {
  // Prices must not change under the reader's eyes; the server refuses a total that has.
  const dryRun = useQuery({
    ...apiQuery(validateProfiles, { body: { profileIds } }),
    gcTime: 0,
    staleTime: 'static',
  });
  const checked = dryRun.data?.items ?? [];
  const expectedTotals = checked.flatMap(({ id, total }) => (total === null ? [] : { id, total }));
  const ready = profiles.filter((profile) => expectedTotals.some(({ id }) => id === profile.id));
  const features = checked.flatMap((one) => one.features);
  const customers = [...Map.groupBy(ready, ({ customerId }) => customerId)];
  const statements = useQueries({
    queries: customers.map(([customerId, theirs]) =>
      apiQuery(listDisclaimers, {
        query: { customerId, recheck: theirs.some(({ transmittedAt }) => transmittedAt) },
      }),
    ),
  });
  const { form, onSubmit, isSaving, problems } = useApiForm(startTransmit, {
    initialValues: { disclaimerAccepted: false, wantsCopy: false },
    // The server refuses a profile that was not priced here. The schema refuses false, and words the message.
    toRequest: ({ disclaimerAccepted, wantsCopy }) => ({
      body: {
        profileIds,
        expectedTotals,
        wantsCopy,
        certifiesInterviews: features.includes('Interview'),
        disclaimerAccepted: disclaimerAccepted as true,
      },
    }),
    refresh: false,
    onSuccess: onStarted,
  });
  const isBlocked = ready.length === 0 || statements.some(({ data }) => !data);

  function reprice(): Promise<unknown> {
    form.setFieldValue('disclaimerAccepted', false);
    return dryRun.refetch();
  }

  return (
    <FormDialog
      size="lg"
      submitLabel={t('Transmit')}
      {...{ title, onClose, onSubmit, isSaving, isBlocked }}
    >
      <Loaded query={dryRun} skeleton={[100, 180]}>
        {({ items }) => (
          <>
            <Gaps items={items} onFilled={reprice} />
            <DryRun items={items} />
            <PossibleLines charges={items.flatMap(({ possibleCharges }) => possibleCharges)} />
          </>
        )}
      </Loaded>
      {customers.map(([customerId, [first]], place) => (
        <Box key={customerId} bg="var(--ground)" p="md" bdrs="md">
          <Text fw={600} mb={6}>
            {t('transmit.certify', { customer: first?.customerName ?? '' })}
          </Text>
          <List size="sm" spacing={6}>
            {disclaimersFor(statements[place]?.data?.items ?? [], features).map(({ id, text }) => (
              <List.Item key={id}>{text}</List.Item>
            ))}
          </List>
        </Box>
      ))}
      {!isBlocked && (
        <Checkbox
          label={t('transmit.accept')}
          {...form.getInputProps('disclaimerAccepted', { type: 'checkbox' })}
        />
      )}
      {!isBlocked && (
        <Checkbox
          label={t('transmit.copy')}
          {...form.getInputProps('wantsCopy', { type: 'checkbox' })}
        />
      )}
      <Notice messages={problems} />
    </FormDialog>
  );
}
