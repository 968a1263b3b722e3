import type { Feature } from '../../platform/feature.ts';
import { createRoute } from './create.ts';
import { editRoutes } from './edit.ts';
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
};
export { checkPermissions, checkRanges, requireGrantable } from './subject.ts';
