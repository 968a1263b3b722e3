import * as z from 'zod';
import { CheckKind } from '../../catalog/services/check-kinds.ts';
import { EnteredCourtSearch } from '../../orders/checks/court.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Id } from '../../platform/fields.ts';
import { BulkOutcomes } from '../../profiles/profiles/bulk.ts';
import { REVIEWERS } from './work-queue.ts';

const PATH = '/gateway-api/v1/operations/order-batches';

export const BATCH_LIMIT = 200;

/** Other kinds have more to say than that nothing was found. */
export const CLEARED_IN_BATCHES: readonly CheckKind[] = ['Court', 'Database', 'Registry'];

const orderIds = z.array(Id).min(1).max(BATCH_LIMIT, `Choose at most ${BATCH_LIMIT} orders`);

export const takeOrders = endpoint({
  method: 'PUT',
  path: `${PATH}/take`,
  summary: 'Take several orders',
  access: 'Operations.Fulfil',
  body: z.object({ orderIds }),
  response: BulkOutcomes,
});

export const assignOrders = endpoint({
  method: 'PUT',
  path: `${PATH}/assign`,
  summary: 'Give several orders to a researcher, or with null return them to the queue',
  access: REVIEWERS,
  body: z.object({ orderIds, assigneeId: Id.nullable() }),
  response: BulkOutcomes,
});

export const sendOrders = endpoint({
  method: 'PUT',
  path: `${PATH}/send`,
  summary: 'Send several orders to a supplier, whoever has them now',
  access: REVIEWERS,
  body: z.object({ orderIds, vendorId: Id }),
  response: BulkOutcomes,
});

export const clearOrders = endpoint({
  method: 'PUT',
  path: `${PATH}/clear`,
  summary: 'Record that several searches found nothing. One that needs a closer look is refused',
  access: 'Operations.Fulfil',
  body: z.object({
    orderIds,
    court: EnteredCourtSearch.shape.court,
    yearsSearched: EnteredCourtSearch.shape.yearsSearched,
    isSearched: z.boolean().refine(Boolean, 'Tick the box to confirm'),
  }),
  response: BulkOutcomes,
});

export const printCourtList = endpoint({
  method: 'GET',
  path: `${PATH}/court-list`,
  summary:
    'Open orders by place, as a PDF to take to the court. Birth dates show as far as permitted. Audited',
  access: 'Operations.Fulfil',
  query: z.object({ orderIds }),
  download: true,
});
