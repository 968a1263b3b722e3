import { createCatalogItem } from '../../contract/catalog/services/catalog-editing.ts';
import { sampleHiringSystem } from '../../contract/demo/demo.ts';
import { CHECKR } from '../../contract/integrations/checkr/definition.ts';
import { createConnection } from '../../contract/integrations/connections/connections.ts';
import { offeredPermissions } from '../../contract/integrations/connections/definition.ts';
import { catalogFor, setTerms } from '../catalog/services/index.ts';
import { idOf, insertCandidate, inviteCandidate } from '../integrations/checkr/index.ts';
import {
  asConnection,
  logCall,
  type OpenConnection,
  requireConnection,
} from '../integrations/connections/index.ts';
import type { Context, UserContext } from '../platform/context.ts';
import type { Cast } from './cast.ts';

/** The sandbox vendor runs both of its searches, so it completes with nobody's help. */
async function addInstantPackage(
  ctx: Context,
  { clients, owner }: Cast,
  customerId: number,
): Promise<void> {
  const asOwner = { ...ctx, actor: owner };
  const catalog = [...(await catalogFor(ctx.db, customerId)).values()];
  const { id: serviceId } = await asOwner.call(createCatalogItem, {
    body: {
      serviceNumber: 'INSTANT',
      type: 'Package',
      subject: 'Individual',
      name: 'Instant',
      description: 'An SSN trace and the national search.',
      cost: 14.99,
      turnaroundDays: 1,
      parts: catalog
        .filter(
          ({ serviceNumber }) => serviceNumber === 'SSN-TRACE' || serviceNumber === 'NATIONAL',
        )
        .map(({ id }) => ({ serviceId: id, includedOrders: 1 })),
    },
  });
  for (const { customer } of clients.filter((client) => client.customer.id !== customerId))
    await setTerms(
      asOwner,
      { serviceId, customerId: customer.id },
      { cost: null, isOffered: false },
    );
}

/** The calls that lie behind the sample invitation, and one mistake. */
const CALLS = [
  { method: 'GET', route: '/packages', status: 200, code: null, fields: [], milliseconds: 9 },
  {
    method: 'POST',
    route: '/candidates',
    status: 400,
    code: 'InvalidInput',
    fields: ['dob'],
    milliseconds: 3,
  },
  { method: 'POST', route: '/candidates', status: 201, code: null, fields: [], milliseconds: 14 },
  { method: 'POST', route: '/invitations', status: 201, code: null, fields: [], milliseconds: 61 },
];

/** A connection in use. Its messages really go to the demo's own receiver once that listens. */
async function addBusyConnection(ctx: UserContext, customerId: number): Promise<void> {
  const { id, accountId } = await ctx.call(createConnection, {
    body: {
      customerId,
      kind: 'Checkr',
      name: 'Sample applicant tracker',
      permissions: [...CHECKR.permissions.needed, ...CHECKR.permissions.usual],
      certifies: true,
      settings: {
        slugs: { 'PKG-STANDARD': 'tasker_standard' },
        webhooks: [{ url: ctx.publicUrl + sampleHiringSystem.path, includesObject: false }],
      },
    },
  });
  await asConnection(ctx, await requireConnection(ctx.db, id), async (acting, open) => {
    const connection = open as OpenConnection<'Checkr'>;
    const details = {
      first_name: 'Perpetua',
      last_name: 'Vandersloot',
      email: 'perpetua.vandersloot@example.com',
      custom_id: 'APP-20417',
    };
    const candidate = await insertCandidate(acting, connection, details);
    await inviteCandidate(acting, connection, {
      candidate_id: idOf('candidate', candidate.id),
      package: 'tasker_standard',
      work_locations: null,
    });
  });
  for (const call of CALLS)
    await logCall(ctx, { ...call, accountId, route: CHECKR.basePath + call.route });
}

/** Gives the key with which Checkr's clients can order for the Texas customer. */
export async function addConnections(ctx: Context, cast: Cast): Promise<string> {
  const [first = 0, texan = 0] = cast.clients.map(({ customer }) => customer.id);
  const asAdmin = { ...ctx, actor: cast.admin };
  await addInstantPackage(ctx, cast, texan);
  await addBusyConnection(asAdmin, first);
  const { key } = await asAdmin.call(createConnection, {
    body: {
      customerId: texan,
      kind: 'Checkr',
      name: 'Demo key for Checkr clients',
      permissions: offeredPermissions(CHECKR),
      certifies: true,
      holdsAuthorizations: true,
    },
  });
  return key;
}
