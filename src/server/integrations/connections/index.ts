import { ConnectorKind, definitionOf } from '../../../contract/integrations/connectors.ts';
import type { Feature } from '../../platform/feature.ts';
import type { Connectors } from './connector.ts';
import { feedOf, feedWorker } from './follow.ts';
import { trimLogs } from './logs.ts';
import { connectionRoutes } from './routes.ts';
import { deliveryWorkers } from './send.ts';

export { cancelIfAllowed } from './cancel.ts';
export { auditConnection, changeOwnSettings } from './change.ts';
export {
  type Connector,
  type Connectors,
  type DueNotice,
  type Notice,
  type OpenConnection,
  type Outbound,
  serve,
} from './connector.ts';
export { followProfile, queueNotices } from './follow.ts';
export { logCall } from './logs.ts';

export const connections = (connectors: Connectors): Feature => ({
  routes: [
    ...connectionRoutes(connectors),
    ...Object.values(connectors).flatMap(({ routes = [] }) => routes),
  ],
  foreignApis: ConnectorKind.options.flatMap((kind) => {
    const { inbound } = connectors[kind];
    return inbound ? { ...inbound, serviceKind: kind, prefix: definitionOf(kind).basePath } : [];
  }),
  feed: feedOf(connectors),
  workers: [
    feedWorker(connectors),
    ...deliveryWorkers(connectors),
    trimLogs,
    ...Object.values(connectors).flatMap(({ workers = [] }) => workers),
  ],
});
export {
  asConnection,
  type ConnectionRow,
  lockConnection,
  requireConnection,
  serviceAccountOf,
  updateConnectionRow,
} from './queries.ts';
