import type { Selectable } from 'kysely';
import { ListId, PublishedListId } from '../../../contract/catalog/services/catalog.ts';
import { ListMapping } from '../../../contract/screening/watchlist-data/state-lists.ts';
import {
  type ListState,
  STANDARD_LISTS,
} from '../../../contract/screening/watchlist-data/watchlists.ts';
import { addDays } from '../../platform/clock.ts';
import type { Db } from '../../platform/db/database.ts';
import type { WatchlistEditions, Watchlists } from '../../platform/db/schema.gen.ts';
import { aboutList } from './about-lists.ts';

export type ListEdition = Selectable<WatchlistEditions>;

interface ListStatus extends Pick<Selectable<Watchlists>, 'isFollowed' | 'failedAt' | 'failure'> {
  readonly id: ListId;
  readonly name: string;
  readonly state: ListState;
  readonly edition: ListEdition | null;
  /** Null for a list that is missing, and for the demo's sample, which never goes stale. */
  readonly usableThrough: string | null;
}

export const requireEdition = (db: Db, id: number): Promise<ListEdition> =>
  db.selectFrom('watchlistEditions').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

export async function listStatus(db: Db, id: ListId, now: string): Promise<ListStatus> {
  const { name, usableDays } = aboutList(id);
  const { editionId, confirmedOn, ...fetching } = await db
    .selectFrom('watchlists')
    .select(['editionId', 'confirmedOn', 'isFollowed', 'failedAt', 'failure'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const list = { id, name, ...fetching };
  if (!editionId || !confirmedOn)
    return { ...list, state: 'Missing', edition: null, usableThrough: null };
  const edition = await requireEdition(db, editionId);
  const usableThrough = edition.source === 'Sample' ? null : addDays(confirmedOn, usableDays);
  const isStale = usableThrough !== null && usableThrough < now.slice(0, 10);
  return { ...list, state: isStale ? 'Stale' : 'Current', edition, usableThrough };
}

/** The edition to screen against, or null while the list is missing or stale. */
export async function usableEdition(db: Db, id: ListId, now: string): Promise<ListEdition | null> {
  const { state, edition } = await listStatus(db, id, now);
  return state === 'Current' ? edition : null;
}

/** The standard lists and those that have been loaded. The published ones come first. */
export async function listsInUse(db: Db): Promise<ListId[]> {
  const loaded = await db
    .selectFrom('watchlists')
    .select('id')
    .where('editionId', 'is not', null)
    .execute();
  const ids = new Set([...STANDARD_LISTS, ...loaded.map(({ id }) => id)]);
  return ListId.options.filter((id) => ids.has(id));
}

export async function followedLists(db: Db): Promise<PublishedListId[]> {
  const rows = await db
    .selectFrom('watchlists')
    .select('id')
    .where('isFollowed', '=', true)
    .execute();
  return PublishedListId.options.filter((list) => rows.some(({ id }) => id === list));
}

export async function mappingOf(db: Db, id: ListId): Promise<ListMapping | null> {
  const row = db.selectFrom('watchlists').select('mapping').where('id', '=', id);
  return (await row.executeTakeFirstOrThrow()).mapping;
}
