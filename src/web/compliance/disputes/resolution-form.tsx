import { Button, Group, NativeSelect, Radio, Stack, Textarea } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { Fragment, type ReactNode } from 'react';
import { type Dispute, resolveDispute } from '../../../contract/compliance/disputes/disputes.ts';
import { Outcome } from '../../../contract/orders/orders/orders.ts';
import type { Request } from '../../../contract/platform/endpoint.ts';
import type { ReportItem } from '../../../contract/screening/report/report-items.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import {
  ChargeFields,
  type ChargeValues,
  chargeValues,
} from '../../orders/orders/charge-fields.tsx';
import { ItemLine } from '../../screening/report/item-line.tsx';
import { Tag } from '../../ui/badges.tsx';
import { Card, CardRow } from '../../ui/card.tsx';
import { UnsavedChangesWarning } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

type ChangeValues = Record<'key' | 'action' | 'outcome' | 'summary', string> & {
  record: { charges: ChargeValues[] };
};

type Values = { changes: ChangeValues[]; explanation: string };

/** A disputed item has no default: someone must say that it was verified. */
const valuesOf = (
  { key, outcome, summary, record }: ReportItem,
  isDisputed: boolean,
): ChangeValues => ({
  key,
  action: isDisputed ? '' : 'Keep',
  outcome,
  summary,
  record: {
    ...record,
    charges: (record?.charges ?? []).map((charge) => chargeValues(charge)),
  },
});

function Correction({
  form,
  place,
}: {
  form: UseFormReturnType<Values>;
  place: number;
}): ReactNode {
  const path = `changes.${place}`;
  const change = form.values.changes[place];
  if (change?.action === 'CorrectResult')
    return (
      <>
        <NativeSelect
          label={t('result')}
          data={Outcome.options.map((value) => ({ value, label: common(`outcome.${value}`) }))}
          {...form.getInputProps(`${path}.outcome`)}
        />
        <Textarea
          required
          rows={2}
          label={t('summary')}
          {...form.getInputProps(`${path}.summary`)}
        />
      </>
    );
  const charges = change?.action === 'CorrectRecord' ? change.record.charges : [];
  return charges.map(({ key }, line) => (
    <Fragment key={key}>
      <ChargeFields form={form} path={`${path}.record.charges.${line}`} />
      {charges.length > 1 && (
        <Button
          size="xs"
          variant="subtle"
          color="red"
          w="fit-content"
          onClick={() => form.removeListItem(`${path}.record.charges`, line)}
        >
          {t('removeCharge', { number: line + 1 })}
        </Button>
      )}
    </Fragment>
  ));
}

export function ResolutionForm({ dispute }: { dispute: Dispute }): ReactNode {
  const isDisputed = ({ key, outcome }: ReportItem): boolean =>
    dispute.items.some((item) => item.key === key) ||
    (dispute.items.length === 0 && outcome === 'Finding');
  const isBlock = dispute.kind !== 'Dispute';
  const items = dispute.reportItems
    .filter((item) => item.isChangeable && (!isBlock || isDisputed(item)))
    .toSorted((one, other) => Number(isDisputed(other)) - Number(isDisputed(one)));
  const { form, onSubmit, isSaving, problems, hasUnsavedChanges } = useApiForm(resolveDispute, {
    draft: `dispute ${dispute.id}`,
    initialValues: {
      changes: items.map((item) => valuesOf(item, isDisputed(item))),
      explanation: '',
    },
    toRequest: (body) => ({ params: { id: dispute.id }, body }) as Request<typeof resolveDispute>,
    validate: ({ changes }) =>
      Object.fromEntries(
        changes.flatMap(({ action }, place) =>
          action ? [] : [[`changes.${place}.action`, [t('choose')]]],
        ),
      ),
    success: t('resolved'),
  });
  return (
    <form noValidate onSubmit={onSubmit}>
      <Card
        isFlush
        title={t('outcome')}
        description={t(dispute.kind === 'Dispute' ? 'outcome.help' : `block.${dispute.kind}`)}
      >
        {items.map((item, place) => (
          <CardRow key={item.key}>
            <Stack gap="sm" w="100%">
              <Group justify="space-between" wrap="nowrap" align="flex-start">
                <ItemLine item={item} />
                {isDisputed(item) && <Tag tone="orange">{t('isDisputed')}</Tag>}
              </Group>
              <Radio.Group
                aria-label={t('decision', { item: item.serviceName })}
                {...form.getInputProps(`changes.${place}.action`)}
              >
                <Group>
                  <Radio value="Keep" label={t(isBlock ? 'block.Keep' : 'action.Keep')} />
                  {!isBlock && (
                    <Radio
                      value={item.record ? 'CorrectRecord' : 'CorrectResult'}
                      label={t('action.Correct')}
                    />
                  )}
                  <Radio value="Delete" label={t(isBlock ? 'block.Delete' : 'action.Delete')} />
                </Group>
              </Radio.Group>
              <Correction form={form} place={place} />
            </Stack>
          </CardRow>
        ))}
        <CardRow>
          <Stack w="100%">
            <Textarea
              required
              rows={3}
              label={t('explanation')}
              description={t('explanation.help')}
              {...form.getInputProps('explanation')}
            />
            <Notice messages={problems} />
            <Button type="submit" ms="auto" loading={isSaving}>
              {t(isBlock ? 'block.resolve' : 'resolve')}
            </Button>
          </Stack>
        </CardRow>
      </Card>
      <UnsavedChangesWarning when={hasUnsavedChanges} />
    </form>
  );
}
