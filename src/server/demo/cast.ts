import { CUSTOMER_PERMISSIONS, Permission } from '../../contract/platform/permissions.ts';
import { hashPassword, issueApiKey, storePassword } from '../accounts/auth/index.ts';
import { type Customer, insertCustomer } from '../accounts/customers/index.ts';
import { insertUser, type NewUser } from '../accounts/user-directory/index.ts';
import type { Actor, Context } from '../platform/context.ts';
import { newToken } from '../platform/crypto/tokens.ts';
import type { DemoAccount } from './access.ts';
import { COMPANIES, type Company } from './companies.ts';

export interface Client {
  readonly company: Company;
  readonly customer: Customer;
  readonly recruiters: readonly Actor[];
}

/** Everyone who acts in the sample data. */
export interface Cast {
  readonly clients: readonly Client[];
  readonly owner: Actor;
  readonly admin: Actor;
  readonly researcher: Actor;
  readonly officer: Actor;
  readonly accounts: readonly DemoAccount[];
}

async function addCompany(ctx: Context, company: Company): Promise<Customer> {
  const approval = {
    permissiblePurpose: 'Employment',
    approvedAt: ctx.now,
    noticeToUsersGivenAt: ctx.now,
  } as const;
  const customer = await insertCustomer(ctx, { ...company.details, ...approval });
  const customerId = customer.id;
  const positions = company.positions.map((name) => ({ customerId, name }));
  const codes = company.accountingCodes.map((code) => ({ customerId, code }));
  await ctx.db.insertInto('positions').values(positions).execute();
  await ctx.db.insertInto('accountingCodes').values(codes).execute();
  return customer;
}

async function addContact(ctx: Context, customer: Customer, user: Actor): Promise<void> {
  const { id: userId, firstName, lastName, email } = user;
  await ctx.db
    .insertInto('contacts')
    .values({
      customerId: customer.id,
      contactNumber: 1,
      userId,
      firstName,
      lastName,
      email,
      phone: customer.phone,
      department: 'Human resources',
      isPrimary: true,
      receivesInvoices: true,
      updatedAt: ctx.now,
    })
    .execute();
}

export async function givePassword(ctx: Context, userId: number): Promise<string> {
  const password = `Demo-7-${newToken().replaceAll(/[-_]/g, '').slice(0, 14)}`;
  await storePassword(ctx, userId, await hashPassword(password));
  return password;
}

export async function createCast(ctx: Context): Promise<Cast> {
  const companies: Omit<Client, 'recruiters'>[] = [];
  for (const company of COMPANIES)
    companies.push({ company, customer: await addCompany(ctx, company) });
  const allIds = companies.map(({ customer }) => customer.id);
  const [ours, theirs] = [allIds.slice(0, -1), allIds.slice(-1)];
  const accounts: DemoAccount[] = [];

  async function addUser(details: Omit<NewUser, 'status'>): Promise<Actor> {
    return { ...(await insertUser(ctx, { ...details, status: 'Active' })), grantId: null };
  }

  async function addAccount(details: Omit<NewUser, 'status'>): Promise<Actor> {
    const user = await addUser(details);
    const password = await givePassword(ctx, user.id);
    const today = { ...ctx, now: ctx.clock.now() };
    const { key } = await issueApiKey(today, user.id, { name: 'Demo key', expiresInDays: 365 });
    const customerIds = user.role === 'BusinessOwner' ? allIds : [...user.customerIds];
    accounts.push({ login: user.login, password, role: user.role, apiKey: key, customerIds });
    return user;
  }

  const staff = { role: 'BusinessOwner', customerIds: [] } as const;
  const administrator = { role: 'CustomerAdmin', permissions: CUSTOMER_PERMISSIONS } as const;
  const owner = await addAccount({
    ...staff,
    email: 'owner@example.com',
    firstName: 'Morgan',
    lastName: 'Ashby',
    permissions: Permission.options,
  });
  const admin = await addAccount({
    ...administrator,
    email: 'admin@example.com',
    firstName: 'Avery',
    lastName: 'Lindgren',
    customerIds: ours,
  });
  const recruiter = await addAccount({
    role: 'CustomerUser',
    email: 'user@example.com',
    firstName: 'Riley',
    lastName: 'Okonkwo',
    customerIds: ours,
  });
  const outsider = await addAccount({
    ...administrator,
    email: 'outsider@example.com',
    firstName: 'Jordan',
    lastName: 'Pruitt',
    customerIds: theirs,
  });
  const researcher = await addUser({
    ...staff,
    email: 'researcher@example.com',
    firstName: 'Casey',
    lastName: 'Marlowe',
  });
  const officer = await addAccount({
    ...staff,
    email: 'officer@example.com',
    firstName: 'Noor',
    lastName: 'Halvorsen',
    permissions: ['Operations.MedicalReview'],
  });

  const clients: Client[] = [];
  for (const { company, customer } of companies) {
    const isOurs = ours.includes(customer.id);
    await addContact(ctx, customer, isOurs ? admin : outsider);
    clients.push({ company, customer, recruiters: isOurs ? [recruiter, admin] : [outsider] });
  }
  return { clients, owner, admin, researcher, officer, accounts };
}
