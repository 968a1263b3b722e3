import { ORDER_STATUS } from '../../../contract/orders.ts';
import type { Vendor, VendorOrder } from '../../adapters/vendors/vendor.ts';
import type { Context } from '../../platform/context.ts';
import { on } from '../../platform/jobs/job.ts';
import { completeOrder, requireOrder, requireOrderToChange } from '../orders/index.ts';
import { subjectOfOrder } from './work.ts';

async function prepare(
  ctx: Context,
  orderId: number,
): Promise<{ vendor: Vendor; request: VendorOrder } | undefined> {
  const order = await requireOrder(ctx.db, orderId);
  const service = await ctx.db
    .selectFrom('orderedServices')
    .innerJoin('services', 'services.id', 'serviceId')
    .select(['name', 'vendor'])
    .where('orderedServices.id', '=', order.orderedServiceId)
    .executeTakeFirstOrThrow();
  const vendor = ctx.adapters.vendors.get(service.vendor ?? '');
  if (!vendor || order.status !== ORDER_STATUS.New) return undefined;
  const { name, identifiers } = (await subjectOfOrder(ctx, order)).subject;
  const { ssn, birthDate } = identifiers;
  return { vendor, request: { serviceName: service.name, name, ssn, birthDate } };
}

/** An order stays in the queue until its vendor has answered, so a silent vendor loses nothing. */
export const sendToVendor = on(
  'order.transmitted',
  'send-to-vendor',
  async (caller, { orderId }) => {
    const prepared = await caller.transaction((ctx) => prepare(ctx, orderId));
    const result = await prepared?.vendor.search(prepared.request);
    if (!result) return;
    await caller.transaction(async (ctx) => {
      const order = await requireOrderToChange(ctx.db, orderId);
      if (order.status === ORDER_STATUS.New) await completeOrder(ctx, order, result);
    });
  },
);
