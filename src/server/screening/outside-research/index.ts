import type { Feature } from '../../platform/feature.ts';
import { mailWorkLists } from './daily-mail.ts';
import { routes } from './routes.ts';

export { handIn } from './answer.ts';
export { assignedOrders } from './assigned.ts';

export const outsideResearch: Feature = { routes, workers: [mailWorkLists] };
