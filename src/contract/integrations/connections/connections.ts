import * as z from 'zod';
import { IpRanges } from '../../accounts/users/users.ts';
import { DeliveryState } from '../../platform/choices.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Ids, Instant, line } from '../../platform/fields.ts';
import { pageOf, pageQuery } from '../../platform/paging.ts';
import { ConnectorKind } from '../connectors.ts';
import { Attempt } from '../webhooks/webhooks.ts';
import { ADMINISTRATORS, Permission } from '../../platform/permissions.ts';

const PATH = '/gateway-api/v1/connections';
const access = ADMINISTRATORS;

export const CONNECTION_LIMITS = { perCustomer: 10, logDays: 30, loggedCalls: 1000 } as const;

export const STANDING_AUTHORIZATION =
  'For each report that this connection orders without an invitation, we have first given the ' +
  'subject a clear, standalone written disclosure and the notices that their state requires, and ' +
  'we hold their written authorization for that report.';

const Certified = z.object({ by: z.string().nullable(), at: Instant }).nullable();

const Settings = z.record(z.string().max(100), z.unknown());

export type ConnectionSettings = z.infer<typeof Settings>;

const Connection = z.object({
  id: Id,
  customerId: Id,
  customerName: z.string(),
  kind: ConnectorKind,
  name: z.string(),
  isActive: z.boolean(),
  address: z.string().meta({ description: 'Where to point the other system' }),
  accountId: Id.meta({ description: 'Its service account, as the audit trail names it' }),
  permissions: z.array(Permission),
  ipRanges: z.array(z.string()),
  settings: Settings.meta({ description: 'Without the secret ones' }),
  keyLastFour: z.string(),
  oldKeyUntil: Instant.nullable(),
  certification: Certified,
  standingAuthorization: Certified,
  sendsMessages: z.boolean(),
  lastCallAt: Instant.nullable(),
  failingSince: Instant.nullable(),
  createdBy: z.string().nullable(),
  createdAt: Instant,
  mayChange: z.boolean().meta({ description: 'False if it can do more than you can' }),
});
export type Connection = z.infer<typeof Connection>;

const ConnectionInput = z.object({
  name: line(60),
  isActive: z.boolean().default(true),
  permissions: z.array(Permission).max(50),
  ipRanges: IpRanges.default([]),
  settings: Settings.optional().meta({
    description: 'Left out, they are kept. So is a secret one that is left out',
  }),
  certifies: z.boolean().default(false).meta({
    description:
      'Accepts the certification for all that it transmits. Needed to give it Profiles.SubmitDraft',
  }),
  holdsAuthorizations: z.boolean().default(false).meta({ description: STANDING_AUTHORIZATION }),
});
export type ConnectionInput = z.infer<typeof ConnectionInput>;

const WithKey = Connection.extend({ key: z.string().meta({ description: 'Shown only now' }) });

const ConnectionCall = z.object({
  id: z.int(),
  method: z.string(),
  route: z.string().meta({ description: 'The pattern of the address, without its values' }),
  status: z.int(),
  code: z.string().nullable().meta({ description: 'Why it was refused' }),
  fields: z.array(z.string()).meta({ description: 'The names of the fields that were wrong' }),
  milliseconds: z.int(),
  createdAt: Instant,
});
export type ConnectionCall = z.infer<typeof ConnectionCall>;

export type NoticeIds = Readonly<Record<string, number>>;

const ConnectionDelivery = z.object({
  id: Id,
  type: z.string(),
  profileId: Id.nullable(),
  state: DeliveryState.meta({ description: 'Skipped had nothing left to tell, or nowhere to go' }),
  attempts: z.array(
    Attempt.extend({
      isRefused: z
        .boolean()
        .optional()
        .meta({ description: 'The status told of success, but the body did not' }),
    }),
  ),
  nextAttemptAt: Instant.nullable(),
  createdAt: Instant,
});
export type ConnectionDelivery = z.infer<typeof ConnectionDelivery>;

export const listConnections = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'The other systems that act for your customers',
  access,
  query: z.object({ 'Filter.CustomerIds': Ids.default([]), ...pageQuery() }),
  response: pageOf(Connection),
});

export const createConnection = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Add a connection with its service account, which can have no more than you have',
  access,
  refusedUnderImpersonation: true,
  body: ConnectionInput.extend({ customerId: Id, kind: ConnectorKind }),
  response: WithKey,
});

export const getConnection = endpoint({
  method: 'GET',
  path: `${PATH}/{id}`,
  summary: 'One connection',
  access,
  params: IdParams,
  response: Connection,
});

export const updateConnection = endpoint({
  method: 'PUT',
  path: `${PATH}/{id}`,
  summary: 'Change a connection, or pause it',
  access,
  refusedUnderImpersonation: true,
  params: IdParams,
  body: ConnectionInput,
  response: Connection,
});

export const deleteConnection = endpoint({
  method: 'DELETE',
  path: `${PATH}/{id}`,
  summary: 'Delete a connection with its key and its logs. Its profiles stay',
  access,
  params: IdParams,
});

export const replaceConnectionKey = endpoint({
  method: 'PUT',
  path: `${PATH}/{id}/key`,
  summary: 'Replace the key. The old one can work beside it for a day',
  access,
  refusedUnderImpersonation: true,
  params: IdParams,
  body: z.object({ keepsOldKey: z.boolean() }),
  response: WithKey,
});

export const listConnectionCalls = endpoint({
  method: 'GET',
  path: `${PATH}/{id}/calls`,
  summary: "A connection's recent calls to the portal, the newest first",
  access,
  params: IdParams,
  query: z.object({ 'Filter.IsRefused': z.boolean().optional(), ...pageQuery() }),
  response: pageOf(ConnectionCall),
});

export const listConnectionDeliveries = endpoint({
  method: 'GET',
  path: `${PATH}/{id}/deliveries`,
  summary: "The portal's recent messages to the other system, the newest first",
  access,
  params: IdParams,
  query: z.object({ 'Filter.States': z.array(DeliveryState).max(4).default([]), ...pageQuery() }),
  response: pageOf(ConnectionDelivery),
});

export const retryConnectionDeliveries = endpoint({
  method: 'POST',
  path: `${PATH}/{id}/retry`,
  summary: 'Send one message again now or, with no deliveryId, all that failed or wait for a retry',
  access,
  params: IdParams,
  body: z.object({ deliveryId: Id.optional() }),
  response: z.object({ count: z.int() }),
});
