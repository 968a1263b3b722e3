import type { Feature } from '../../platform/feature.ts';
import type { Definitions } from './definition.ts';
import { fileWorkers } from './files.ts';
import { routesFor } from './routes.ts';
import { resumeMoved, stepWorker } from './worker.ts';

export type { ActingTask, FileTask, Outcome, Part, Reader } from './definition.ts';
export { fileIsGone, partsOf, withdrawFiles } from './files.ts';
export { findTask, type TaskRow } from './queries.ts';
export { addTask, startFirmTask, startTask } from './start.ts';

/** Long work in the background. Each kind is defined by the feature whose work it is. */
export const tasks = (definitions: Definitions): Feature => ({
  routes: routesFor(definitions),
  workers: [stepWorker(definitions), ...fileWorkers],
  upgrade: resumeMoved,
});
