import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';
import { runWorkers } from './runs.ts';
import { runSchedules, scheduleRoutes } from './schedules.ts';

export const reports: Feature = {
  routes: [...routes, ...scheduleRoutes],
  workers: [...runWorkers, runSchedules],
};
