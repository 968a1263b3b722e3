import { ActionIcon, Button, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { CatalogItem } from '../../../contract/catalog/services/catalog-editing.ts';
import {
  deleteJurisdictionFee,
  type JurisdictionFee,
  listJurisdictionFees,
  setJurisdictionFee,
} from '../../../contract/catalog/services/fees.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import { findState } from '../../../contract/platform/states.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { latestIn } from '../../lib/latest.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { Card, CardRow } from '../../ui/card.tsx';
import { ConfirmDialog, FormDialog } from '../../ui/dialogs.tsx';
import { StateField } from '../../ui/fields.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { usePlaceNames } from './place-names.ts';
import { priceErrors, readPrice } from './prices.ts';
import { t } from './text.ts';

const placeOf = ({ state, county }: JurisdictionFee): string =>
  [county, findState(state)?.name].filter(Boolean).join(', ');

interface FeeDialogProps {
  readonly item: CatalogItem;
  /** Undefined to add one. */
  readonly fee?: JurisdictionFee;
  /** Saving replaces a place's fee, so a new one must be for none of these places. */
  readonly taken?: readonly JurisdictionFee[];
  readonly onClose: () => void;
}

function FeeDialog({ item, fee, taken = [], onClose }: FeeDialogProps): ReactNode {
  const isByCounty = item.fields.some(({ type }) => type === 'County');
  const valuesOf = (
    stored?: JurisdictionFee,
  ): Record<'state' | 'county' | 'label' | 'amount', string> => ({
    state: stored?.state ?? '',
    county: stored?.county ?? '',
    label: stored?.label ?? t(isByCounty ? 'fees.court' : 'fees.state'),
    amount: stored?.amount.toFixed(2) ?? '',
  });
  const { form, onSubmit, isSaving, problems } = useApiForm(setJurisdictionFee, {
    initialValues: valuesOf(fee),
    latest: fee && latestIn(listJurisdictionFees, { params: { id: item.id } }, fee.id, valuesOf),
    toRequest: (values) => ({
      params: { id: item.id },
      body: { ...values, amount: readPrice(values.amount) },
    }),
    validate: ({ state, county, amount }) => {
      const other = taken.find((one) => one.state === state && (one.county ?? '') === county);
      const place = other && { place: placeOf(other), amount: formatMoney(other.amount) };
      return {
        ...priceErrors(amount, 'amount'),
        ...(place && { [county ? 'county' : 'state']: [t('fees.taken', place)] }),
      };
    },
    success: common('toast.updated'),
    onSuccess: onClose,
  });
  const counties = usePlaceNames('County', form.values.state, isByCounty) ?? [];
  form.watch('state', () => form.setFieldValue('county', ''));
  return (
    <FormDialog
      title={fee ? t('fees.in', { place: placeOf(fee) }) : t('fees.addLabel')}
      submitLabel={t('fees.save')}
      {...{ onClose, onSubmit, isSaving }}
    >
      {!fee && <StateField data-autofocus required {...form.getInputProps('state')} />}
      {!fee && isByCounty && (
        <NativeSelect
          label={t('fields.County')}
          description={t('fees.county.help')}
          data={[{ value: '', label: t('fees.everyCounty') }, ...counties]}
          {...form.getInputProps('county')}
        />
      )}
      <TextInput label={t('fees.label')} required {...form.getInputProps('label')} />
      <TextInput
        label={t('fees.amount')}
        required
        inputMode="decimal"
        leftSection="$"
        {...form.getInputProps('amount')}
      />
      <Notice messages={problems} />
    </FormDialog>
  );
}

function FeeRow({ item, fee }: { item: CatalogItem; fee: JurisdictionFee }): ReactNode {
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const deletion = useApiMutation(deleteJurisdictionFee, { success: common('toast.deleted') });
  const place = placeOf(fee);
  return (
    <CardRow>
      <Group gap={2} wrap="nowrap">
        <Text flex={1} miw={0}>
          {place}
        </Text>
        <Text fw={500} mx="xs">
          {formatMoney(fee.amount)}
        </Text>
        <ActionIcon
          variant="subtle"
          color="slate"
          aria-label={t('fees.edit', { place })}
          onClick={() => setDialog('edit')}
        >
          <IconPencil size={16} />
        </ActionIcon>
        <ActionIcon
          variant="subtle"
          color="slate"
          aria-label={t('fees.deleteIn', { place })}
          onClick={() => setDialog('delete')}
        >
          <IconTrash size={16} />
        </ActionIcon>
      </Group>
      {dialog === 'edit' && <FeeDialog item={item} fee={fee} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t('fees.deleteIn', { place })}
          text={t('fees.delete.text')}
          submitLabel={t('fees.delete')}
          isSaving={deletion.isPending}
          onSubmit={() => deletion.mutate({ params: { id: item.id, feeId: fee.id } })}
          onClose={close}
        />
      )}
    </CardRow>
  );
}

export function FeesCard({ item }: { item: CatalogItem }): ReactNode {
  const query = useQuery(apiQuery(listJurisdictionFees, { params: { id: item.id } }));
  const [isAdding, setIsAdding] = useState(false);
  const add = (
    <Button
      variant="default"
      size="xs"
      my={-4}
      aria-label={t('fees.addLabel')}
      onClick={() => setIsAdding(true)}
    >
      {t('terms.add')}
    </Button>
  );
  return (
    <Card isFlush title={t('fees')} actions={add}>
      <Loaded query={query} skeleton={[64]}>
        {({ items }) =>
          items.length > 0 ? (
            items.map((fee) => <FeeRow key={fee.id} item={item} fee={fee} />)
          ) : (
            <CardRow>
              <Text c="dimmed">{t('fees.none')}</Text>
            </CardRow>
          )
        }
      </Loaded>
      {isAdding && (
        <FeeDialog item={item} taken={query.data?.items} onClose={() => setIsAdding(false)} />
      )}
    </Card>
  );
}
