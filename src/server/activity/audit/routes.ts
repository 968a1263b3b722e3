import { listAuditEvents, MAX_AUDIT_EVENTS } from '../../../contract/activity/audit/audit.ts';
import { offsetOf, paged } from '../../../contract/platform/paging.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { countOf, eventsOf } from './events.ts';
import { conditionOf } from './filter.ts';

export const routes: Route[] = [
  handle(listAuditEvents, async (ctx, { query }) => {
    const where = await conditionOf(ctx, query);
    const count = await countOf(ctx, where);
    const [total, offset] = [Math.min(count, MAX_AUDIT_EVENTS), offsetOf(query)];
    const items = offset < total ? await eventsOf(ctx, where, offset, query.PageSize) : [];
    return { ...paged(query, items, total), hasMore: count > total };
  }),
];
