import { isPermitted } from '../../../contract/platform/endpoint.ts';
import type { Actor, Context } from '../../platform/context.ts';
import { forbidden, Refusal } from '../../platform/problems.ts';
import { actingAs } from '../../platform/user-scope.ts';
import { findUser, isWithinRanges, isWorking, mayImpersonate } from '../user-directory/index.ts';
import type { TaskDefinition } from './definition.ts';
import type { TaskRow } from './queries.ts';

const NO_LONGER = 'Whoever asked for this is no longer allowed to do it';

/** The asker as they stand now, if they may still do the task. Null for the firm's own task. */
export async function requireAsker(
  { db, now }: Context,
  { access }: TaskDefinition,
  { userId, impersonatorId, ipAddress }: TaskRow,
): Promise<Actor | null> {
  if (userId === null) return null;
  const user = await findUser(db, userId);
  const signedIn = impersonatorId === null ? user : await findUser(db, impersonatorId);
  if (!user || !signedIn || !isWorking(signedIn) || !isPermitted(access, user))
    throw forbidden(NO_LONGER);
  if (ipAddress !== null && !isWithinRanges(ipAddress, signedIn.ipRanges))
    throw forbidden(NO_LONGER);
  if (signedIn === user) return { ...user, grantId: null };
  if (!mayImpersonate(signedIn, user)) throw forbidden(NO_LONGER);
  const name = `${signedIn.firstName} ${signedIn.lastName}`;
  return { ...user, grantId: null, impersonator: { id: signedIn.id, name, until: now } };
}

/** Runs work with the asker's scope, and from the address at which they asked. */
export function asAsker<T>(
  ctx: Context,
  { ipAddress }: TaskRow,
  actor: Actor,
  work: (ctx: Context<Actor>) => Promise<T>,
): Promise<T> {
  return actingAs({ ...ctx, client: { ip: ipAddress, host: null } }, actor, work);
}

export function rightsOf({ role, permissions, customerIds, sees, siteIds }: Actor): string[] {
  const sights = sees === 'Sites' ? siteIds.map((id) => `sees site ${id}`) : [`sees ${sees}`];
  return [role, ...permissions, ...customerIds.map((id) => `customer ${id}`), ...sights];
}

/** A file shows all that its asker could see when it was made, which may be more than they can now. */
export function requireRights(actor: Actor, { rights }: TaskRow): void {
  const held = new Set(rightsOf(actor));
  const isHeld = (right: string): boolean =>
    held.has(right) || (right.startsWith('sees ') && actor.sees === 'All');
  if (!rights.every(isHeld))
    throw new Refusal(
      410,
      'FileGone',
      'Your access has been narrowed since you asked for this file. Make it again',
    );
}
