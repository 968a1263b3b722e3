import { type Access, isPermitted } from '../../../contract/endpoint.ts';
import { printProfile, transmitProfile } from '../../../contract/profiles/actions.ts';
import { ProfileAction, type ProfileStatus } from '../../../contract/profiles/profile.ts';
import type { Actor } from '../../platform/context.ts';
import { conflict, forbidden } from '../../platform/problems.ts';

export interface ProfileState {
  readonly status: ProfileStatus;
  readonly stored: boolean;
  readonly ordersCount: number;
  readonly completedOrdersCount: number;
}

type Holder = Pick<Actor, 'role' | 'permissions'>;

interface Rule {
  readonly access: Access;
  /** Why the action cannot be taken in this state, or null if it can. */
  readonly obstacle: (profile: ProfileState) => string | null;
}

const isDraftStyle = ({ status }: ProfileState): boolean =>
  status === 'Draft' || status === 'Invite';

/** The one table from which both `allowedActions` and the server's refusals come. */
const RULES: Record<ProfileAction, Rule> = {
  Order: {
    access: 'Profiles.Edit',
    obstacle: (profile) =>
      isDraftStyle(profile) ? null : 'Services can be changed only on a draft',
  },
  Transmit: {
    access: transmitProfile.access,
    obstacle(profile) {
      if (!isDraftStyle(profile)) return 'Only a draft can be transmitted';
      const hasDraftOrders = profile.ordersCount > profile.completedOrdersCount;
      return hasDraftOrders ? null : 'This profile has no orders. Add a service first';
    },
  },
  Print: { access: printProfile.access, obstacle: () => null },
};

export function actionsFor(
  profile: ProfileState,
  user: Holder,
): { allowedActions: ProfileAction[]; blockedActions: Partial<Record<ProfileAction, string>> } {
  const allowedActions: ProfileAction[] = [];
  const blockedActions: Partial<Record<ProfileAction, string>> = {};
  for (const action of ProfileAction.options) {
    if (!isPermitted(RULES[action].access, user)) continue;
    const obstacle = RULES[action].obstacle(profile);
    if (obstacle) blockedActions[action] = obstacle;
    else allowedActions.push(action);
  }
  return { allowedActions, blockedActions };
}

export function requireAction(action: ProfileAction, profile: ProfileState, user: Holder): void {
  if (!isPermitted(RULES[action].access, user)) throw forbidden();
  const obstacle = RULES[action].obstacle(profile);
  if (obstacle) throw conflict(obstacle);
}
