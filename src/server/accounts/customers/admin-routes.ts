import { sql } from 'kysely';
import * as calls from '../../../contract/accounts/customers/customer-admin.ts';
import type { CheckedRequest } from '../../../contract/platform/endpoint.ts';
import type { UserContext } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { sortKey } from '../../platform/fold.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { conflict, forbidden, found, invalidField } from '../../platform/problems.ts';
import { requireFirm } from '../firm/index.ts';
import { contactsOf } from './contacts.ts';
import { addToCredentialingFile, recordApproval } from './credentialing.ts';
import { neighborsOf, pageOfCustomers, requireDetails } from './directory.ts';
import { lockCustomer } from './names.ts';
import { insertCustomer } from './queries.ts';

type Update = CheckedRequest<typeof calls.updateCustomer>['body'];

const NAMING_LOCK = 7_311_051;

async function requireKnownBrand(db: Db, brandId: number | null | undefined): Promise<void> {
  if (!brandId) return;
  const brand = await db.selectFrom('brands').select('id').where('id', '=', brandId).execute();
  if (brand.length === 0) throw invalidField('brandId', "Choose one of the firm's brands");
}

/** Lists and pickers show the short name alone, so it must tell customers apart. */
async function requireFreeName(ctx: UserContext, shortName: string, id = 0): Promise<void> {
  await sql`select pg_advisory_xact_lock(${NAMING_LOCK}, 0)`.execute(ctx.db);
  const namesakes = await ctx.unconfined(({ db }) =>
    db
      .selectFrom('customers')
      .select(['id', 'customerNumber'])
      .where('nameKey', '=', sortKey(shortName))
      .execute(),
  );
  const [other] = namesakes;
  // A customer keeps a name that it already shares, however it is spelled.
  if (!other || namesakes.some((one) => one.id === id)) return;
  throw invalidField(
    'shortName',
    ctx.actor.role === 'BusinessOwner'
      ? `Customer ${other.customerNumber} has this short name. Add something that tells them apart`
      : 'This short name is not available',
  );
}

async function requireOwnRegion(
  db: Db,
  { id: customerId, regionId, areaId }: calls.CustomerDetails,
): Promise<void> {
  const places = await db
    .selectFrom('regions')
    .leftJoin('areas', 'areas.regionId', 'regions.id')
    .select('areas.id')
    .where('regions.customerId', '=', customerId)
    .where('regions.id', '=', regionId ?? 0)
    .execute();
  if (regionId && places.length === 0) {
    throw invalidField('regionId', "Choose one of this customer's regions");
  }
  if (areaId && !places.some(({ id }) => id === areaId)) {
    throw invalidField('areaId', 'Choose an area of the chosen region');
  }
}

async function update(ctx: UserContext, id: number, body: Update): Promise<void> {
  await lockCustomer(ctx.db, id);
  const old = await requireDetails(ctx.db, id);
  const fields = (Object.keys(body) as (keyof Update)[]).filter((key) => body[key] !== old[key]);
  if (fields.length === 0) return;
  // The legal name is the one that the firm verified, and that every certification carries.
  const isTheFirms = fields.includes('name') || fields.includes('brandId');
  if (isTheFirms && !ctx.actor.permissions.includes('Operations.Configure')) {
    throw forbidden("Only the screening firm can change a customer's legal name or brand");
  }
  await requireKnownBrand(ctx.db, body.brandId);
  if (fields.includes('shortName')) await requireFreeName(ctx, body.shortName, id);
  await requireOwnRegion(ctx.db, { ...old, ...body });

  const { timeZone = old.timeZone, dateFormat, regionId, areaId, ...details } = body;
  await ctx.db
    .updateTable('customers')
    .set({ ...details, nameKey: sortKey(details.shortName) })
    .where('id', '=', id)
    .execute();
  await ctx.db
    .updateTable('customerSettings')
    .set({ timeZone, dateFormat, regionId, areaId })
    .where('customerId', '=', id)
    .execute();
  await ctx.audit('customer.edited', { customerId: id, details: { fields } });
}

async function recordNotice(ctx: UserContext, id: number): Promise<void> {
  if ((await requireDetails(ctx.db, id)).noticeToUsersGivenAt) return;
  await ctx.db
    .updateTable('customers')
    .set({ noticeToUsersGivenAt: ctx.now })
    .where('id', '=', id)
    .execute();
  await ctx.audit('customer.notice-to-users-given', { customerId: id });
}

export const adminRoutes: Route[] = [
  handle(calls.listCustomers, async (ctx, { query }) => {
    const page = await pageOfCustomers(ctx, query);
    if (!query.IncludeContacts) return page;
    const ids = page.items.map(({ id }) => id);
    const contacts = await contactsOf(ctx.db, ids);
    const items = page.items.map((customer) => ({
      ...customer,
      contacts: contacts.filter(({ customerId }) => customerId === customer.id),
    }));
    return { ...page, items };
  }),

  handle(calls.getCustomer, ({ db }, { params }) => requireDetails(db, params.id)),

  handle(calls.getCustomerNeighbors, (ctx, { params, query }) =>
    neighborsOf(ctx, params.id, query),
  ),

  handle(calls.findCustomerByNumber, async ({ db }, { query }) => {
    const customer = await db
      .selectFrom('customers')
      .select(['id', 'id as customerId', 'customerNumber', 'shortName', 'name'])
      .where('customerNumber', '=', query.customerNumber)
      .executeTakeFirst();
    return found(customer, 'Customer');
  }),

  handle(calls.createCustomer, async (ctx, { body }) => {
    await requireKnownBrand(ctx.db, body.brandId);
    await requireFreeName(ctx, body.shortName);
    const { timeZone, dateFormat } = await requireFirm(ctx.db);
    const { id } = await insertCustomer(ctx, { timeZone, dateFormat, ...body });
    return requireDetails(ctx.db, id);
  }),

  handle(calls.updateCustomer, async (ctx, { params, body }) => {
    await update(ctx, params.id, body);
    return requireDetails(ctx.db, params.id);
  }),

  handle(calls.approveCustomer, async (ctx, { params: { id }, body }) => {
    const { permissiblePurpose, isNoticeGiven } = body;
    await lockCustomer(ctx.db, id);
    await recordApproval(ctx, id, permissiblePurpose);
    await ctx.db
      .updateTable('customers')
      .set({ permissiblePurpose, approvedAt: ctx.now })
      .where('id', '=', id)
      .execute();
    await ctx.audit('customer.approved', { customerId: id, details: { permissiblePurpose } });
    if (isNoticeGiven) await recordNotice(ctx, id);
    return requireDetails(ctx.db, id);
  }),

  handle(calls.recordNoticeToUsers, async (ctx, { params: { id } }) => {
    await lockCustomer(ctx.db, id);
    await recordNotice(ctx, id);
  }),

  handle(calls.withdrawApproval, async (ctx, { params: { id } }) => {
    await lockCustomer(ctx.db, id);
    const { approvedAt } = await requireDetails(ctx.db, id);
    if (!approvedAt) throw conflict('This customer is not approved');
    await ctx.db.updateTable('customers').set({ approvedAt: null }).where('id', '=', id).execute();
    await addToCredentialingFile(ctx, id, { kind: 'Withdrawal' });
    await ctx.audit('customer.approval-withdrawn', { customerId: id });
  }),
];
