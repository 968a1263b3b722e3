import type { Context } from './context.ts';

/**
 * The customers that a list covers: those asked for, as far as the caller reaches them, or all
 * that they reach. Null means every customer, where a query is faster with no condition at all.
 */
export function workingCustomerIds({ scope }: Context, asked: readonly number[]): number[] | null {
  if (scope.audience === 'Firm') return asked.length > 0 ? [...new Set(asked)] : null;
  const reachable = scope.audience === 'Customer' ? scope.customerIds : [scope.customerId];
  return reachable.filter((id) => asked.length === 0 || asked.includes(id));
}
