import type { Feature } from '../../platform/feature.ts';
import { fileRoutes } from './file-requests.ts';
import { resultRoutes } from './result-routes.ts';
import { visitRoutes } from './visit-routes.ts';

export { askForFile } from './file-requests.ts';

export const applicantSite: Feature = { routes: [...visitRoutes, ...resultRoutes, ...fileRoutes] };
