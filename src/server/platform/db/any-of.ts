import { type RawBuilder, sql } from 'kysely';

/** The right side of `column = any(…)`. Unlike `in`, it takes an empty list, in one parameter. */
export const anyOf = <T extends number | string>(values: readonly T[]): RawBuilder<T> =>
  sql<T>`any(${values})`;
