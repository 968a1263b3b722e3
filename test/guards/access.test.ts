import { type Endpoint, isPermitted } from '../../src/contract/platform/endpoint.ts';
import { CUSTOMER_PERMISSIONS, Permission, Role } from '../../src/contract/platform/permissions.ts';
import { clientOf } from '../support/client.ts';
import { describe, expect, test } from '../support/fixtures.ts';
import { allCases, nameOf } from './cases/all-cases.ts';

const withAnyIds = ({ params }: Endpoint) => ({
  params: Object.fromEntries(Object.keys(params?.shape ?? {}).map((name) => [name, 1])),
});

/** Adding to this list is a decision: anyone on the network can make these calls. */
const PUBLIC = [
  'GET /applicant-api/v1/consent',
  'GET /applicant-api/v1/file',
  'GET /applicant-api/v1/letters/{id}',
  'GET /applicant-api/v1/orders/{id}/custody-form',
  'GET /applicant-api/v1/paper',
  'GET /applicant-api/v1/report',
  'GET /applicant-api/v1/results',
  'GET /applicant-api/v1/towns',
  'POST /applicant-api/v1/answers',
  'POST /applicant-api/v1/blocks',
  'POST /applicant-api/v1/code',
  'POST /applicant-api/v1/decline',
  'POST /applicant-api/v1/disputes',
  'POST /applicant-api/v1/disputes/{id}/material',
  'POST /applicant-api/v1/disputes/{id}/requests',
  'POST /applicant-api/v1/documents',
  'POST /applicant-api/v1/file',
  'POST /applicant-api/v1/guardian',
  'POST /applicant-api/v1/letters/{id}/opened',
  'POST /applicant-api/v1/links',
  'POST /applicant-api/v1/monitoring/decline',
  'POST /applicant-api/v1/monitoring/signature',
  'POST /applicant-api/v1/orders/{id}/answer',
  'POST /applicant-api/v1/orders/{id}/split-specimen',
  'POST /applicant-api/v1/paper',
  'POST /applicant-api/v1/requests',
  'POST /applicant-api/v1/requests/answer',
  'POST /applicant-api/v1/requests/code',
  'POST /applicant-api/v1/requests/papers',
  'POST /applicant-api/v1/roster/decline',
  'POST /applicant-api/v1/roster/signature',
  'POST /applicant-api/v1/session',
  'POST /applicant-api/v1/signature',
  'POST /applicant-api/v1/standing-link',
  'POST /applicant-api/v1/standing-link/code',
  'POST /applicant-api/v1/standing-link/requests',
  'POST /applicant-api/v1/statements',
  'POST /applicant-api/v1/visit',
  'GET /customer-api/v1/faq',
  'GET /customer-api/v1/installation',
  'GET /customer-api/v1/support-info',
  'GET /user-api/v1/sign-in/{interaction}',
  'POST /gateway-api/v1/shared-report',
  'POST /gateway-api/v1/verifier/answer',
  'POST /gateway-api/v1/verifier/authorization',
  'POST /gateway-api/v1/verifier/form',
  'POST /user-api/v1/setup',
  'GET /gateway-api/v1/evidence-key',
  'GET /gateway-api/v1/official-texts/{kind}',
  'POST /mail-api/v1/events',
  'POST /mail-api/v1/events/{service}',
  'POST /gateway-api/v1/mailed-report',
  'POST /vendor-api/v1/vendors/{id}/callbacks',
  'POST /vendor-api/v1/vendors/{id}/events',
  'POST /vendor-api/v1/vendors/{id}/subject',
  'GET /user-api/v1/sign-in-options',
  'POST /user-api/v1/activate',
  'POST /user-api/v1/activate/okta',
  'POST /user-api/v1/flows/forgot-password',
  'POST /user-api/v1/flows/inspect',
  'POST /user-api/v1/flows/request-unlock',
  'POST /user-api/v1/flows/reset-password',
  'POST /user-api/v1/flows/unlock',
  'POST /user-api/v1/flows/verify-email',
  'POST /user-api/v1/sign-in/{interaction}/code',
  'POST /user-api/v1/sign-in/{interaction}/outside',
  'POST /user-api/v1/sign-in/{interaction}/outside/finish',
  'POST /user-api/v1/sign-in/{interaction}/text',
  'POST /user-api/v1/sign-up',
  'POST /user-api/v1/sign-in/{interaction}',
];

test('only the listed endpoints are public', ({ portal }) => {
  const open = portal.endpoints.filter(({ access }) => access === 'public');
  expect(open.map(nameOf).toSorted()).toEqual(PUBLIC.toSorted());
});

test('every other endpoint refuses a stranger, a made-up token and a suspended user', async ({
  portal,
  given,
}) => {
  const suspended = await given.staff({ status: 'Suspended' });
  const callers = [
    clientOf(portal),
    clientOf(portal, 'made-up'),
    clientOf(portal, 'spk.made-up'),
    suspended,
  ];
  for (const endpoint of portal.endpoints.filter(({ access }) => access !== 'public')) {
    for (const caller of callers) {
      const { statusCode } = await caller.send(endpoint, withAnyIds(endpoint));
      expect(statusCode, nameOf(endpoint)).toBe(401);
    }
  }
});

test('every endpoint refuses a user who lacks any one thing that it asks for', async ({
  portal,
  given,
}) => {
  const customer = await given.customer();
  const users = [];
  for (const lacking of Permission.options) {
    users.push(
      await given.staff({ permissions: Permission.options.filter((held) => held !== lacking) }),
    );
  }
  for (const role of Role.options)
    users.push(await given.user(customer, { role, permissions: Permission.options }));

  for (const endpoint of portal.endpoints) {
    const unpermitted = users.filter((user) => !isPermitted(endpoint.access, user));
    const { access } = endpoint;
    const isOpenToAll = access === 'public' || access === 'signedIn' || access === 'ownAccount';
    expect(unpermitted.length === 0, nameOf(endpoint)).toBe(isOpenToAll);
    for (const user of unpermitted) {
      const { statusCode } = await user.send(endpoint, withAnyIds(endpoint));
      expect(statusCode, nameOf(endpoint)).toBe(403);
    }
  }
});

test("every endpoint that a customer's user can call has a case in test/guards/cases", ({
  portal,
}) => {
  const strongest = { role: 'CustomerAdmin', permissions: CUSTOMER_PERMISSIONS } as const;
  const reachable = portal.endpoints.filter(
    ({ access }) => access !== 'public' && isPermitted(access, strongest),
  );
  const covered = new Set(allCases.map(({ endpoint }) => nameOf(endpoint)));
  expect(reachable.map(nameOf).filter((name) => !covered.has(name))).toEqual([]);
});

describe("another customer's records", () => {
  const casesOf = (wanted: string) =>
    allCases.flatMap((one) =>
      one.kind === wanted && 'arrange' in one ? { ...one, name: nameOf(one.endpoint) } : [],
    );

  test.for(casesOf('hidden'))(
    'look missing to $name',
    async ({ endpoint, arrange }, { given, portal }) => {
      const customer = await given.customer();
      const request = await arrange(given, customer, portal);
      const outsiders = await (await given.admin(await given.customer())).send(endpoint, request);
      const insiders = await (await given.admin(customer)).send(endpoint, request);

      expect(outsiders.statusCode, outsiders.body).toBe(404);
      expect(insiders.statusCode, insiders.body).toBeLessThan(300);
    },
  );

  test.for(casesOf('filtered'))(
    'are left out by $name',
    async ({ endpoint, arrange }, { given, portal }) => {
      const customer = await given.customer();
      const request = await arrange(given, customer, portal);
      const admin = await given.admin(customer);
      const profiles = await portal.db
        .selectFrom('profiles')
        .select('name')
        .where('customerId', '=', customer.id)
        .execute();
      const outsiders = await (await given.admin(await given.customer())).send(endpoint, request);
      const insiders = await admin.send(endpoint, request);

      expect([outsiders.statusCode, insiders.statusCode], insiders.body).toEqual([200, 200]);
      expect(outsiders.body).not.toBe(insiders.body);
      for (const name of [
        customer.shortName,
        admin.lastName,
        ...profiles.map((profile) => profile.name),
      ]) {
        expect(outsiders.body).not.toContain(name);
      }
    },
  );
});
