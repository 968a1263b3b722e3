import * as z from 'zod';
import { getQueueChoices, getWorkOrder, QueueView } from '../../../contract/fulfilment.ts';
import { type ApiQuery, apiQuery } from '../../lib/queries.ts';
import { PAGE_PARAMS, param } from '../../lib/search.ts';

export const QueueSearch = z.object({
  ...PAGE_PARAMS,
  view: param.one(QueueView),
  keyword: param.text(),
  services: param.many(z.string().regex(/^[1-9]\d{0,8}$/)),
  researchers: param.many(z.string().regex(/^[1-9]\d{0,8}$/)),
});
export type QueueSearch = z.output<typeof QueueSearch>;

export const workOrderQuery = (id: number): ApiQuery<typeof getWorkOrder> =>
  apiQuery(getWorkOrder, { params: { id } });

export const choicesQuery = apiQuery(getQueueChoices, {});
