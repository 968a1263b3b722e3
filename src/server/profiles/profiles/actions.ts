import { isPermitted } from '../../../contract/platform/endpoint.ts';
import { type Profile, ProfileAction } from '../../../contract/profiles/profiles/profile.ts';
import type { Actor } from '../../platform/context.ts';
import { DISPOSED } from '../../platform/crypto/profile-keys.ts';
import { conflict, forbidden } from '../../platform/problems.ts';
import { HELD, type ProfileState, type Rule, RULES } from './action-rules.ts';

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

/** Gives what keeps the asker from each rule's action on this profile. */
function obstaclesOn(
  profile: ProfileState,
  { actor, now }: Asker,
): (rule: Rule) => Obstacle | null {
  if (profile.disposedAt) return () => ({ reason: DISPOSED, code: 'WrongState' });
  const { stored } = profile;
  const seesResults = actor.permissions.includes('Orders.View');
  const isLocked = (lockHolderOf(profile, now) ?? actor.id) !== actor.id;
  return (rule) => {
    const reason =
      stored && !rule.whenStored
        ? 'A stored profile is read-only'
        : rule.obstacle?.(profile, seesResults);
    if (reason) return { reason, code: 'WrongState' };
    return isLocked && !rule.whenLocked
      ? { reason: 'Another user is editing this profile', code: 'Locked' }
      : null;
  };
}

type ActionRule = Rule & { readonly action: ProfileAction };

/** All of one shape, which a list reads some hundreds of times. */
const ACTION_RULES = ProfileAction.options.map((action): ActionRule => {
  const { access, obstacle, whenStored, whenLocked } = RULES[action];
  return { action, access, obstacle, whenStored, whenLocked };
});

let last: { readonly actor: Asker['actor']; readonly rules: ActionRule[] } | undefined;

/** Worked out once for all the rows of a list. An actor lasts for one call. */
function permittedTo(actor: Asker['actor']): ActionRule[] {
  if (last?.actor !== actor)
    last = { actor, rules: ACTION_RULES.filter(({ access }) => isPermitted(access, actor)) };
  return last.rules;
}

export function allowedActionsOf(profile: ProfileState, asker: Asker): ProfileAction[] {
  const obstacleTo = obstaclesOn(profile, asker);
  const allowed: ProfileAction[] = [];
  for (const rule of permittedTo(asker.actor)) if (!obstacleTo(rule)) allowed.push(rule.action);
  return allowed;
}

export function blockedActionsOf(profile: ProfileState, asker: Asker): Profile['blockedActions'] {
  const blocked: Profile['blockedActions'] = {};
  const obstacleTo = obstaclesOn(profile, asker);
  for (const rule of permittedTo(asker.actor)) {
    const obstacle = obstacleTo(rule);
    if (obstacle) blocked[rule.action] = obstacle.reason;
  }
  return blocked;
}

export function requireAction(action: ProfileAction, profile: ProfileState, asker: Asker): void {
  if (!isPermitted(RULES[action].access, asker.actor)) throw forbidden();
  const obstacle = obstaclesOn(profile, asker)(RULES[action]);
  if (obstacle) throw conflict(obstacle.reason, obstacle.code);
}

/** For whatever would destroy a part of a profile. */
export function requireNoHold({ isHeld }: Pick<ProfileState, 'isHeld'>): void {
  if (isHeld) throw conflict(HELD);
}
