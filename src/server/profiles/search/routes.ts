import { offsetOf, paged } from '../../../contract/platform/paging.ts';
import { getNeighbors, listProfiles } from '../../../contract/profiles/search/list.ts';
import { listRecentlyViewed, searchProfiles } from '../../../contract/profiles/search/search.ts';
import { deleteView, listViews, saveView } from '../../../contract/profiles/search/views.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { requireProfile } from '../profiles/index.ts';
import { criteriaOf } from './criteria.ts';
import { choicesRoute } from './job-filters.ts';
import { pageOf } from './list-profiles.ts';
import { findIdsInOrder } from './ordering.ts';
import { quickSearch, recentlyViewed } from './quick-search.ts';
import { removeView, storeView, viewsOf } from './saved-views.ts';
import { termsOf } from './terms.ts';

export const routes: Route[] = [
  handleInSteps(listProfiles, async (caller, { query, headers }) => {
    const terms = await termsOf(caller, { query, headers });
    return caller.reading(async (ctx) => {
      const slice = { limit: query.PageSize, offset: offsetOf(query) };
      const { items, total } = await pageOf(ctx, await criteriaOf(ctx, query, terms), slice);
      return paged(query, items, total);
    });
  }),

  handleInSteps(getNeighbors, async (caller, { params, query, headers }) => {
    const terms = await termsOf(caller, { query, headers });
    return caller.reading(async (ctx) => {
      const slice = { limit: 1, afterId: params.id };
      const criteria = await criteriaOf(ctx, query, terms);
      const reversed = { ...criteria, Ascending: !criteria.Ascending };
      const [[previousId = null], [nextId = null]] = await Promise.all([
        findIdsInOrder(ctx.db, reversed, slice),
        findIdsInOrder(ctx.db, criteria, slice),
        requireProfile(ctx.db, params.id),
      ]);
      return { previousId, nextId };
    });
  }),

  handleInSteps(searchProfiles, async (caller, { query, headers }) => {
    const terms = await termsOf(caller, { query, headers });
    return caller.reading((ctx) => quickSearch(ctx, query, terms));
  }),

  handle(listRecentlyViewed, async (ctx, { query }) => ({
    items: await recentlyViewed(ctx, query['Filter.CustomerIds']),
  })),

  choicesRoute,
  handle(listViews, async (ctx) => ({ items: await viewsOf(ctx) })),
  handle(saveView, (ctx, { body }) => storeView(ctx, body)),
  handle(deleteView, (ctx, { params }) => removeView(ctx, params.id)),
];
