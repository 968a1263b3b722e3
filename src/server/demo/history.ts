import type { Insertable } from 'kysely';
import { ORDER_STATUS, OrderResult } from '../../contract/orders/orders/orders.ts';
import { dayOf } from '../../contract/platform/dates.ts';
import { certificationFor } from '../accounts/customers/index.ts';
import { placesOf } from '../catalog/legal-rules/index.ts';
import {
  jurisdictionOf,
  SealedFields,
  SealedResult,
  SealedSubject,
  sumOfOutcomes,
} from '../orders/orders/index.ts';
import { addBusinessDays, businessDaysBetween } from '../platform/business-days.ts';
import type { Context } from '../platform/context.ts';
import type { Cipher } from '../platform/crypto/cipher.ts';
import { profileCipher } from '../platform/crypto/profile-keys.ts';
import { anyOf } from '../platform/db/any-of.ts';
import type { DB } from '../platform/db/schema.gen.ts';
import { sortKey } from '../platform/fold.ts';
import { found } from '../platform/problems.ts';
import {
  changeStatus,
  insertProfiles,
  type ProfileRow,
  type Subject,
  subjectFrom,
  taxNumbersOf,
} from '../profiles/profiles/index.ts';
import { insertRecords, SealedOutcome } from '../screening/release-gate/index.ts';
import { versionColumns } from '../screening/report/index.ts';
import type { Plan } from './history-plan.ts';

interface Case extends Plan {
  readonly profile: ProfileRow;
  readonly cipher: Cipher;
  readonly subject: Subject;
  readonly owner: { readonly customerId: number; readonly profileId: number };
  readonly completedAt: string;
}

/** Inserts one row for each source in a single statement, and gives each source with its row's id. */
async function insertEach<S, T extends 'transmissions' | 'orderedServices' | 'orders'>(
  { db }: Context,
  table: T,
  sources: readonly S[],
  rowOf: (source: S) => Insertable<DB[T]>,
): Promise<[S, number][]> {
  if (sources.length === 0) return [];
  const rows = await db
    .insertInto(table as 'orders')
    .values(sources.map(rowOf) as Insertable<DB['orders']>[])
    .returning('id')
    .execute();
  const ids = rows.map(({ id }) => id).toSorted((one, other) => one - other);
  return sources.map((source, index) => [source, ids[index] ?? 0]);
}

async function addProfile(ctx: Context, plan: Plan): Promise<Case> {
  const { orders, transmittedAt } = plan;
  const [draft] = await insertProfiles({ ...ctx, actor: plan.recruiter, now: plan.enteredAt }, [
    plan.person,
  ]);
  const { id, customerId } = found(draft, 'Profile');
  const completedAt =
    orders
      .map((order) => order.completedAt)
      .toSorted()
      .at(-1) ?? transmittedAt;
  const packages = plan.packages.map(({ name }) => name);
  await changeStatus(ctx, id, 'Transmit');
  const profile = await changeStatus({ ...ctx, now: completedAt }, id, 'Complete', {
    transmittedAt,
    completedAt,
    ordersCount: orders.length,
    completedOrdersCount: orders.length,
    result: sumOfOutcomes(
      orders.map(({ outcome }) => outcome),
      false,
    ),
    flagged: orders.some(({ outcome }) => outcome === 'Finding'),
    packages,
    packagesKey: sortKey(packages.join(' ')),
  });
  const { addresses, ...applicant } = plan.person.applicant;
  const identifiers = { ...applicant, ...taxNumbersOf(plan.person.ssn) };
  return {
    ...plan,
    profile,
    subject: subjectFrom(profile, { identifiers, addresses, aliases: [] }),
    cipher: await profileCipher(ctx, id),
    owner: { customerId, profileId: id },
    completedAt,
  };
}

function transmissionOf({
  owner,
  client,
  recruiter,
  transmittedAt,
  subject,
  cipher,
}: Case): Insertable<DB['transmissions']> {
  return {
    ...owner,
    certifiedBy: recruiter.id,
    certifiedAt: transmittedAt,
    certifiedText: certificationFor(client.customer, false)
      .map(({ text }) => text)
      .join('\n'),
    permissiblePurpose: 'Employment',
    sealedSubject: cipher.seal(SealedSubject, subject),
  };
}

type Finished = Plan['orders'][number] & { readonly one: Case; readonly id: number };

/** What the researchers would have entered, from which a later decision starts. */
async function addEntries(ctx: Context, orders: readonly Finished[]): Promise<void> {
  const entries = orders.map(({ one, id, entry: { outcome, summary, items, details } }) => ({
    ...one.owner,
    orderId: id,
    outcome,
    sealedDetails: one.cipher.seal(SealedOutcome, { summary: summary ?? '', items, details }),
    state: 'Accepted',
  }));
  await ctx.db.insertInto('orderEntries').values(entries).execute();
  for (const { one, id, entry, completedAt } of orders) {
    await insertRecords(
      { ...ctx, now: completedAt },
      { ...one, order: { ...one.owner, id } },
      entry.records.map((record, place) => ({
        record,
        place,
        source: 'Researcher',
      })),
    );
  }
}

async function addOrders(ctx: Context, cases: readonly Case[]): Promise<void> {
  const transmissions = new Map(await insertEach(ctx, 'transmissions', cases, transmissionOf));
  const packages = await insertEach(
    ctx,
    'orderedServices',
    cases.flatMap((one) => one.packages.map((offer) => ({ one, offer }))),
    ({ one, offer }) => ({ ...one.owner, serviceId: offer.id, priceCents: offer.priceCents }),
  );
  const services = await insertEach(
    ctx,
    'orderedServices',
    cases.flatMap((one) => one.orders.map((order) => ({ one, ...order }))),
    ({ one, offer, within }) => ({
      ...one.owner,
      serviceId: offer.id,
      parentId: packages.find(([item]) => item.one === one && item.offer === within?.offer)?.[1],
      includedOrders: within?.includedOrders,
    }),
  );
  const orders = await insertEach(ctx, 'orders', services, ([order, orderedServiceId]) => {
    const { one, offer, within, fields, completedAt } = order;
    return {
      ...one.owner,
      orderedServiceId,
      status: ORDER_STATUS.Completed,
      sealedFields: fields.length > 0 ? one.cipher.seal(SealedFields, fields) : null,
      jurisdiction: jurisdictionOf(offer, fields),
      createdAt: one.enteredAt,
      transmissionId: transmissions.get(one),
      priceCents: within ? 0 : offer.priceCents,
      transmittedAt: one.transmittedAt,
      expectedOn: addBusinessDays(
        dayOf(one.transmittedAt, one.client.customer.timeZone),
        offer.turnaroundDays,
      ),
      completedAt,
    };
  });
  const turnarounds = services.map(([{ one, offer, fields, completedAt }]) => {
    const { timeZone } = one.client.customer;
    const completedOn = dayOf(completedAt, timeZone);
    return {
      serviceId: offer.id,
      jurisdiction: jurisdictionOf(offer, fields) ?? '',
      completedOn,
      businessDays: businessDaysBetween(dayOf(one.transmittedAt, timeZone), completedOn),
    };
  });
  await ctx.db.insertInto('turnarounds').values(turnarounds).execute();
  const results = orders.map(([[{ one, outcome, summary, records, items, details }], orderId]) => ({
    ...one.owner,
    orderId,
    outcome,
    sealedDetails: one.cipher.seal(SealedResult, { summary, records, items, details }),
    isSample: true,
  }));
  await ctx.db.insertInto('orderResults').values(results).execute();
  await addEntries(
    ctx,
    orders.map(([[order], id]) => ({ ...order, id })),
  );

  const numbered = await ctx.db
    .selectFrom('orders')
    .select(['id', 'orderNumber'])
    .where('id', '=', anyOf(orders.map(([, id]) => id)))
    .execute();
  const numbers = new Map(numbered.map(({ id, orderNumber }) => [id, orderNumber]));
  const versions = cases.map((one) => {
    const issued = orders
      .filter(([[order]]) => order.one === one)
      .map(([[order], id]) =>
        OrderResult.parse({ ...order, id, orderNumber: numbers.get(id), isSample: true }),
      );
    return {
      ...one.owner,
      version: 1,
      reason: 'Completed' as const,
      issuedAt: one.completedAt,
      ...versionColumns(one.cipher, {
        hasGaps: false,
        transmissionId: found(transmissions.get(one), 'Transmission'),
        places: placesOf(one.subject, one.client.customer),
        results: issued,
        unfinishedIds: [],
      }),
    };
  });
  await ctx.db.insertInto('reportVersions').values(versions).execute();
}

/**
 * Writes up to a hundred finished screenings in bulk; the real operations would take minutes on the
 * embedded database. A test holds these rows to the same invariants as theirs.
 */
export async function addHistory(ctx: Context, plans: readonly Plan[]): Promise<void> {
  const cases: Case[] = [];
  for (const plan of plans) cases.push(await addProfile(ctx, plan));
  await addOrders(ctx, cases);
  const trail = cases.flatMap(({ owner, recruiter, transmittedAt, completedAt }) => {
    const event = { ...owner, audience: 'Customer', details: '{}' };
    return [
      { ...event, action: 'profile.transmitted', actorId: recruiter.id, occurredAt: transmittedAt },
      { ...event, action: 'profile.completed', actorId: null, occurredAt: completedAt },
    ];
  });
  await ctx.db.insertInto('auditEvents').values(trail).execute();
}
