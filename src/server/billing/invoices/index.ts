import type { Feature } from '../../platform/feature.ts';
import { chargeWorkers } from './charges.ts';
import { exportRoutes } from './export.ts';
import { operationsRoutes } from './operations-routes.ts';
import { routes } from './routes.ts';
import { scheduledRun } from './runs.ts';

export { recordByHand, reverseByHand } from './by-hand.ts';
export { addCharge, UNCREDITED_CENTS, updateCharges } from './charges.ts';
export { REFUNDED_CENTS } from './detail.ts';
export { invoiceExportTask } from './export.ts';
export { issueInvoice } from './issue.ts';
export { lockAccount, paysAtTransmit } from './terms.ts';
export {
  addRefund,
  addReversal,
  addTransaction,
  findOpenPayment,
  IS_REVERSED,
  requireInvoiceToChange,
  requireKnownBalance,
} from './transactions.ts';

export const invoices: Feature = {
  routes: [...routes, ...exportRoutes, ...operationsRoutes],
  workers: [...chargeWorkers, scheduledRun],
};
