import type { Feature } from '../../platform/feature.ts';
import { createRoute } from './create.ts';
import { editRoutes } from './edit.ts';
import { userWorkers } from './later.ts';
import { lifecycleRoutes } from './lifecycle.ts';
import { listRoute } from './list.ts';
import { profileAccessRoutes } from './profile-access.ts';
import { readRoutes } from './read.ts';

export const users: Feature = {
  routes: [
    listRoute,
    createRoute,
    ...readRoutes,
    ...editRoutes,
    ...profileAccessRoutes,
    ...lifecycleRoutes,
  ],
  workers: userWorkers,
};
export {
  applyCustomers,
  applyDetails,
  applyPermissions,
  applyProfileAccess,
  suspendUser,
  unsuspendUser,
} from './changes.ts';
export { inheritedRanges } from './create.ts';
export { inviteLater, resumeInvitations, tellOktaLater } from './later.ts';
export { checkProfileAccess } from './profile-access.ts';
export {
  checkPermissions,
  checkRanges,
  requireAnAdministrator,
  requireGrantable,
} from './subject.ts';
