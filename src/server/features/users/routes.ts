import { getMe, getMyPermissions } from '../../../contract/identity.ts';
import { ROLE_NUMBERS } from '../../../contract/permissions.ts';
import { handle, type Route } from '../../platform/http/route.ts';

export const routes: Route[] = [
  handle(getMe, async ({ actor, db }) => {
    const reachable = await db.selectFrom('customers').select('id').orderBy('id').execute();
    return {
      ...actor,
      name: `${actor.firstName} ${actor.lastName}`,
      preferred_username: actor.login,
      cp_role: ROLE_NUMBERS[actor.role],
      customerIds: reachable.map(({ id }) => id),
      permissions: [...actor.permissions],
    };
  }),

  handle(getMyPermissions, async ({ actor }) => ({ items: [...actor.permissions] })),
];
