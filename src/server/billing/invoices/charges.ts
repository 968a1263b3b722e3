import { type RawBuilder, sql } from 'kysely';
import { ORDER_STATUS } from '../../../contract/orders/orders/orders.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import type { Caller, Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { runPrepared } from '../../platform/db/prepared.ts';
import { atOnce, job, on, perform } from '../../platform/jobs/job.ts';
import { findProfile, requireProfile } from '../../profiles/profiles/index.ts';
import { lockAccount, tryShareAccount } from './terms.ts';
import { addTransaction, sumsOf } from './transactions.ts';

/** One profile's charges, or all of a customer's. */
interface Whose {
  readonly customerId: number;
  readonly profileId?: number;
}

const whose = (table: string, customerId: number, profileId?: number): RawBuilder<boolean> =>
  profileId
    ? sql`${sql.table(table)}.profile_id = ${profileId}`
    : sql`${sql.table(table)}.customer_id = ${customerId}`;

/** One plan serves every profile, but not every customer. */
const run = async <R>(db: Db, query: RawBuilder<R>, profileId?: number): Promise<R[]> =>
  profileId ? runPrepared(db, query.compile(db)) : (await query.execute(db)).rows;

const PLACE = sql`coalesce(
  ' (' || regexp_replace(orders.jurisdiction, '^(..)/(.*)$', '\\2, \\1') || ')', '')`;

/** Copies the prices that a transmit froze and the fees that were approved, each once. */
async function raiseCharges({ db }: Context, { customerId, profileId }: Whose): Promise<void> {
  const theirs = (table: string): RawBuilder<boolean> => whose(table, customerId, profileId);
  const insert = sql`
    insert into charges (customer_id, kind, source, profile_id, ordered_service_id, order_id,
      description, amount_cents, accounting_code, charged_on)
    select profiles.customer_id, kind, source::text, profile_id, item_id, order_id,
      description, cents, accounting_code, (owed_at at time zone time_zone)::date
    from (
      select 'Package' as kind, package.id as source, package.profile_id, package.id as item_id,
        null::integer as order_id, services.name || ' package' as description,
        package.price_cents as cents, min(orders.transmitted_at) as owed_at
      from orders
      join ordered_services part on part.id = orders.ordered_service_id
      join ordered_services package on package.id = part.parent_id
      join services on services.id = package.service_id
      where ${theirs('orders')} and package.price_cents is not null and orders.price_cents is not null
      group by package.id, services.id
      union all
      select 'Order', orders.id, orders.profile_id, item.id, orders.id, services.name || ${PLACE},
        orders.price_cents, orders.transmitted_at
      from orders
      join ordered_services item on item.id = orders.ordered_service_id
      join services on services.id = item.service_id
      where ${theirs('orders')} and orders.price_cents is not null
      union all
      select 'Fee', fee.id, orders.profile_id, orders.ordered_service_id, orders.id,
        fee.label || ${PLACE}, fee.amount_cents, fee.answered_at
      from orders join order_fees fee on fee.order_id = orders.id
      where ${theirs('orders')} and fee.status = 'Approved'
    ) as owed
    join profiles on profiles.id = profile_id
    join customer_settings on customer_settings.customer_id = profiles.customer_id
    where not exists (select from charges
      where ${theirs('charges')} and charges.kind = owed.kind
        and charges.source = owed.source::text)
    order by profile_id, owed_at, order_id nulls first, kind desc, owed.source`;
  await run(db, insert, profileId);
}

/** How much of an invoice's suppressed lines no cancellation has credited. Select it from `invoices`. */
export const UNCREDITED_CENTS = sql<number>`(
  (select coalesce(sum(amount_cents), 0) from charges where invoice_id = invoices.id and is_suppressed)
  - (select coalesce(sum(amount_cents), 0) from invoice_transactions
    where invoice_id = invoices.id and is_for_cancellation))::bigint`;

/** Credits that were given by hand count, so that no more is credited than was invoiced. */
export async function creditSuppressedLines(
  ctx: Context,
  invoiceId: number,
  note: string,
  mostCents = Infinity,
): Promise<void> {
  const { customerId, creditable } = await sumsOf(ctx.db, invoiceId);
  const { cents } = await ctx.db
    .selectFrom('invoices')
    .select(UNCREDITED_CENTS.as('cents'))
    .where('id', '=', invoiceId)
    .executeTakeFirstOrThrow();
  const amountCents = Math.min(cents, mostCents, creditable);
  if (amountCents <= 0) return;
  const entry = { customerId, invoiceId, amountCents, note };
  await addTransaction(ctx, { ...entry, kind: 'Credit', isForCancellation: true });
}

/** A package has one price, so it is finished work as soon as any of its orders is. */
const IS_FOR_FINISHED_WORK = sql`exists (
  select from orders join ordered_services item on item.id = orders.ordered_service_id
  where orders.profile_id = charges.profile_id
    and orders.status in (${ORDER_STATUS.Completed}, ${ORDER_STATUS.Archived})
    and (orders.id = charges.order_id or item.parent_id = charges.ordered_service_id))`;

async function suppressCharges(ctx: Context, { customerId, profileId }: Whose): Promise<void> {
  const theirs = whose('charges', customerId, profileId);
  const update = sql<{ invoiceId: number; profileNumber: string; cents: number }>`
    with suppressed as (
      update charges set is_suppressed = true
      from profile_cancellations cancelled
      where cancelled.profile_id = charges.profile_id and not invoice_customer
        and (waives_finished_work or not ${IS_FOR_FINISHED_WORK})
        and not is_suppressed and kind <> 'Other' and ${theirs}
      returning invoice_id, charges.profile_id, amount_cents)
    select invoice_id, profile_number, sum(amount_cents) as cents
    from suppressed join profiles on profiles.id = profile_id
    where invoice_id is not null group by invoice_id, profile_number`;

  for (const { invoiceId, profileNumber, cents } of await run(ctx.db, update, profileId))
    await creditSuppressedLines(ctx, invoiceId, `Profile ${profileNumber} canceled`, cents);
}

/** Brings charges in step with orders, fees and cancellations. Safe to repeat at any time. */
export async function updateCharges(ctx: Context, owner: Whose): Promise<void> {
  await lockAccount(ctx.db, owner.customerId);
  await raiseCharges(ctx, owner);
  await suppressCharges(ctx, owner);
}

export interface OtherCharge {
  readonly customerId: number;
  /** Names what is paid for, such as `monitoring 12 2026-03`. A repeat adds nothing. */
  readonly key: string;
  /** Stands on the invoice for good, so it must hold no personal data. */
  readonly description: string;
  readonly amountCents: number;
  /** Puts the line under that profile and its accounting code. */
  readonly profileId?: number;
}

/** Adds a charge that comes from no order to the next invoice. Gives false for a repeat. */
export async function addCharge(ctx: Context, { key, ...charge }: OtherCharge): Promise<boolean> {
  const { db, now } = ctx;
  const { timeZone } = await requireCustomer(db, charge.customerId);
  const profile = charge.profileId ? await requireProfile(db, charge.profileId) : null;
  await lockAccount(db, charge.customerId);
  const added = await db
    .insertInto('charges')
    .values({
      ...charge,
      kind: 'Other',
      source: key,
      accountingCode: profile?.accountingCode,
      chargedOn: dayOf(now, timeZone),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) return false;
  const details = { chargeId: added.id, amountCents: charge.amountCents };
  await ctx.audit('charge.added', { customerId: charge.customerId, details });
  return true;
}

const chargeProfile = (caller: Caller, { profileId }: { profileId: number }): Promise<void> =>
  caller.transaction(async (ctx) => {
    const profile = await findProfile(ctx.db, profileId);
    if (profile) await updateCharges(ctx, { customerId: profile.customerId, profileId });
  });

const chargeLater = job<{ profileId: number }>('charge-orders-later');

export const chargeWorkers = [
  // A transmit must not wait for an invoice run, which holds the account for long.
  atOnce(
    'profile.transmitted',
    'charge-orders',
    async (ctx, { profileId }) => {
      const customerId = await tryShareAccount(ctx.db, profileId);
      if (customerId) await raiseCharges(ctx, { customerId, profileId });
      else await ctx.enqueue(chargeLater, { profileId });
    },
    { isSelfContained: true },
  ),
  perform(chargeLater, chargeProfile),
  on('order.added-automatically', 'charge-added-order', chargeProfile),
  on('fee.approved', 'charge-fee', chargeProfile),
  on('profile.cancelled', 'charge-cancellation', chargeProfile),
];
