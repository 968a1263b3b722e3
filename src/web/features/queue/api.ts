import * as z from 'zod';
import { getWorkOrder, QueueView } from '../../../contract/fulfilment.ts';
import { type ApiQuery, apiQuery } from '../../lib/queries.ts';
import { PAGE_PARAMS, param } from '../../lib/search.ts';

export const QueueSearch = z.object({
  ...PAGE_PARAMS,
  view: param.one(QueueView),
  keyword: param.text(),
});
export type QueueSearch = z.output<typeof QueueSearch>;

export const workOrderQuery = (id: number): ApiQuery<typeof getWorkOrder> =>
  apiQuery(getWorkOrder, { params: { id } });
