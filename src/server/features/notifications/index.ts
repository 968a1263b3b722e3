import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';
import { workers } from './workers.ts';

export const notifications: Feature = { routes, workers };
