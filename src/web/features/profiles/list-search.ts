import * as z from 'zod';
import { ProfileSort } from '../../../contract/profiles/list.ts';
import { ProfileStatus } from '../../../contract/profiles/profile.ts';
import { PAGE_PARAMS, param } from '../../lib/search.ts';

/** The list's state, as the address holds it. */
export const ListSearch = z.object({
  ...PAGE_PARAMS,
  keyword: param.text(),
  status: param.many(ProfileStatus),
  sort: param.one(ProfileSort),
  ascending: param.flag(),
});
export type ListSearch = z.output<typeof ListSearch>;
