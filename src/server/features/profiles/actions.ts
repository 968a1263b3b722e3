import { isPermitted } from '../../../contract/endpoint.ts';
import { ProfileAction } from '../../../contract/profiles/profile.ts';
import type { Actor } from '../../platform/context.ts';
import { DISPOSED } from '../../platform/crypto/profile-keys.ts';
import { conflict, forbidden } from '../../platform/problems.ts';
import { HELD, type ProfileState, RULES } from './action-rules.ts';

/** Who asks, and when. A user's context is one. */
export interface Asker {
  readonly actor: Pick<Actor, 'id' | 'role' | 'permissions'>;
  readonly now: string;
}

/** The user whose lease on a profile has not yet run out, if there is one. */
export function lockHolderOf(
  { lockedBy, lockedUntil }: Pick<ProfileState, 'lockedBy' | 'lockedUntil'>,
  now: string,
): number | null {
  return lockedUntil !== null && Date.parse(lockedUntil) > Date.parse(now) ? lockedBy : null;
}

interface Obstacle {
  readonly reason: string;
  readonly code: 'WrongState' | 'Locked';
}

function obstacleTo(action: ProfileAction, profile: ProfileState, asker: Asker): Obstacle | null {
  if (profile.disposedAt) return { reason: DISPOSED, code: 'WrongState' };
  const { obstacle, whenStored, whenLocked } = RULES[action];
  const seesResults = asker.actor.permissions.includes('Orders.View');
  const reason =
    profile.stored && !whenStored
      ? 'A stored profile is read-only'
      : obstacle?.(profile, seesResults);
  if (reason) return { reason, code: 'WrongState' };
  const holder = lockHolderOf(profile, asker.now);
  if (whenLocked || holder === null || holder === asker.actor.id) return null;
  return { reason: 'Another user is editing this profile', code: 'Locked' };
}

const permitted = new WeakMap<Asker['actor'], ProfileAction[]>();

/** Worked out once for all the rows of a list. An actor lasts for one call. */
function permittedTo(actor: Asker['actor']): ProfileAction[] {
  const actions =
    permitted.get(actor) ??
    ProfileAction.options.filter((action) => isPermitted(RULES[action].access, actor));
  permitted.set(actor, actions);
  return actions;
}

export function actionsFor(
  profile: ProfileState,
  asker: Asker,
): { allowedActions: ProfileAction[]; blockedActions: Partial<Record<ProfileAction, string>> } {
  const allowedActions: ProfileAction[] = [];
  const blockedActions: Partial<Record<ProfileAction, string>> = {};
  for (const action of permittedTo(asker.actor)) {
    const obstacle = obstacleTo(action, profile, asker);
    if (obstacle) blockedActions[action] = obstacle.reason;
    else allowedActions.push(action);
  }
  return { allowedActions, blockedActions };
}

export function requireAction(action: ProfileAction, profile: ProfileState, asker: Asker): void {
  if (!isPermitted(RULES[action].access, asker.actor)) throw forbidden();
  const obstacle = obstacleTo(action, profile, asker);
  if (obstacle) throw conflict(obstacle.reason, obstacle.code);
}

/** For whatever would destroy a part of a profile. */
export function requireNoHold({ isHeld }: Pick<ProfileState, 'isHeld'>): void {
  if (isHeld) throw conflict(HELD);
}
