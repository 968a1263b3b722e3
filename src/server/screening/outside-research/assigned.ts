import { type NotNull, sql } from 'kysely';
import {
  OpenedOrder,
  RESEARCH_LIMITS,
} from '../../../contract/screening/outside-research/research.ts';
import { cipherOf } from '../../platform/crypto/profile-keys.ts';
import type { AuditEntry } from '../../platform/audit.ts';
import { before } from '../../platform/clock.ts';
import type { UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { ResearcherOrders } from '../../platform/db/schema.gen.ts';
import { found } from '../../platform/problems.ts';
import { SealedSlip } from '../work-queue/index.ts';

// What an outside researcher reads. The one view that their role can see decides which orders.

export type Assigned = OpenedOrder & { readonly orderId: number };

export const NOT_LISTED = 'This order is no longer on your list';

/** The soonest due first. No query here names the supplier, since the database does. */
export async function assignedOrders(
  ctx: UserContext,
  which?: { id: number } | { orderNumbers: readonly string[] },
): Promise<Assigned[]> {
  let query = ctx.db.selectFrom('researcherOrders').selectAll().orderBy('dueOn').orderBy('id');
  if (!which) query = query.limit(RESEARCH_LIMITS.listed);
  else if ('id' in which) query = query.where('id', '=', which.id);
  else query = query.where(sql<boolean>`order_number = any(${which.orderNumbers}::text[])`);
  const rows = await query.$narrowType<Record<keyof ResearcherOrders, NotNull>>().execute();
  return rows.map((row) => {
    const { id, orderId, orderNumber, dueOn } = row;
    return {
      ...cipherOf(ctx, row).open(SealedSlip, row.sealedSlip),
      id,
      orderId,
      orderNumber,
      dueOn,
    };
  });
}

export async function countAssigned({ db }: UserContext): Promise<number> {
  const counting = db.selectFrom('researcherOrders').select(sql<number>`count(*)`.as('total'));
  return (await counting.executeTakeFirstOrThrow()).total;
}

/** A screen reloads after every change, and each of those is not a new disclosure. */
const SAME_SITTING = { hours: 1 };

/** Records under the person's own name what they were shown. Every download counts. */
export async function auditDisclosure(
  ctx: UserContext,
  orders: readonly Assigned[],
  shownIn: 'List' | 'Order' | 'Sheet',
): Promise<void> {
  const action = 'order.disclosed-to-vendor';
  const { actor, now } = ctx;
  const byId = new Map(orders.map((order) => [order.id, order]));
  await ctx.unconfined(async (firm) => {
    const { rows } = await sql<{ attemptId: number; id: number; customerId: number }>`
      select attempt.id as attempt_id, orders.profile_id as id, orders.customer_id
      from vendor_orders as attempt join orders on orders.id = attempt.order_id
      where attempt.id = ${anyOf([...byId.keys()])} and (${shownIn === 'Sheet'} or not exists (
        select from audit_events
        where profile_id = orders.profile_id and actor_id = ${actor.id} and action = ${action}
          and occurred_at > ${before(now, SAME_SITTING)}
          and details @> jsonb_build_object('attemptId', attempt.id, 'shownIn', ${shownIn}::text)))`.execute(
      firm.db,
    );
    const entries = rows.map(({ attemptId, ...profile }): AuditEntry => {
      const order = found(byId.get(attemptId), 'Order');
      const isOpened = shownIn === 'Order';
      const fields = [
        'name',
        order.birthDate && 'birthDate',
        isOpened && order.ssnLastFour && 'ssnLastFour',
        isOpened && order.leads.length + order.supplierLeads.length > 0 && 'leads',
      ].filter((field) => typeof field === 'string');
      const vendorId = actor.vendorId ?? null;
      const details = { orderId: order.orderId, vendorId, attemptId, shownIn, fields };
      return { profile, audience: 'Firm', details };
    });
    await firm.audit(action, ...entries);
  });
}
