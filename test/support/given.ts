import {
  addServices,
  listOrderedServices,
  type Outcome,
} from '../../src/contract/orders/orders/orders.ts';
import { CUSTOMER_PERMISSIONS, Permission } from '../../src/contract/platform/permissions.ts';
import { createProfile } from '../../src/contract/profiles/profiles/create.ts';
import { getProfile } from '../../src/contract/profiles/profiles/profile.ts';
import { approveResult } from '../../src/contract/screening/work-queue/review.ts';
import { enterResult, takeOrder } from '../../src/contract/screening/work-queue/work-queue.ts';
import { transmitProfile } from '../../src/contract/screening/workflow/actions.ts';
import { hashPassword, issueApiKey, storePassword } from '../../src/server/accounts/auth/index.ts';
import {
  type Customer,
  insertCustomer,
  type NewCustomer,
} from '../../src/server/accounts/customers/index.ts';
import { insertUser, type NewUser } from '../../src/server/accounts/user-directory/index.ts';
import { drawInt } from './chance.ts';
import { clientOf } from './client.ts';
import type { Portal } from './portal.ts';
import { chargeOf, recordOf } from './records.ts';
import { browserOf } from './sign-in.ts';
import { unique } from './unique.ts';

export const PASSWORD = 'Quiet-Harbour-Lantern-42';

export { unique };

export const newSsn = () => `${drawInt(700, 900)}-${drawInt(10, 100)}-${drawInt(5000, 10_000)}`;

let passwordHash: Promise<string> | undefined;

type ProfileOverrides = Record<string, unknown> & { applicant?: object };

/** Builds what a test needs. Profiles and orders go through the API, as users' do. */
export function givenOf(portal: Portal) {
  const admins = new Map<number, ReturnType<typeof user>>();

  const customer = (overrides: Partial<NewCustomer> = {}) =>
    portal.system.transaction((ctx) => {
      const shortName = `Company ${unique()}`;
      return insertCustomer(ctx, {
        shortName,
        name: `${shortName}, Inc.`,
        permissiblePurpose: 'Employment',
        approvedAt: ctx.now,
        ...overrides,
      });
    });

  /** A recruiter with the default permissions, who calls with an API key. */
  async function user(customers: Customer | Customer[], overrides: Partial<NewUser> = {}) {
    const hash = await (passwordHash ??= hashPassword(PASSWORD));
    return portal.system.transaction(async (ctx) => {
      const created = await insertUser(ctx, {
        email: `${unique()}@example.com`,
        firstName: 'Test',
        lastName: unique(),
        role: 'CustomerUser',
        status: 'Active',
        customerIds: [customers].flat().map(({ id }) => id),
        ...overrides,
      });
      await storePassword(ctx, created.id, hash);
      const { key } = await issueApiKey(ctx, created.id, { name: 'Tests', expiresInDays: 36_500 });
      return { ...created, ...clientOf(portal, key) };
    });
  }

  /** The customer's administrator, who has every customer permission. The same one each time. */
  function admin(of: Pick<Customer, 'id'>) {
    if (!admins.has(of.id))
      admins.set(
        of.id,
        user(of as Customer, { role: 'CustomerAdmin', permissions: CUSTOMER_PERMISSIONS }),
      );
    return admins.get(of.id)!;
  }

  /** One of the firm's staff, with every permission. */
  const staff = (overrides: Partial<NewUser> = {}) =>
    user([], { role: 'BusinessOwner', permissions: Permission.options, ...overrides });

  /** A client that calls with an access token, from a sign-in with the user's password. */
  const signedIn = async ({ email }: { email: string }) =>
    clientOf(portal, (await browserOf(portal).signIn(email, PASSWORD)).access_token);

  /** A draft for a person with a birth date and an SSN. */
  async function profile(of: Customer, { applicant, ...overrides }: ProfileOverrides = {}) {
    const person = { firstName: 'Alex', lastName: unique(), birthDate: '1988-04-02', ...applicant };
    return (await admin(of)).call(createProfile, {
      body: { customerId: of.id, ssn: newSsn(), ...overrides, applicant: person },
    });
  }

  async function withOrders({ id, customerId }: { id: number; customerId: number }) {
    const { call } = await admin({ id: customerId });
    const services = (await call(listOrderedServices, { params: { profileId: id } })).items;
    return {
      ...(await call(getProfile, { params: { id } })),
      services,
      orders: services.flatMap(({ orders }) => orders),
    };
  }

  async function withServices(
    of: Customer,
    serviceNumbers = ['SSN-TRACE'],
    overrides: ProfileOverrides = {},
  ) {
    const created = await profile(of, overrides);
    const { call } = await admin(of);
    await call(addServices, { params: { profileId: created.id }, body: { serviceNumbers } });
    return created;
  }

  /** A draft with services. It comes with its `services` and `orders`, as do those below. */
  const draft = async (...options: Parameters<typeof withServices>) =>
    withOrders(await withServices(...options));

  async function transmitted(...options: Parameters<typeof draft>) {
    const created = await withServices(...options);
    const { call } = await admin(options[0]);
    await call(transmitProfile, { params: { id: created.id }, body: { disclaimerAccepted: true } });
    return withOrders(created);
  }

  /** Has a researcher take an open order and enter its result. */
  async function result(
    { id }: { id: number },
    outcome: Outcome = 'Clear',
    summary = 'Nothing to report.',
  ) {
    const researcher = await staff();
    const params = { id };
    const { kind, resultKind, subjectName, profileId } = await researcher.call(takeOrder, {
      params,
    });
    const records =
      outcome === 'Finding'
        ? [recordOf(subjectName, { charges: [chargeOf({ description: summary })] })]
        : [];
    const body = resultKind === 'Records' ? { outcome, records } : { outcome, summary };
    const { awaitsReview, entry } = await researcher.call(enterResult, { params, body });
    if (awaitsReview && entry?.secondLook)
      await (await staff()).call(approveResult, { params, body: {} });
    if (kind !== 'Database' || outcome !== 'Finding') return;
    const confirmation = (
      await researcher.call(listOrderedServices, { params: { profileId } })
    ).items
      .flatMap(({ orders }) => orders)
      .find(({ isAutomatic }) => isAutomatic);
    await result(confirmation!, outcome, summary);
  }

  async function completed(...options: Parameters<typeof draft>) {
    const open = await transmitted(...options);
    for (const order of open.orders) await result(order);
    return withOrders(open);
  }

  return { customer, user, admin, staff, signedIn, profile, draft, transmitted, result, completed };
}

export type Given = ReturnType<typeof givenOf>;
