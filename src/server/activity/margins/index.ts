import type { Feature } from '../../platform/feature.ts';
import { marginRoutes } from './margins.ts';
import { scorecardRoutes } from './scorecards.ts';

export const margins: Feature = { routes: [...marginRoutes, ...scorecardRoutes] };
