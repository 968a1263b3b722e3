// What Greenhouse and Ashby have in common. Each of their connectors only translates it.

import type { Feature } from '../../platform/feature.ts';
import { deletionWorkers } from './tell.ts';

export { choicesOf } from './choices.ts';
export {
  checkHiringSettings,
  headersWith,
  type HiringConnection,
  KEYED_JSON,
  messageOf,
} from './connection.ts';
export type { Asked } from './person.ts';
export { cancelRequest, startRequest } from './start.ts';
export { type HiringRequest, requireRequest, type Status, statusOf } from './status.ts';
export { statusUpdates } from './tell.ts';

export const hiring: Feature = { routes: [], workers: deletionWorkers };
