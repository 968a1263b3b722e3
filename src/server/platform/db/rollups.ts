import { type Expression, sql, type SqlBool } from 'kysely';
import { anyOf } from './any-of.ts';
import type { Db } from './database.ts';

/**
 * A table whose totals are sums of rows. Writers only append changes, so they never wait for one
 * another. Folding adds each change to one row for its customer, and to one for the whole firm,
 * whose customer_id is null.
 */
export interface Rollup {
  readonly table: string;
  readonly keys: readonly string[];
  readonly sums: readonly string[];
}

/** The rows that add up to these customers' totals or, for null, to the firm's. */
export const rollupRowsOf = (customerIds: readonly number[] | null): Expression<SqlBool> =>
  customerIds
    ? sql`customer_id = ${anyOf(customerIds)}`
    : sql`(customer_id is null or not is_folded)`;

/** One statement, so readers see the same totals before and after it. */
export async function foldRollup(db: Db, { table, keys, sums }: Rollup): Promise<void> {
  const [key, values] = [keys.join(', '), sums.join(', ')];
  const totals = sums.map((column) => `sum(${column})`);
  await sql
    .raw(
      `with changes as (delete from ${table} where not is_folded returning *),
       of_customers as (
         delete from ${table} where is_folded
           and (customer_id, ${key}) in (select customer_id, ${key} from changes) returning *),
       of_firm as (
         delete from ${table} where customer_id is null
           and (${key}) in (select ${key} from changes) returning *)
       insert into ${table} (customer_id, ${key}, ${values}, is_folded)
       select customer_id, ${key}, ${totals.join(', ')}, true from (
         select customer_id, ${key}, ${values} from changes
         union all select null, ${key}, ${values} from changes
         union all select customer_id, ${key}, ${values} from of_customers
         union all select customer_id, ${key}, ${values} from of_firm) as parts
       group by customer_id, ${key} having ${totals.map((total) => `${total} <> 0`).join(' or ')}`,
    )
    .execute(db);
}
