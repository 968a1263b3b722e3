import * as z from 'zod';
import { MarginGroup } from '../../../contract/platform/choices.ts';
import { PAGE_PARAMS, param, PERIOD_PARAMS } from '../../lib/search.ts';

export const MarginsSearch = z.object({
  ...PAGE_PARAMS,
  ...PERIOD_PARAMS,
  tab: param.one(z.enum(['margins', 'bills'])),
  by: param.one(MarginGroup),
});
export type MarginsSearch = z.output<typeof MarginsSearch>;
