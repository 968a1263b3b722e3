import { openAlias, openFields, type OrderRow } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { loadOrderContext, type OrderService } from '../work-queue/index.ts';
import type { Search, Supplier } from './supplier.ts';

/** What a module is told of an order, which is no more than it needs. */
export async function searchFor(
  ctx: Context,
  { needs }: Supplier,
  order: OrderRow,
  service: OrderService,
): Promise<Search> {
  if (!needs) return { order, service, sought: null };
  const { subject, cipher } = await loadOrderContext(ctx, order);
  const { customerName, purpose } = await ctx.db
    .selectFrom('transmissions')
    .innerJoin('customers', 'customers.id', 'transmissions.customerId')
    .select(['customers.name as customerName', 'transmissions.permissiblePurpose as purpose'])
    .where('transmissions.id', '=', order.transmissionId)
    .executeTakeFirstOrThrow();
  const sought = {
    name: openAlias(cipher, order) ?? subject.primaryName,
    isBusiness: subject.isBusiness,
    ssn: needs.includes('ssn') ? subject.identifiers.ssn : null,
    birthDate: needs.includes('birthDate') ? subject.identifiers.birthDate : null,
    fields: Object.fromEntries(openFields(cipher, order).map(({ name, value }) => [name, value])),
    customerName,
    purpose,
  };
  return { order, service, sought };
}
