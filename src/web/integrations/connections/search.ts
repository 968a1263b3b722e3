import * as z from 'zod';
import { DeliveryState } from '../../../contract/platform/choices.ts';
import { PAGE_PARAMS, param } from '../../lib/search.ts';

export const ConnectionSearch = z.object({
  tab: z.enum(['calls', 'deliveries', 'groups', 'users']).optional().catch(undefined),
  answer: param.many(z.enum(['Answered', 'Refused'])),
  state: param.many(DeliveryState),
  ...PAGE_PARAMS,
});
export type ConnectionSearch = z.output<typeof ConnectionSearch>;
