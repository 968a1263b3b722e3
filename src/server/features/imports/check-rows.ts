import { splitLayers } from '../../../contract/accounting-codes.ts';
import {
  byImportField,
  type CheckedRow,
  IMPORT_FIELDS,
  type ImportField,
  type ImportProblem,
  type ImportRow,
  type ImportValues,
} from '../../../contract/profiles/import.ts';
import { sortKey } from '../../platform/fold.ts';
import { tidyText } from '../spreadsheets/index.ts';
import { addressWarnings } from './address.ts';
import { markDoubtfulDates } from './date-order.ts';
import { readField } from './field-rules.ts';
import type { ImportRules } from './rules.ts';

const LIKELY_AGES = { min: 14, max: 100 };

function nameWarnings({ firstName, middleName }: ImportValues): ImportProblem[] {
  const warnings: ImportProblem[] = [];
  if (!firstName) warnings.push({ field: 'firstName', kind: 'Empty', message: 'No first name' });
  if (!middleName) warnings.push({ field: 'middleName', kind: 'Empty', message: 'No middle name' });
  return warnings;
}

/** A year alone, or an age, is also a day number: one in the first years of the 1900s. */
function ageWarnings({ birthDate }: ImportValues, today: string): ImportProblem[] {
  const age = Number(today.slice(0, 4)) - Number(birthDate?.slice(0, 4));
  if (!birthDate || (age >= LIKELY_AGES.min && age <= LIKELY_AGES.max)) return [];
  return [{ field: 'birthDate', kind: 'Invalid', message: `Is this person about ${age}?` }];
}

function listChecker(
  field: ImportField,
  list: readonly string[],
): (values: ImportValues) => ImportProblem[] {
  const known = new Set(list.map((entry) => entry.toLowerCase()));
  return ({ [field]: value }) =>
    value && known.size > 0 && !known.has(value.toLowerCase())
      ? [{ field, kind: 'Invalid', message: 'Not on the customer’s list' }]
      : [];
}

/** With layers, each part of the code is held to its own layer's list. */
function codeChecker(
  layers: ImportRules['accountingLayers'],
): (values: ImportValues) => ImportProblem[] {
  const field = 'accountingCode';
  if (layers.length <= 1) return listChecker(field, layers[0]?.codes ?? []);
  const checkers = layers.map(({ name, codes }) => ({ name, check: listChecker(field, codes) }));
  const form = layers.map(({ name }) => name).join(' | ');
  return (values) => {
    const parts = splitLayers(values[field] ?? '');
    if (parts.length > layers.length)
      return [{ field, kind: 'Invalid', message: `Enter it as ${form}` }];
    return checkers.flatMap(({ name, check }, index) =>
      check({ ...values, [field]: parts[index] ?? null }).map((problem) => ({
        ...problem,
        message: `${parts[index]} is not on the customer’s list for ${name}`,
      })),
    );
  };
}

function readValues(
  given: ImportValues,
  rules: ImportRules,
): Pick<CheckedRow, 'values' | 'errors'> {
  const values = byImportField((field) => tidyText(given[field]));
  const setting = { ...rules, state: values.state };
  const errors: ImportProblem[] = [];
  for (const field of IMPORT_FIELDS.filter((one) => !rules.hidden.includes(one))) {
    const text = values[field];
    const outcome = text === null ? null : readField(field, text, setting);
    if (typeof outcome === 'string') values[field] = outcome;
    else if (outcome) errors.push({ field, ...outcome });
    else if (rules.required.includes(field)) {
      errors.push({ field, kind: 'Empty', message: 'Field is required' });
    }
  }
  return { values, errors };
}

/** The values that an import would save. */
export const keptValues = (values: ImportValues, { hidden }: ImportRules): ImportValues =>
  byImportField((field) => (hidden.includes(field) ? null : values[field]));

const hiddenWarnings = (values: ImportValues, { hidden }: ImportRules): ImportProblem[] =>
  hidden
    .filter((field) => values[field] !== null)
    .map((field) => ({ field, kind: 'Invalid', message: 'Not collected, so not saved' }));

export const hasErrorIn = ({ errors }: Pick<CheckedRow, 'errors'>, field: ImportField): boolean =>
  errors.some((error) => error.field === field);

/** A repeated SSN is an error on the later rows. A repeated name and birth date may be a namesake. */
function markRepeats(rows: readonly CheckedRow[], rules: ImportRules): void {
  const firstRows = new Map<string, number>();
  function earlier(key: string, row: number): number | undefined {
    const first = firstRows.get(key);
    if (first === undefined) firstRows.set(key, row);
    return first;
  }
  for (const { row, values, errors, warnings } of rows) {
    const { ssn, firstName, lastName, birthDate, email } = keptValues(values, rules);
    const sameSsn = ssn && !hasErrorIn({ errors }, 'ssn') && earlier(ssn, row);
    const person = `${sortKey(`${firstName} ${lastName}`)}|${birthDate ?? email}`;
    const samePerson = lastName && earlier(person, row);
    if (sameSsn) {
      errors.push({ field: 'ssn', kind: 'Duplicated', message: `Same SSN as row ${sameSsn}` });
    } else if (samePerson) {
      const message = `May be the person in row ${samePerson}`;
      warnings.push({ field: 'lastName', kind: 'Duplicated', message });
    }
  }
}

/** Every rule that needs no look at the customer's profiles. */
export function checkRows(rows: readonly ImportRow[], rules: ImportRules): CheckedRow[] {
  const positionWarnings = listChecker('position', rules.positions);
  const codeWarnings = codeChecker(rules.accountingLayers);
  const checked = rows.map(({ row, values: given }) => {
    const { values, errors } = readValues(given, rules);
    const kept = keptValues(values, rules);
    const warnings = [
      ...nameWarnings(kept),
      ...ageWarnings(kept, rules.today),
      ...addressWarnings(hasErrorIn({ errors }, 'state') ? { ...kept, state: null } : kept),
      ...positionWarnings(kept),
      ...codeWarnings(kept),
      ...hiddenWarnings(values, rules),
    ].filter(({ field }) => !hasErrorIn({ errors }, field));
    return { row, values, errors, warnings };
  });
  markRepeats(checked, rules);
  markDoubtfulDates(checked, rules.dateFormat);
  return checked;
}
