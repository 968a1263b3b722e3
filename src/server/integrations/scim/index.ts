import type { Connector } from '../connections/index.ts';
import { directoryRoutes } from './admin-routes.ts';
import { catchUpHourly } from './catch-up.ts';
import { SCIM_DIALECT } from './dialect.ts';
import { discoveryRoutes } from './discovery.ts';
import { scimGroupRoutes } from './group-routes.ts';
import { scimUserRoutes } from './user-routes.ts';

export { changing } from './directory.ts';
export { editsOfResource } from './edits.ts';
export { insertGroup } from './groups.ts';
export { addPerson } from './provision.ts';

export const scim: Connector<'Scim'> = {
  inbound: { ...SCIM_DIALECT, routes: [...discoveryRoutes, ...scimUserRoutes, ...scimGroupRoutes] },
  routes: directoryRoutes,
  workers: [catchUpHourly],
};
