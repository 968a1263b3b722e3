import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';
import { withdrawOldReports } from './runs.ts';
import { runSchedules, scheduleRoutes } from './schedules.ts';

export { reportTask } from './runs.ts';

export const analytics: Feature = {
  routes: [...routes, ...scheduleRoutes],
  workers: [withdrawOldReports, runSchedules],
};
