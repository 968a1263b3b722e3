import { onTestFinished, vi } from 'vitest';
import * as calls from '../../src/contract/integrations/connections/connections.ts';
import { offeredPermissions } from '../../src/contract/integrations/connections/definition.ts';
import { type ConnectorKind, definitionOf } from '../../src/contract/integrations/connectors.ts';
import type { Customer } from '../../src/server/accounts/customers/index.ts';
import type { Given } from './given.ts';
import type { Portal } from './portal.ts';

/** Valid settings for each kind, with which the guards make a connection. */
const SETTINGS: Record<ConnectorKind, Record<string, unknown>> = {
  Api: {},
  Ashby: { jobLocation: { state: 'TX', city: 'Houston' }, apiKey: 'the-customers-ashby-key' },
  Checkr: {},
  Greenhouse: { jobLocation: { state: 'TX', city: 'Houston' } },
  Scim: {},
};

/** A connection with all that its kind can have. It ends with the test, so no later one sends its retries. */
export async function connected(
  given: Given,
  portal: Portal,
  customer: Customer,
  kind: ConnectorKind = 'Api',
  overrides: Partial<calls.ConnectionInput> = {},
) {
  const admin = await given.admin(customer);
  const body = {
    customerId: customer.id,
    kind,
    name: 'Hiring system',
    permissions: offeredPermissions(definitionOf(kind)),
    settings: SETTINGS[kind],
    certifies: true,
    ...overrides,
  };
  const { id, key, accountId } = await admin.call(calls.createConnection, { body });
  onTestFinished(async () => {
    await portal.db.deleteFrom('connections').where('id', '=', id).execute();
  });
  const params = { id };

  /** Runs the jobs, and waits for what they left sending. */
  async function settle() {
    await portal.runJobs();
    await portal.runWorker('retry-connection-deliveries');
    const due = () =>
      portal.db
        .selectFrom('connectionDeliveries')
        .select('id')
        .where('connectionId', '=', id)
        .where('nextAttemptAt', '<=', portal.clock.now())
        .execute();
    await vi.waitUntil(async () => (await due()).length === 0, { timeout: 30_000, interval: 20 });
    await portal.runJobs();
  }

  return {
    admin,
    body,
    params,
    key,
    accountId,
    settle,
    change: (change: Partial<calls.ConnectionInput>) =>
      admin.call(calls.updateConnection, { params, body: { ...body, ...change } }),
    calls: async () => (await admin.call(calls.listConnectionCalls, { params, query: {} })).items,
    deliveries: async () =>
      (await admin.call(calls.listConnectionDeliveries, { params, query: {} })).items,
  };
}
