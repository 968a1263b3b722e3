import * as z from 'zod';
import { PAGE_PARAMS, param, PERIOD_PARAMS } from '../../lib/search.ts';

const ids = param.many(z.string().regex(/^[1-9]\d{0,8}$/));

export const SuppliersSearch = z.object({
  ...PAGE_PARAMS,
  ...PERIOD_PARAMS,
  tab: param.one(z.enum(['suppliers', 'routes', 'scorecards'])),
  keyword: param.text(),
  services: ids,
  vendors: ids,
});
export type SuppliersSearch = z.output<typeof SuppliersSearch>;
