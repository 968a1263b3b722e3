import { createCatalogItem } from '../../src/contract/catalog/services/catalog-editing.ts';
import { createVendor } from '../../src/contract/catalog/vendors/vendors.ts';
import { createConnection } from '../../src/contract/integrations/connections/connections.ts';
import { offeredPermissions } from '../../src/contract/integrations/connections/definition.ts';
import { definitionOf } from '../../src/contract/integrations/connectors.ts';
import { createWebhook, WebhookEvent } from '../../src/contract/integrations/webhooks/webhooks.ts';
import { TRUEWORK_KEYS } from '../support/data-services.ts';
import { givenOf } from '../support/given.ts';
import { ASHBY_KEY, startAshby } from '../support/hiring-systems.ts';
import { adopt } from '../support/policies.ts';
import { startPortal } from '../support/portal.ts';
import type { Balancer } from './balancer.ts';
import { startPaidSupplier, startSupplier } from './suppliers.ts';
import { startListener, startMailServer } from './world.ts';

/** It has the federal and the sex offender search. */
export const PACKAGE = 'PKG-PAIR';

export const COST_CENTS = 100;

export async function startWorld(balancer: Balancer) {
  const world = {
    mail: await startMailServer(),
    first: await startSupplier(balancer, { isReliable: false }),
    second: await startSupplier(balancer, { isReliable: true }),
    truework: await startPaidSupplier(balancer),
    ashby: await startAshby(),
    webhooks: await startListener(),
    checkrEvents: await startListener(),
  };
  const settings = {
    ...world.mail.settings,
    TRUEWORK_URL: world.truework.url,
    ASHBY_URL: world.ashby.url,
  };
  return { ...world, settings };
}

export type World = Awaited<ReturnType<typeof startWorld>>;

/** One customer with a policy, a webhook and two connections, and a route of suppliers for each search. */
export async function setUp(environment: Record<string, string>, world: World, balancer: Balancer) {
  const portal = await startPortal({ environment });
  const { pool } = portal.database;
  const given = givenOf(portal);
  const [customer, staff] = [await given.customer(), await given.staff()];
  const admin = await given.admin(customer);
  const customerId = customer.id;
  const { first, second, truework } = world;

  for (const [{ account }, body] of [
    [first, { name: 'First', url: first.url }],
    [second, { name: 'Second', url: second.url }],
    [truework, { name: 'Truework', type: 'Truework', url: null, credentials: TRUEWORK_KEYS }],
  ] as const)
    Object.assign(account, await staff.call(createVendor, { body }));
  const routes = {
    FEDERAL: [first, second],
    'SEX-OFFENDER': [second],
    EMPLOYMENT: [truework, second],
  };
  for (const [serviceNumber, suppliers] of Object.entries(routes))
    await pool.query(
      `insert into supplier_routes (service_id, jurisdiction, rank, vendor_id, cost_cents)
       select id, '', rank, vendor_id, $3 from services, unnest($2::int[]) with ordinality as step (vendor_id, rank)
       where service_number = $1`,
      [serviceNumber, suppliers.map(({ account }) => account.id), COST_CENTS],
    );
  const { rows: parts } = await pool.query(
    `select id as "serviceId", 1 as "includedOrders" from services where service_number in ('FEDERAL', 'SEX-OFFENDER')`,
  );
  const offer = {
    serviceNumber: PACKAGE,
    name: 'Pair',
    description: 'Two searches.',
    cost: 30,
    turnaroundDays: 3,
  };
  await staff.call(createCatalogItem, {
    body: { ...offer, type: 'Package', subject: 'Individual', parts },
  });

  await adopt(admin, customerId);
  await admin.call(createWebhook, {
    body: { customerId, name: 'Hiring', url: world.webhooks.url, events: WebhookEvent.options },
  });
  // Neither may cancel searches that have begun, as by default.
  const connect = (kind: 'Checkr' | 'Ashby', more: object) => {
    const permissions = offeredPermissions(definitionOf(kind)).filter(
      (one) => one !== 'Profiles.Cancel',
    );
    return admin.call(createConnection, {
      body: { customerId, kind, name: kind, permissions, settings: {}, certifies: true, ...more },
    });
  };
  const checkr = await connect('Checkr', { holdsAuthorizations: true });
  const ashby = await connect('Ashby', {
    settings: { jobLocation: { state: 'TX', city: 'Houston' }, apiKey: ASHBY_KEY },
  });
  world.ashby.connect(
    (method, path, authorization, body) =>
      balancer.send(method, path, { body, headers: { authorization } }),
    ashby.key,
  );

  await portal.close();
  return {
    customer,
    // An API key, since the run can outlast an access token.
    token: admin.token!,
    email: admin.email,
    staffToken: staff.token!,
    checkrKey: checkr.key,
  };
}

export type Installation = Awaited<ReturnType<typeof setUp>>;
