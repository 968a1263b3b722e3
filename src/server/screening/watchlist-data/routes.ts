import {
  isStateList,
  type ListId,
  PublishedListId,
} from '../../../contract/catalog/services/catalog.ts';
import {
  inspectStateList,
  uploadStateList,
} from '../../../contract/screening/watchlist-data/state-lists.ts';
import {
  fetchWatchlist,
  listWatchlists,
  uploadWatchlist,
  type Watchlist,
} from '../../../contract/screening/watchlist-data/watchlists.ts';
import type { Context } from '../../platform/context.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { aboutList } from './about-lists.ts';
import { loadFiles, loadFromPublisher } from './load.ts';
import { inspectOffLoop } from './off-loop.ts';
import { listsInUse, listStatus, mappingOf } from './queries.ts';

const EDITIONS_SHOWN = 6;

async function presentList({ db, now, adapters }: Context, id: ListId): Promise<Watchlist> {
  const held = await listStatus(db, id, now);
  const editions = await db
    .selectFrom('watchlistEditions')
    .selectAll()
    .where('list', '=', id)
    .orderBy('id', 'desc')
    .limit(EDITIONS_SHOWN)
    .execute();
  const schedule = held.isFollowed ? 'Scheduled' : 'NotStarted';
  const updates = adapters.publisher && !isStateList(id) ? schedule : 'Off';
  const service = await db
    .selectFrom('services')
    .select('serviceNumber')
    .where('watchlist', '=', id)
    .executeTakeFirst();
  const { publisher } = aboutList(id);
  return { ...held, publisher, serviceNumber: service?.serviceNumber ?? null, editions, updates };
}

export const routes: Route[] = [
  handle(listWatchlists, async (ctx) => {
    const items: Watchlist[] = [];
    const ids = new Set([...PublishedListId.options, ...(await listsInUse(ctx.db))]);
    for (const id of ids) items.push(await presentList(ctx, id));
    return { items };
  }),

  handleInSteps(uploadWatchlist, (caller, { params, body, file }) =>
    loadFiles(caller, params.id, [file], { ...body, source: 'Upload' }),
  ),

  handleInSteps(inspectStateList, async (caller, { params, file }) =>
    inspectOffLoop(file, await caller.transaction(({ db }) => mappingOf(db, params.id))),
  ),

  handleInSteps(uploadStateList, (caller, { params, body, file }) => {
    const { publishedOn, allowSmaller, allowOlder, ...mapping } = body;
    const provenance = { publishedOn, allowSmaller, allowOlder, mapping };
    return loadFiles(caller, params.id, [file], { ...provenance, source: 'Upload' });
  }),

  handleInSteps(fetchWatchlist, (caller, { params }) => loadFromPublisher(caller, params.id)),
];
