import { type Selectable, sql, type Updateable } from 'kysely';
import * as z from 'zod';
import type { Connection } from '../../../contract/integrations/connections/connections.ts';
import {
  ConnectorKind,
  CONNECTORS,
  definitionOf,
} from '../../../contract/integrations/connectors.ts';
import {
  findUser,
  isWorking,
  mayAdminister,
  nameOfUser,
  type User,
} from '../../accounts/user-directory/index.ts';
import type { Context, Environment, UserContext } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Connections } from '../../platform/db/schema.gen.ts';
import { found, unauthorized } from '../../platform/problems.ts';
import { actingAs } from '../../platform/user-scope.ts';
import type { Connectors, OpenConnection } from './connector.ts';

export const SealedSettings = sealable('connection settings', z.record(z.string(), z.unknown()));
export const SealedKey = sealable('connection key', z.string());

export type ConnectionRow = Selectable<Connections>;

export function openConnection({ keys }: Environment, row: ConnectionRow): OpenConnection {
  const stored = keys.system.open(SealedSettings, row.sealedSettings);
  return {
    id: row.id,
    customerId: row.customerId,
    kind: row.kind,
    name: row.name,
    settings: CONNECTORS[row.kind].settings.parse(stored),
    key: keys.system.open(SealedKey, row.sealedKey),
    holdsAuthorizations: row.authorizedAt !== null,
  };
}

/** The connection whose service account is calling. */
export async function callersConnection<K extends ConnectorKind>(
  ctx: UserContext,
  kind: K,
): Promise<OpenConnection<K>> {
  const row = await ctx.db
    .selectFrom('connections')
    .selectAll()
    .where('accountId', '=', ctx.actor.id)
    .where('kind', '=', kind as ConnectorKind)
    .executeTakeFirst();
  if (!row) throw unauthorized('This connection has been deleted');
  return openConnection(ctx, row) as OpenConnection<K>;
}

export const requireConnection = async (db: Db, id: number): Promise<ConnectionRow> =>
  found(
    await db.selectFrom('connections').selectAll().where('id', '=', id).executeTakeFirst(),
    'Connection',
  );

/** Every change to a connection or its deliveries holds its row first, so that they take turns. */
export const lockConnection = (db: Db, id: number): Promise<ConnectionRow | undefined> =>
  db.selectFrom('connections').selectAll().where('id', '=', id).forNoKeyUpdate().executeTakeFirst();

export async function updateConnectionRow(
  db: Db,
  id: number,
  change: Updateable<Connections>,
): Promise<void> {
  await db.updateTable('connections').set(change).where('id', '=', id).execute();
}

export const serviceAccountOf = async (db: Db, { accountId }: ConnectionRow): Promise<User> =>
  found(await findUser(db, accountId), 'Service account');

/** Runs a job's work as the connection's service account. */
export async function asConnection<T>(
  ctx: Context,
  row: ConnectionRow,
  work: (ctx: UserContext, connection: OpenConnection) => Promise<T>,
): Promise<T> {
  const actor = { ...(await serviceAccountOf(ctx.db, row)), grantId: null };
  return actingAs(ctx, actor, (acting) => work(acting, openConnection(ctx, row)));
}

export async function presentConnection(
  ctx: UserContext,
  connectors: Connectors,
  id: number,
): Promise<Connection> {
  const { db, now } = ctx;
  const keys = db
    .selectFrom('apiKeys')
    .where('userId', '=', sql.ref<number>('connections.accountId'));
  const row = found(
    await db
      .selectFrom('connections')
      .innerJoin('customers', 'customers.id', 'customerId')
      .selectAll('connections')
      .select([
        'shortName as customerName',
        nameOfUser('connections.createdBy').as('creator'),
        nameOfUser('connections.certifiedBy').as('certifier'),
        nameOfUser('connections.authorizedBy').as('authorizer'),
        keys.select('expiresAt').orderBy('id', 'desc').offset(1).limit(1).as('oldKeyUntil'),
        sql<
          string | null
        >`(select max(created_at) from connection_calls where connection_id = connections.id)`.as(
          'lastCallAt',
        ),
      ])
      .where('connections.id', '=', id)
      .executeTakeFirst(),
    'Connection',
  );
  const account = await serviceAccountOf(db, row);
  const { settings, key } = openConnection(ctx, row);
  const { basePath, secretSettings = [] } = definitionOf(row.kind);
  return {
    ...row,
    isActive: isWorking(account),
    address: ctx.publicUrl + basePath,
    permissions: [...account.permissions],
    ipRanges: [...account.ipRanges],
    settings: Object.fromEntries(
      Object.entries(settings).filter(([name]) => !secretSettings.includes(name)),
    ),
    keyLastFour: key.slice(-4),
    oldKeyUntil: (row.oldKeyUntil ?? '') > now ? row.oldKeyUntil : null,
    certification: row.certifiedAt ? { by: row.certifier, at: row.certifiedAt } : null,
    standingAuthorization: row.authorizedAt ? { by: row.authorizer, at: row.authorizedAt } : null,
    sendsMessages: connectors[row.kind].outbound !== undefined,
    createdBy: row.creator,
    mayChange: mayAdminister(ctx.actor, account),
  };
}
