import * as z from 'zod';
import { param } from '../../lib/search.ts';
import { DeliverySearch } from '../deliveries/search.ts';

export const ConnectionSearch = z.object({
  tab: z.enum(['calls', 'deliveries', 'groups', 'users']).optional().catch(undefined),
  answer: param.many(z.enum(['Answered', 'Refused'])),
  ...DeliverySearch.shape,
});
export type ConnectionSearch = z.output<typeof ConnectionSearch>;
