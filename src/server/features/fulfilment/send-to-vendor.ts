import { ResultEntry } from '../../../contract/fulfilment.ts';
import { ORDER_STATUS } from '../../../contract/orders.ts';
import { on } from '../../platform/jobs/job.ts';
import { requireOrder, requireOrderToChange } from '../orders/index.ts';
import { matterOf } from './matter.ts';
import { submitEntry } from './submit.ts';

/** An order stays in the queue until its vendor has answered, so a silent vendor loses nothing. */
export const sendToVendor = on(
  'order.transmitted',
  'send-to-vendor',
  async (caller, { orderId }) => {
    const matter = await caller.transaction(async (ctx) =>
      matterOf(ctx, await requireOrder(ctx.db, orderId)),
    );
    const { serviceName, resultKind, subject } = matter;
    const vendor = caller.adapters.vendors.get(matter.vendor ?? '');
    if (!vendor || matter.order.status !== ORDER_STATUS.New) return;

    const { ssn, birthDate } = subject.identifiers;
    const answer = await vendor.search({
      serviceName,
      resultKind,
      name: subject.name,
      ssn,
      birthDate,
    });
    if (!answer) return;
    await caller.transaction(async (ctx) => {
      const order = await requireOrderToChange(ctx.db, orderId);
      if (order.status === ORDER_STATUS.New)
        await submitEntry(ctx, { ...matter, order }, ResultEntry.parse(answer));
    });
  },
);
