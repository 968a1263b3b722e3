import { isDeepStrictEqual } from 'node:util';
import type { Updateable } from 'kysely';
import {
  CONNECTION_LIMITS,
  type ConnectionInput,
  type ConnectionSettings,
  STANDING_AUTHORIZATION,
} from '../../../contract/integrations/connections/connections.ts';
import {
  canTransmit,
  offeredPermissions,
} from '../../../contract/integrations/connections/definition.ts';
import {
  ConnectorKind,
  CONNECTORS,
  definitionOf,
  type SettingsOf,
} from '../../../contract/integrations/connectors.ts';
import { certificationFor, requireCustomer } from '../../accounts/customers/index.ts';
import {
  changeServiceAccount,
  insertServiceAccount,
  issueServiceKey,
} from '../../accounts/service-accounts/index.ts';
import type { AuditDetails } from '../../platform/audit.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import type { Connections } from '../../platform/db/schema.gen.ts';
import { checked, conflict, found, invalidField } from '../../platform/problems.ts';
import type { Connector, OpenConnection } from './connector.ts';
import {
  type ConnectionRow,
  lockConnection,
  openConnection,
  requireConnection,
  SealedKey,
  SealedSettings,
  serviceAccountOf,
  updateConnectionRow,
} from './queries.ts';
import { sendDeliveries } from './send.ts';

type Owner = Pick<ConnectionRow, 'kind' | 'customerId'>;

export const auditConnection = (
  ctx: Context,
  action: `connection.${string}`,
  { id, customerId, name }: ConnectionRow,
  details: AuditDetails = {},
): Promise<void> =>
  ctx.audit(action, { customerId, details: { connectionId: id, name, ...details } });

function requirePermissionsFit(kind: ConnectorKind, { permissions }: ConnectionInput): void {
  const definition = definitionOf(kind);
  const lacking = definition.permissions.needed.find((one) => !permissions.includes(one));
  const unused = permissions.find((one) => !offeredPermissions(definition).includes(one));
  if (lacking) throw invalidField('permissions', `This kind of connection needs ${lacking}`);
  if (unused) throw invalidField('permissions', `This kind of connection cannot have ${unused}`);
}

async function checkedSettings(
  ctx: UserContext,
  connector: Connector,
  { kind, customerId }: Owner,
  given: ConnectionInput['settings'],
  stored?: ConnectionSettings,
): Promise<ConnectionSettings> {
  const kept = (definitionOf(kind).secretSettings ?? []).map((name): [string, unknown] => [
    name,
    stored?.[name],
  ]);
  const settings = checked(
    CONNECTORS[kind].settings,
    { ...Object.fromEntries(kept), ...(given ?? stored) },
    'settings.',
  );
  // A package that was withdrawn since must not stop anyone from pausing the connection.
  if (!isDeepStrictEqual(settings, stored))
    await connector.checkSettings?.(ctx, customerId, settings);
  return settings;
}

/** A program cannot certify, so a person does it once for all that the connection will transmit. */
function certificationsOf(
  { actor, now }: UserContext,
  kind: ConnectorKind,
  { permissions, certifies, holdsAuthorizations }: ConnectionInput,
  stored?: ConnectionRow,
): Updateable<Connections> {
  const transmits = canTransmit(definitionOf(kind), permissions);
  if (transmits && !stored?.certifiedAt && !certifies)
    throw invalidField('certifies', 'Accept the certification to let this connection transmit');
  if (holdsAuthorizations && !(transmits && definitionOf(kind).ordersWithoutInvitation))
    throw invalidField(
      'holdsAuthorizations',
      'This is only for a connection that can transmit without an invitation',
    );
  if (holdsAuthorizations && !stored?.authorizedAt && actor.role !== 'CustomerAdmin')
    throw invalidField(
      'holdsAuthorizations',
      "Only one of the customer's own administrators can certify this",
    );
  return {
    certifiedBy: transmits ? (stored?.certifiedBy ?? actor.id) : null,
    certifiedAt: transmits ? (stored?.certifiedAt ?? now) : null,
    authorizedBy: holdsAuthorizations ? (stored?.authorizedBy ?? actor.id) : null,
    authorizedAt: holdsAuthorizations ? (stored?.authorizedAt ?? now) : null,
  };
}

/** The trail keeps the words that were certified, and outlives the connection. */
async function auditCertifications(
  ctx: UserContext,
  row: ConnectionRow,
  was?: ConnectionRow,
): Promise<void> {
  if (row.certifiedAt && !was?.certifiedAt) {
    const customer = await requireCustomer(ctx.db, row.customerId);
    const statements = certificationFor(customer, false).map(({ text }) => text);
    await auditConnection(ctx, 'connection.certified', row, { statements });
  }
  if (row.authorizedAt && !was?.authorizedAt)
    await auditConnection(ctx, 'connection.authorizations-certified', row, {
      statements: [STANDING_AUTHORIZATION],
    });
  if (!row.authorizedAt && was?.authorizedAt)
    await auditConnection(ctx, 'connection.certification-withdrawn', row);
}

export async function insertConnection(
  ctx: UserContext,
  connector: Connector,
  input: ConnectionInput & Owner,
): Promise<{ id: number; key: string }> {
  const { db, keys } = ctx;
  const { customerId, kind, name } = input;
  await requireCustomer(db, customerId);
  await db
    .selectFrom('customers')
    .select('id')
    .where('id', '=', customerId)
    .forNoKeyUpdate()
    .execute();
  const others = await db
    .selectFrom('connections')
    .select('id')
    .where('customerId', '=', customerId)
    .execute();
  if (others.length >= CONNECTION_LIMITS.perCustomer)
    throw conflict(
      `A customer can have ${CONNECTION_LIMITS.perCustomer} connections. Delete one first`,
    );
  requirePermissionsFit(kind, input);
  const owner = { serviceKind: kind, customerId, role: definitionOf(kind).role };
  const accountId = await insertServiceAccount(ctx, owner, input);
  const key = await issueServiceKey(ctx, accountId, { prefix: connector.keyPrefix });
  const settings = await checkedSettings(ctx, connector, input, input.settings);
  const row = await db
    .insertInto('connections')
    .values({
      ...certificationsOf(ctx, kind, input),
      customerId,
      kind,
      name,
      accountId,
      sealedSettings: keys.system.seal(SealedSettings, settings),
      sealedKey: keys.system.seal(SealedKey, key),
      createdBy: ctx.actor.id,
      createdAt: ctx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await auditConnection(ctx, 'connection.created', row, { kind, permissions: input.permissions });
  await auditCertifications(ctx, row);
  return { id: row.id, key };
}

export async function changeConnection(
  ctx: UserContext,
  connector: Connector,
  row: ConnectionRow,
  input: ConnectionInput,
): Promise<void> {
  const account = await serviceAccountOf(ctx.db, row);
  const stored = openConnection(ctx, row).settings;
  requirePermissionsFit(row.kind, input);
  await changeServiceAccount(ctx, account, input);
  const settings = await checkedSettings(ctx, connector, row, input.settings, stored);
  await updateConnectionRow(ctx.db, row.id, {
    ...certificationsOf(ctx, row.kind, input, row),
    name: input.name,
    sealedSettings: ctx.keys.system.seal(SealedSettings, settings),
  });

  const changed = await requireConnection(ctx.db, row.id);
  const was = { ...account, name: row.name, settings: stored };
  const is = { ...(await serviceAccountOf(ctx.db, row)), name: input.name, settings };
  const fields = (['name', 'permissions', 'ipRanges', 'settings'] as const).filter(
    (field) => !isDeepStrictEqual(was[field], is[field]),
  );
  if (fields.length > 0)
    await auditConnection(ctx, 'connection.changed', changed, {
      fields,
      permissions: is.permissions,
    });
  await auditCertifications(ctx, changed, row);
  if (is.status === was.status) return;
  await auditConnection(ctx, input.isActive ? 'connection.resumed' : 'connection.paused', changed);
  if (input.isActive) await ctx.enqueue(sendDeliveries, {});
}

export async function replaceKey(
  ctx: UserContext,
  connector: Connector,
  row: ConnectionRow,
  keepsOld: boolean,
): Promise<string> {
  const key = await issueServiceKey(ctx, row.accountId, { prefix: connector.keyPrefix, keepsOld });
  await updateConnectionRow(ctx.db, row.id, { sealedKey: ctx.keys.system.seal(SealedKey, key) });
  await auditConnection(ctx, 'connection.key-replaced', row);
  return key;
}

/** For a system that sets part of its own connection up through its API, such as its webhooks. */
export async function changeOwnSettings<K extends ConnectorKind>(
  ctx: UserContext,
  { id }: OpenConnection<K>,
  change: (settings: SettingsOf<K>) => SettingsOf<K>,
): Promise<void> {
  const row = found(await lockConnection(ctx.db, id), 'Connection');
  const changed = change(openConnection(ctx, row).settings as SettingsOf<K>);
  const settings = checked(definitionOf(row.kind).settings, changed);
  await updateConnectionRow(ctx.db, id, {
    sealedSettings: ctx.keys.system.seal(SealedSettings, settings),
  });
  await auditConnection(ctx, 'connection.changed', row, { fields: ['settings'] });
}
