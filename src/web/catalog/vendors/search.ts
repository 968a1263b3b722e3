import * as z from 'zod';
import { PAGE_PARAMS, param } from '../../lib/search.ts';

const ids = param.many(z.string().regex(/^[1-9]\d{0,8}$/));

export const SuppliersSearch = z.object({
  ...PAGE_PARAMS,
  tab: param.one(z.enum(['suppliers', 'routes'])),
  keyword: param.text(),
  services: ids,
  vendors: ids,
});
export type SuppliersSearch = z.output<typeof SuppliersSearch>;
