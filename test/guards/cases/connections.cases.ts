import * as calls from '../../../src/contract/integrations/connections/connections.ts';
import {
  getDirectory,
  listDirectoryGroups,
  listDirectoryUsers,
  mapDirectoryGroup,
  takeOverDirectory,
} from '../../../src/contract/integrations/scim/directory.ts';
import {
  addReference,
  listReferences,
  removeReference,
} from '../../../src/contract/profiles/profiles/references.ts';
import { connected } from '../../support/connections.ts';
import { filtered, hidden } from './case.ts';

import { directoryFor, EVERYTHING } from '../../support/scim.ts';

const REFERENCE = { source: 'Workday', value: 'JR-1' };

export const cases = [
  filtered(calls.listConnections, async (given, customer, portal) => {
    await connected(given, portal, customer);
    return { query: { 'Filter.CustomerIds': [customer.id] } };
  }),
  hidden(calls.createConnection, async (given, customer, portal) => ({
    body: (await connected(given, portal, customer)).body,
  })),
  hidden(calls.updateConnection, async (given, customer, portal) => {
    const { params, body } = await connected(given, portal, customer);
    return { params, body };
  }),
  ...[
    calls.getConnection,
    calls.deleteConnection,
    calls.listConnectionCalls,
    calls.listConnectionDeliveries,
  ].map((endpoint) =>
    hidden(endpoint, async (given, customer, portal) => ({
      params: (await connected(given, portal, customer)).params,
    })),
  ),
  hidden(calls.replaceConnectionKey, async (given, customer, portal) => ({
    params: (await connected(given, portal, customer)).params,
    body: { keepsOldKey: true },
  })),
  hidden(calls.retryConnectionDeliveries, async (given, customer, portal) => ({
    params: (await connected(given, portal, customer)).params,
    body: {},
  })),

  ...[getDirectory, takeOverDirectory, listDirectoryGroups, listDirectoryUsers].map((endpoint) =>
    hidden(endpoint, async (given, customer, portal) => ({
      params: (await connected(given, portal, customer, 'Scim')).params,
    })),
  ),
  hidden(mapDirectoryGroup, async (given, customer, portal) => ({
    params: (await (await directoryFor(given, portal, customer)).group()).params,
    body: { access: EVERYTHING },
  })),

  hidden(listReferences, async (given, customer) => ({
    params: { id: (await given.profile(customer)).id },
  })),
  hidden(addReference, async (given, customer) => ({
    params: { id: (await given.profile(customer)).id },
    body: REFERENCE,
  })),
  hidden(removeReference, async (given, customer) => {
    const params = { id: (await given.profile(customer)).id };
    const { items } = await (
      await given.admin(customer)
    ).call(addReference, { params, body: REFERENCE });
    return { params: { ...params, referenceId: items[0]!.id } };
  }),
];
