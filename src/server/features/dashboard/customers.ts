import { type Expression, sql, type SqlBool } from 'kysely';
import { anyOf } from '../../platform/db/any-of.ts';

/** The wall would hide other customers' rows anyway, but only this condition reaches an index. */
export const ofCustomers = (ids: readonly number[] | null): Expression<SqlBool> =>
  ids ? sql`customer_id = ${anyOf(ids)}` : sql`true`;
