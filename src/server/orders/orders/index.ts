import type { Feature } from '../../platform/feature.ts';
import { alertRoutes } from './alert-routes.ts';
import { bulkRoutes } from './bulk-routes.ts';
import { feeRoutes } from './fee-routes.ts';
import { noteRoutes } from './note-routes.ts';
import { routes } from './routes.ts';
import { streamlineRoutes } from './streamline/routes.ts';

export { addPresetPackage } from './preset-package.ts';
export { addServicesToNew } from './add-services-to-new.ts';
export { addOrderTo, addServicesTo, forbidContact } from './add-services.ts';
export {
  type Basket,
  type BasketItem,
  type BasketOrder,
  HAS_UNANSWERED_FEE,
  isDropping,
  isOpen,
  loadBasket,
  type OrderRow,
  profileOfOrder,
  requireOrder,
  requireOrderOf,
  requireProfileWithBasket,
  isDraft,
} from './basket.ts';
export {
  completeOrder,
  completeProfile,
  type DecidedResult,
  insertResult,
  replaceResult,
  requireFeesAnswered,
  requireOrderToChange,
  type Result,
  setOrderStatus,
  beginningOrders,
} from './complete-order.ts';
export { copyServices } from './copy-services.ts';
export { cautionsOf, changedDetails, retransmit } from './corrections.ts';
export { addFee, hasUnansweredFee } from './fees.ts';
export { addFollowUp } from './follow-up.ts';
export { addNote, NO_CONTACT_ALLOWED, notesOf, setAlert } from './notes.ts';
export { checkedFields, jurisdictionOf } from './order-fields.ts';
export {
  requireVisibleOrder,
  seesOrder,
  seesOtherNames,
  visibleResult,
  visibleBasket,
} from './other-names.ts';
export { progressOf, recordProgress, sumOfOutcomes } from './progress.ts';
export { quoteFor } from './quote.ts';
export { readOrdersAhead, resultsOf } from './results.ts';
export {
  openFields,
  SealedFields,
  SealedReason,
  SealedResult,
  SealedSubject,
  openAlias,
  openValues,
} from './sealed.ts';
export { orderSuggested } from './streamline/routes.ts';
export { lastCertifiedSubject, transmissionsOf, transmittedSubject } from './certified-subject.ts';
export { transmitOrders } from './transmissions.ts';
export { archiveOrders, cancelOrders, dropDrafts, unarchiveOrders } from './with-profile.ts';

export const orders: Feature = {
  routes: [
    ...routes,
    ...noteRoutes,
    ...alertRoutes,
    ...feeRoutes,
    ...streamlineRoutes,
    ...bulkRoutes,
  ],
};
export { addAutomaticOrder, courtSearchIn, expectNoSooner } from './automatic-orders.ts';
export {
  WHOLE_RESULT,
  hideFromRecruiters,
  hiddenPlacesFor,
  withoutHidden,
} from './hidden-results.ts';
export { followTrace } from './trace/follow-trace.ts';
export { describeGap, type Gap, gapsIn, hasGaps } from './trace/gaps.ts';
export { collectionsOf, collectionStageOn, SealedSite } from './collections.ts';
export { composeCustodyForm } from './custody-form.ts';
export { sum } from './prices.ts';
export { daysLateOn, FIRST_PROMISE } from './promise.ts';
export { quotedTraceLimit } from './trace/limit.ts';
