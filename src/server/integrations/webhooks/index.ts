import { WEBHOOK_MESSAGES } from '../../../contract/integrations/webhooks/payloads.ts';
import type { Feature } from '../../platform/feature.ts';
import { forgetOldDeliveries } from './deliveries.ts';
import { feed, recordWorker } from './record.ts';
import { routes } from './routes.ts';
import { sendWorkers } from './send.ts';

export { insertWebhook } from './queries.ts';
export { recordEvents } from './record.ts';

export const webhooks: Feature = {
  routes,
  feed,
  messages: WEBHOOK_MESSAGES,
  workers: [recordWorker, ...sendWorkers, forgetOldDeliveries],
};
