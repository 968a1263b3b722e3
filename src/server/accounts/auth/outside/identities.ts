import type { Selectable } from 'kysely';
import type { Context } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import type { OutsideIdentities } from '../../../platform/db/schema.gen.ts';
import { conflict } from '../../../platform/problems.ts';
import { auditUser, findUser, type User } from '../../user-directory/index.ts';
import { hasPassword } from '../passwords.ts';

/** Who a provider says that someone is. An email address is never part of it. */
export interface Identity {
  readonly issuer: string;
  readonly subject: string;
}

export const identitiesOf = (db: Db, userId: number): Promise<Selectable<OutsideIdentities>[]> =>
  db
    .selectFrom('outsideIdentities')
    .selectAll()
    .where('userId', '=', userId)
    .orderBy('id')
    .execute();

export const findUserByIdentity = (
  db: Db,
  { issuer, subject }: Identity,
): Promise<User | undefined> =>
  findUser(
    db,
    db
      .selectFrom('outsideIdentities')
      .select('userId')
      .where((row) => row.and({ issuer, subject }))
      .$asScalar(),
  );

/** False for someone who never accepted their invitation. */
export async function hasAWayIn(db: Db, userId: number): Promise<boolean> {
  const { lastSignedInAt } = await db
    .selectFrom('users')
    .select('lastSignedInAt')
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  return lastSignedInAt !== null || hasPassword(db, userId);
}

export async function linkIdentity(
  ctx: Context,
  user: User,
  identity: Identity,
  provider: { name: string; accountUrl: string | null },
): Promise<void> {
  // An organization's provider stands in for the second factor, and a researcher's must be ours.
  if (user.role === 'OutsideResearcher')
    throw conflict('An outside researcher signs in with a password and a code');
  const { name: providerName, accountUrl } = provider;
  const holder = await findUserByIdentity(ctx.db, identity);
  if (holder?.id === user.id) return;
  if (holder) throw conflict(`This ${providerName} account is linked to another user`);
  const linked = await ctx.db
    .insertInto('outsideIdentities')
    .values({ ...identity, userId: user.id, providerName, accountUrl, linkedAt: ctx.now })
    .onConflict((clash) => clash.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!linked) throw conflict(`Another ${providerName} account is linked to this user already`);
  await auditUser(ctx, 'user.identity-linked', user, { issuer: identity.issuer });
}
