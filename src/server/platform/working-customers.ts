import { type Expression, sql, type SqlBool } from 'kysely';
import type { Context } from './context.ts';
import { anyOf } from './db/any-of.ts';

/**
 * The customers that a list covers: those asked for, as far as the caller reaches them, or all
 * that they may see. Null means every customer, where a query is faster with no condition at all.
 */
export function workingCustomerIds({ scope }: Context, asked: readonly number[]): number[] | null {
  if (scope.audience === 'Firm') return asked.length > 0 ? [...new Set(asked)] : null;
  if (scope.audience === 'Researcher') return [];
  const reachable = scope.audience === 'Customer' ? scope.customerIds : [scope.customerId];
  return reachable.filter((id) => asked.length === 0 || asked.includes(id));
}

/** The same as a condition on a column of customer ids. */
export function isOfWorkingCustomer(
  ctx: Context,
  asked: readonly number[],
  column = 'customerId',
): Expression<SqlBool> {
  const ids = workingCustomerIds(ctx, asked);
  return ids ? sql`${sql.ref(column)} = ${anyOf(ids)}` : sql`true`;
}
