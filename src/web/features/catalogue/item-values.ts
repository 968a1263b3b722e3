import type { UseFormReturnType } from '@mantine/form';
import {
  type CatalogueItem,
  type ItemDetails,
  type ItemIdentity,
  shapeProblems,
} from '../../../contract/catalogue-editing.ts';
import type { Requirement, ServiceField } from '../../../contract/catalogue.ts';
import type { FieldErrors } from '../../../contract/errors.ts';
import { t } from './text.ts';

/** A field that has not been saved has no name yet. `key` only tells rows apart on screen. */
export type FieldValue = Omit<ServiceField, 'displayOrder'> & { key: string };

export type ItemValues = ItemIdentity & {
  name: string;
  description: string;
  cost: string;
  turnaroundDays: string;
  requires: Requirement[];
  vendor: string;
  fields: FieldValue[];
  parts: { serviceId: number; includedOrders: string }[];
};

export type ItemForm = UseFormReturnType<ItemValues>;

export const newField = (given: Partial<FieldValue> = {}): FieldValue => ({
  key: String(Math.random()),
  name: '',
  label: '',
  type: 'Text',
  required: true,
  ...given,
});

export const blankValues = (isPackage: boolean): ItemValues => ({
  serviceNumber: '',
  type: isPackage ? 'Package' : 'Simple',
  subject: 'Individual',
  resultKind: 'Records',
  name: '',
  description: '',
  cost: '',
  turnaroundDays: '1',
  requires: [],
  vendor: '',
  fields: [],
  parts: [],
});

export const valuesOf = (item: CatalogueItem): ItemValues => ({
  ...item,
  cost: item.cost.toFixed(2),
  turnaroundDays: String(item.turnaroundDays),
  vendor: item.vendor ?? '',
  fields: item.fields.map((field) => ({ ...field, key: field.name })),
  parts: item.parts.map((part) => ({ ...part, includedOrders: String(part.includedOrders) })),
});

/** NaN for anything but dollars and cents: "12,50" is refused, never read as 1250. */
export function readPrice(text: string): number {
  const isPrice = /^\$?(\d+|\d{1,3}(,\d{3})+|(?=\.\d))(\.\d\d?)?$/.test(text.trim());
  return isPrice ? Number(text.replaceAll(/[$,]/g, '')) : Number.NaN;
}

export const priceErrors = (text: string): FieldErrors =>
  Number.isNaN(readPrice(text)) ? { cost: [t('price.invalid')] } : {};

const readCount = (text: string): number => (text.trim() === '' ? Number.NaN : Number(text));

/** Gives each new field the name that the API knows it by: "Date of hire" becomes dateOfHire. */
function named(fields: readonly FieldValue[]): ItemDetails['fields'] {
  const taken = new Set(fields.map(({ name }) => name.toLowerCase()));
  return fields.map(({ name, label, type, required }) => {
    if (name) return { name, label, type, required };
    const plain = label
      .normalize('NFKD')
      .toLowerCase()
      .replaceAll(/\p{M}|^[^\p{L}]+/gu, '');
    const camel = plain.replaceAll(/[^a-z\d]+([a-z\d]?)/g, (_, next: string) => next.toUpperCase());
    const stem = /^[a-z]/.test(camel) ? camel.slice(0, 40) : 'field';
    let fresh = stem;
    for (let count = 2; taken.has(fresh.toLowerCase()) || fresh in {}; count += 1)
      fresh = stem + count;
    taken.add(fresh.toLowerCase());
    return { name: fresh, label, type, required };
  });
}

export const hasFields = ({ type }: Pick<ItemValues, 'type'>): boolean =>
  type === 'Location' || type === 'NonLocation';

export const hasRequirements = ({ type, subject }: ItemValues): boolean =>
  type !== 'Package' && subject === 'Individual';

/** Leaves out what was entered under another type, and is no longer on screen. */
export function toItem(values: ItemValues): ItemDetails & ItemIdentity {
  return {
    ...values,
    cost: readPrice(values.cost),
    turnaroundDays: readCount(values.turnaroundDays),
    requires: hasRequirements(values) ? values.requires : [],
    vendor: (values.type === 'Simple' && values.vendor) || null,
    fields: hasFields(values) ? named(values.fields) : [],
    parts: values.parts.map(({ serviceId, includedOrders }) => ({
      serviceId,
      includedOrders: readCount(includedOrders),
    })),
  };
}

export const itemErrors = (values: ItemValues): FieldErrors => ({
  ...shapeProblems(toItem(values)),
  ...priceErrors(values.cost),
});
