import {
  Button,
  Checkbox,
  CloseButton,
  Divider,
  Fieldset,
  Group,
  NativeSelect,
  SimpleGrid,
  Stack,
  TextInput,
} from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import {
  BankruptcyChapter,
  FurtherIdentifier,
  RecordKind,
} from '../../../../contract/orders/orders/records.ts';
import type { EnteredRecord } from '../../../../contract/screening/work-queue/work-queue.ts';
import { useInstallation } from '../../../lib/session.ts';
import { ChargeFields, chargeValues } from '../../../orders/orders/charge-fields.tsx';
import { recordText } from '../../../orders/orders/record-text.ts';
import { choices, DateField, StateField } from '../../../ui/fields.tsx';
import { AddButton, addRow } from './add-button.tsx';
import {
  type EntryValues,
  newRecord,
  type RecordValues,
  searchedName,
  type SearchProps,
} from './entry-values.ts';
import { t } from '../text.ts';
import { Leads } from './leads.tsx';
import { OutcomeField } from './outcome-field.tsx';

const PAIR = { base: 1, xs: 2 };

function RecordFields({ form, order, only, place }: SearchProps & { place: number }): ReactNode {
  const { dateStyle } = useInstallation();
  const path = `records.${place}`;
  const identifiers = only?.identifiers ?? FurtherIdentifier.options;
  const charges = form.values.records[place]?.charges ?? [];
  return (
    <Fieldset legend={t('record', { number: place + 1 })} miw={0}>
      <Stack gap="sm">
        <SimpleGrid cols={PAIR}>
          <NativeSelect
            label={t('kind')}
            required
            data={choices(RecordKind.options, (kind) => recordText(`kind.${kind}`))}
            {...form.getInputProps(`${path}.kind`)}
          />
          {form.values.records[place]?.kind === 'Bankruptcy' && (
            <NativeSelect
              label={recordText('chapter')}
              data={[{ value: '', label: t('chapter.unknown') }, ...BankruptcyChapter.options]}
              {...form.getInputProps(`${path}.chapter`)}
            />
          )}
          <TextInput
            label={recordText('court')}
            required
            {...form.getInputProps(`${path}.court`)}
          />
          <StateField
            label={t('courtState')}
            description={t('courtState.help')}
            {...form.getInputProps(`${path}.courtState`)}
          />
          {order.kind === 'Database' && (
            <TextInput
              label={t('courtCounty')}
              description={t('courtCounty.help')}
              {...form.getInputProps(`${path}.courtCounty`)}
            />
          )}
          <TextInput
            label={t('caseNumber')}
            required={form.values.records[place]?.kind !== 'Driving'}
            {...form.getInputProps(`${path}.caseNumber`)}
          />
          <DateField
            label={recordText('filedOn')}
            required
            dateStyle={dateStyle}
            isPast
            {...form.getInputProps(`${path}.filedOn`)}
          />
          <TextInput
            label={recordText('nameOnRecord')}
            description={t('nameOnRecord.help')}
            required
            {...form.getInputProps(`${path}.nameOnRecord`)}
          />
          <DateField
            label={t('birthDateOnRecord')}
            description={t(
              form.values.records[place]?.birthDateMatches
                ? 'birthDateOnRecord.kept'
                : 'birthDateOnRecord.help',
            )}
            dateStyle={dateStyle}
            isPast
            {...form.getInputProps(`${path}.birthDateOnRecord`)}
          />
          <Checkbox
            mt={{ xs: 36 }}
            label={recordText('juvenile')}
            {...form.getInputProps(`${path}.isJuvenile`, { type: 'checkbox' })}
          />
        </SimpleGrid>
        {identifiers.length > 0 && (
          <Checkbox.Group
            label={recordText('matchedOn')}
            {...form.getInputProps(`${path}.matchedOn`)}
          >
            <Group gap="md">
              {identifiers.map((one) => (
                <Checkbox key={one} value={one} label={recordText(`identifier.${one}`)} />
              ))}
            </Group>
          </Checkbox.Group>
        )}
        {charges.map(({ key }, line) => (
          <Fragment key={key}>
            <Divider
              mt="xs"
              labelPosition="right"
              label={
                charges.length > 1 && (
                  <CloseButton
                    aria-label={t('removeCharge', { number: line + 1 })}
                    onClick={() => form.removeListItem(`${path}.charges`, line)}
                  />
                )
              }
            />
            <ChargeFields form={form} path={`${path}.charges.${line}`} hasCategory={!only} />
          </Fragment>
        ))}
        <Group justify="space-between">
          <AddButton
            label={t('addCharge')}
            onClick={() =>
              addRow(form, `${path}.charges`, charges.length, chargeValues(), 'description')
            }
          />
          <Button
            size="xs"
            variant="subtle"
            color="red"
            onClick={() => form.removeListItem('records', place)}
          >
            {t('removeRecord')}
          </Button>
        </Group>
      </Stack>
    </Fieldset>
  );
}

/** The outcome of a search, and its records. `known` is what the order tells of any record that it finds. */
export function SearchFields({
  form,
  order,
  only,
  known,
}: SearchProps & { known: Partial<RecordValues> }): ReactNode {
  const { outcome, records } = form.values;
  const start = (more: Partial<RecordValues> = {}): RecordValues =>
    newRecord({ nameOnRecord: searchedName(order), ...known, ...more });
  const add = (record: RecordValues): void =>
    addRow(
      form,
      'records',
      records.length,
      record,
      record.kind && record.court ? 'caseNumber' : 'kind',
    );

  /** A lead gives the case's place in the index. What became of it is the court's to say. */
  function addLead({ kind, court, courtState, caseNumber }: EnteredRecord): void {
    form.setFieldValue('outcome', 'Finding');
    addRow(
      form,
      'records',
      records.length,
      start({ kind, court, courtState: courtState ?? '', caseNumber }),
      'filedOn',
    );
  }

  return (
    <>
      <Leads order={order} onFound={addLead} />
      <OutcomeField
        form={form}
        order={order}
        only={only}
        onFinding={() => records.length === 0 && form.insertListItem('records', start())}
      />
      {outcome === 'Finding' && (
        <>
          {records.map(({ key }, place) => (
            <RecordFields key={key} form={form} order={order} only={only} place={place} />
          ))}
          <AddButton label={t('addRecord')} onClick={() => add(start())} />
        </>
      )}
    </>
  );
}

/** Records stay in the form while another outcome is chosen, but are not sent. */
export const searchOf = ({ outcome, records }: EntryValues): object => ({
  outcome,
  records:
    outcome === 'Finding'
      ? records.map((record) => ({
          ...record,
          courtCounty: record.courtCounty.trim() || undefined,
          chapter: (record.kind === 'Bankruptcy' && record.chapter) || undefined,
        }))
      : [],
});
