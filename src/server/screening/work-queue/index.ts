import type { Feature } from '../../platform/feature.ts';
import { batchRoutes } from './batches.ts';
import { identityRoute } from './correct-identity.ts';
import { escalateOverdue } from './escalate.ts';
import { remindOfNotices } from './notice-reminder.ts';
import { reviewRoutes } from './review-routes.ts';
import { routes } from './routes.ts';

export { propose as proposeAmendment } from './amendments.ts';
export {
  loadOrderContext,
  type OrderContext,
  SealedNote,
  serviceOf,
  type OrderService,
} from './order-context.ts';
export { requireQueueItem } from './queue.ts';
export { approve, sendBack } from './review.ts';
export { SealedSlip, type Slip, storeSlip, writeSlip } from './slip.ts';
export { staffWith } from './staff.ts';
export {
  enterResult,
  isSampled,
  recordWork,
  settleEntries,
  submitEntry,
  requireSoundEntry,
} from './submit.ts';
export {
  delayVendorOrder,
  creditLateAnswer,
  endVendorOrder,
  requireNearDate,
  openAttemptIn,
  openVendorOrder,
  tellOfWithdrawal,
  type VendorOrderRow,
  replyOf,
  ENDINGS,
  routeOnward,
  SealedReply,
  enqueueWithdrawal,
} from './vendor-order.ts';
export { finish, take, assign, requireWork } from './work.ts';

export const workQueue: Feature = {
  routes: [...routes, ...batchRoutes, ...reviewRoutes, identityRoute],
  workers: [escalateOverdue, remindOfNotices],
};
export { recordFault } from './answers.ts';
export { eachOrder } from './batches.ts';
export { whyNoRoom } from './room.ts';
export {
  type AttemptRow,
  holdOrderFile,
  type OrderFile,
  orderFileOf,
  orderFileOfAttempt,
} from './order-file.ts';
