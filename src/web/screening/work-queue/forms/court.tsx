import { Group, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FieldType } from '../../../../contract/catalog/services/service-fields.ts';
import { USUAL_YEARS } from '../../../../contract/orders/checks/court.ts';
import { t } from '../text.ts';
import {
  type CheckForm,
  readNumber,
  type RecordValues,
  searchedName,
  type SearchProps,
} from './entry-values.ts';
import { SearchFields, searchOf } from './record-fields.tsx';

type Values = Record<'court' | 'yearsSearched', string>;

export function courtIn(state?: string | null, county?: string | null): string {
  if (!county) return '';
  if (state === 'AK' || / (city|district)$/i.test(county)) return `${county} Court`;
  return `${county} ${state === 'LA' ? 'Parish' : 'County'} Court`;
}

const placeOf = ({ fields }: SearchProps['order'], type: FieldType): string | undefined =>
  fields.find((field) => field.type === type)?.value;

export function CourtFields({
  known,
  ...props
}: SearchProps & { known?: Partial<RecordValues> }): ReactNode {
  const { form, order } = props;
  const { court } = form.values.details as Values;
  const courtState = placeOf(order, 'State') ?? '';
  return (
    <>
      <Group align="flex-start" gap="sm">
        <TextInput
          flex="1 1 240px"
          label={t('court.searched')}
          description={t('court.name', { name: searchedName(order) })}
          {...form.getInputProps('details.court')}
        />
        <TextInput
          w={150}
          inputMode="numeric"
          label={t('court.years')}
          description={t('court.years.help')}
          {...form.getInputProps('details.yearsSearched')}
        />
      </Group>
      <SearchFields {...props} known={{ kind: 'Criminal', court, courtState, ...known }} />
    </>
  );
}

export const courtForm: CheckForm = {
  Fields: CourtFields,
  start(order) {
    const { entry } = order;
    const earlier = entry?.details?.kind === 'Court' ? entry.details : undefined;
    const details: Values = entry
      ? { court: earlier?.court ?? '', yearsSearched: String(earlier?.yearsSearched ?? '') }
      : {
          court: courtIn(placeOf(order, 'State'), placeOf(order, 'County')),
          yearsSearched: String(USUAL_YEARS),
        };
    return { details };
  },
  toEntry(values) {
    const { court, yearsSearched } = values.details as Values;
    return {
      ...searchOf(values),
      details: { kind: 'Court', court, yearsSearched: readNumber(yearsSearched) },
    };
  },
};
