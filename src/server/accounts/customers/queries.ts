import type { Insertable, Selectable } from 'kysely';
import type { CustomerSummary } from '../../../contract/accounts/customers/customers.ts';
import type { DateStyle } from '../../../contract/platform/dates.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { share } from '../../platform/db/remembered.ts';
import type { Customers } from '../../platform/db/schema.gen.ts';
import { sortKey } from '../../platform/fold.ts';
import { found } from '../../platform/problems.ts';
import { insertFirstEligibilities } from './labels.ts';

export type Customer = Selectable<Customers> & DateStyle;

const customerRows = share<[id: number]>()((db, id) =>
  db
    .selectFrom('customers')
    .innerJoin('customerSettings', 'customerId', 'id')
    .selectAll('customers')
    .select(['timeZone', 'dateFormat'])
    .where('id', '=', id),
);

export const requireCustomer = async (db: Db, id: number): Promise<Customer> =>
  found((await customerRows(db, id))[0], 'Customer');

export function listVisibleCustomers(db: Db): Promise<CustomerSummary[]> {
  return db
    .selectFrom('customers')
    .innerJoin('customerSettings', 'customerId', 'id')
    .select(['id', 'customerId', 'customerNumber', 'shortName', 'name', 'timeZone', 'dateFormat'])
    .orderBy('nameKey')
    .orderBy('id')
    .execute();
}

export type NewCustomer = Omit<Insertable<Customers>, 'nameKey' | 'createdAt'> & Partial<DateStyle>;

export async function insertCustomer(ctx: Context, customer: NewCustomer): Promise<Customer> {
  const { timeZone, dateFormat, ...details } = customer;
  const { id } = await ctx.db
    .insertInto('customers')
    .values({ ...details, nameKey: sortKey(details.shortName), createdAt: ctx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.db
    .insertInto('customerSettings')
    .values({ customerId: id, timeZone, dateFormat })
    .execute();
  await insertFirstEligibilities(ctx, id);
  await ctx.audit('customer.created', { customerId: id });
  return requireCustomer(ctx.db, id);
}
