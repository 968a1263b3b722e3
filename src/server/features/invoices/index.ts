import type { Feature } from '../../platform/feature.ts';
import { chargeWorkers } from './charges.ts';
import { operationsRoutes } from './operations-routes.ts';
import { routes } from './routes.ts';
import { scheduledRun } from './runs.ts';

export { addCharge, updateCharges } from './charges.ts';
export { issueInvoice } from './issue.ts';
export { lockAccount, paysAtTransmit } from './terms.ts';
export { addTransaction, findOpenPayment, requireInvoiceToChange } from './transactions.ts';

export const invoices: Feature = {
  routes: [...routes, ...operationsRoutes],
  workers: [...chargeWorkers, scheduledRun],
};
