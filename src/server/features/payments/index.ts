import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';
import { settlePayments } from './settle.ts';

export { amountDue, invoiceAtTransmit, requirePaid } from './at-transmit.ts';
export { payByCard } from './pay.ts';

export const payments: Feature = { routes, workers: [settlePayments] };
