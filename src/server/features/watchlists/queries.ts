import type { Selectable } from 'kysely';
import { ListId, type ListState } from '../../../contract/watchlists.ts';
import { addDays } from '../../platform/clock.ts';
import type { Db } from '../../platform/db/database.ts';
import type { WatchlistEditions } from '../../platform/db/schema.gen.ts';

export type ListEdition = Selectable<WatchlistEditions>;

/** OFAC changes its list on any day, and the Inspector General once a month. */
export const LISTS: Record<ListId, { name: string; publisher: string; usableDays: number }> = {
  ofac: {
    name: 'OFAC Specially Designated Nationals',
    publisher: 'US Treasury, Office of Foreign Assets Control',
    usableDays: 7,
  },
  leie: {
    name: 'HHS OIG Excluded Individuals and Entities',
    publisher: 'US Department of Health and Human Services, Office of Inspector General',
    usableDays: 40,
  },
};

export interface Standing {
  readonly id: ListId;
  readonly name: string;
  readonly state: ListState;
  readonly edition: ListEdition | null;
  /** Null for a list that is missing, and for the demo's sample, which never goes stale. */
  readonly usableThrough: string | null;
}

export async function standingOf(db: Db, id: ListId, now: string): Promise<Standing> {
  const { name, usableDays } = LISTS[id];
  const row = await db
    .selectFrom('watchlists')
    .innerJoin('watchlistEditions', 'watchlistEditions.id', 'editionId')
    .selectAll('watchlistEditions')
    .select('confirmedOn')
    .where('watchlists.id', '=', id)
    .$narrowType<{ confirmedOn: string }>()
    .executeTakeFirst();
  if (!row) return { id, name, state: 'Missing', edition: null, usableThrough: null };
  const usableThrough = row.source === 'Sample' ? null : addDays(row.confirmedOn, usableDays);
  const isStale = usableThrough !== null && usableThrough < now.slice(0, 10);
  return { id, name, state: isStale ? 'Stale' : 'Current', edition: row, usableThrough };
}

/** The edition to screen against, or null while the list is missing or stale. */
export async function usableEdition(db: Db, id: ListId, now: string): Promise<ListEdition | null> {
  const { state, edition } = await standingOf(db, id, now);
  return state === 'Current' ? edition : null;
}

export interface ListHealth extends Pick<Standing, 'id' | 'name' | 'state'> {
  readonly publishedOn: string | null;
}

export async function listHealth(db: Db, now: string): Promise<ListHealth[]> {
  const health: ListHealth[] = [];
  for (const id of ListId.options) {
    const { name, state, edition } = await standingOf(db, id, now);
    health.push({ id, name, state, publishedOn: edition?.publishedOn ?? null });
  }
  return health;
}
