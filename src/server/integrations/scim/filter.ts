import { type RawBuilder, sql } from 'kysely';
import { type Filter, parse } from 'scim2-parse-filter';
import { SCIM_LIMITS } from '../../../contract/integrations/scim/definition.ts';
import { line } from '../../../contract/platform/fields.ts';
import { attributeName, badRequest } from './dialect.ts';

type Condition = RawBuilder<boolean>;

/** By attribute, the condition that it equals a value. */
export type Comparisons = ReadonlyMap<string, (value: string) => Condition>;

export const exactly =
  (column: string) =>
  (value: string): Condition =>
    sql`${sql.ref(column)}::text = ${value}`;

export const inAnyCase =
  (column: string) =>
  (value: string): Condition =>
    sql`lower(${sql.ref(column)}::text) = lower(${value})`;

export function parseFilter(text: string, code: 'InvalidFilter' | 'InvalidPath'): Filter {
  // The library takes exponential time over line breaks in an unclosed string.
  const { data: oneLine } = line(SCIM_LIMITS.pathLength).safeParse(text);
  if (!oneLine)
    throw badRequest(code, `A filter is one line of at most ${SCIM_LIMITS.pathLength} characters`);
  try {
    return parse(oneLine);
  } catch {
    throw badRequest(code, 'The filter cannot be read. Write it as: userName eq "pat@example.com"');
  }
}

function conditionOf(filter: Filter, comparisons: Comparisons, prefix: string): Condition {
  if (filter.op === 'and' || filter.op === 'or') {
    const parts = filter.filters.map((one) => conditionOf(one, comparisons, prefix));
    return sql`(${sql.join(parts, filter.op === 'and' ? sql` and ` : sql` or `)})`;
  }
  if (filter.op === '[]')
    return conditionOf(filter.valFilter, comparisons, `${attributeName(filter.attrPath)}.`);
  if (filter.op !== 'eq')
    throw badRequest('InvalidFilter', 'A filter can use only eq, and, and or');
  const compare = comparisons.get(prefix + attributeName(filter.attrPath));
  if (!compare)
    throw badRequest(
      'InvalidFilter',
      `A filter can name only ${[...comparisons.keys()].join(', ')}`,
    );
  // The library leaves an escaped backslash doubled, and names from Active Directory have one.
  return compare(String(filter.compValue).replaceAll('\\\\', '\\'));
}

export const whereOf = (text: string | undefined, comparisons: Comparisons): Condition =>
  text ? conditionOf(parseFilter(text, 'InvalidFilter'), comparisons, '') : sql`true`;
