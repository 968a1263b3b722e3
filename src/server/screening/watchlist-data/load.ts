import { type ListId, PublishedListId } from '../../../contract/catalog/services/catalog.ts';
import { ListMapping } from '../../../contract/screening/watchlist-data/state-lists.ts';
import {
  type EditionSource,
  STANDARD_LISTS,
} from '../../../contract/screening/watchlist-data/watchlists.ts';
import { firmToday } from '../../accounts/firm/index.ts';
import type { ListFile } from '../../adapters/lists/publisher.ts';
import { ensureListService } from '../../catalog/services/index.ts';
import type { Caller, Context } from '../../platform/context.ts';
import { conflict, invalidField, Refusal } from '../../platform/problems.ts';
import { aboutList } from './about-lists.ts';
import { type PackedEdition, serialsOf, unpack } from './lists/edition.ts';
import { readOffLoop } from './off-loop.ts';
import { type ListEdition, listStatus, mappingOf } from './queries.ts';

/** The lists grow, and lose only a few entries at a time, so a much smaller file is suspect. */
const SMALLEST_SHARE = 0.8;

export interface Provenance {
  readonly source: EditionSource;
  /** The publisher's date, or the day on which files were downloaded. */
  readonly publishedOn?: string | null;
  readonly allowSmaller?: boolean;
  readonly allowOlder?: boolean;
  /** For a state's list. Without it, the state's last mapping is used. */
  readonly mapping?: ListMapping;
}

export interface Loaded {
  readonly edition: ListEdition;
  readonly isNew: boolean;
}

/** A cut between two rows leaves a well-formed file, which only its size gives away. */
function requireFullSize(packed: PackedEdition, last: ListEdition): void {
  for (const what of ['entries', 'names'] as const) {
    if (packed[what] >= last[what] * SMALLEST_SHARE) continue;
    const [now, then] = [packed[what], last[what]].map((count) => count.toLocaleString('en-US'));
    const title = `This edition has ${now} ${what} and the one in use has ${then}, so it may be cut short.`;
    throw new Refusal(422, 'FarSmaller', title, { file: [title] });
  }
}

/** Why this edition comes before the one in use, if it does. */
async function signOfAge(
  { db }: Context,
  packed: PackedEdition,
  last: ListEdition,
  { source, publishedOn }: Provenance,
  recentSerial: number | null,
): Promise<string | null> {
  const replaced = await db
    .selectFrom('watchlistEditions')
    .select('publishedOn')
    .where((edition) => edition.and({ list: last.list, hash: packed.hash }))
    .executeTakeFirst();
  if (replaced)
    return `These files are the edition of ${replaced.publishedOn}, which has been replaced.`;
  // A publisher's date can well lie before the day on which someone downloaded an earlier edition.
  const isComparable = source !== 'Publisher' || last.source === 'Publisher';
  if (isComparable && publishedOn && publishedOn < last.publishedOn)
    return `This edition is of ${publishedOn}, and the one in use is of ${last.publishedOn}.`;
  return packed.serials.newest < (recentSerial ?? 0)
    ? 'These files lack all the newest entries of the edition in use, so they are older.'
    : null;
}

/** Only a download made this moment, or the demo's sample, is known to be today's. */
async function dateOf(
  ctx: Context,
  source: EditionSource,
  publishedOn?: string | null,
): Promise<string> {
  const today = await firmToday(ctx);
  if (source === 'Publisher' || source === 'Sample')
    return publishedOn && publishedOn < today ? publishedOn : today;
  if (!publishedOn) {
    const title = 'The files carry no date. Give the day on which they were downloaded.';
    throw new Refusal(422, 'Undated', title, { publishedOn: [title] });
  }
  if (publishedOn > today) throw invalidField('publishedOn', 'The date cannot be in the future');
  return publishedOn;
}

/** Puts an edition in use. The same files again only confirm the one that is, or correct its date. */
export async function storeEdition(
  ctx: Context,
  list: ListId,
  packed: PackedEdition,
  provenance: Provenance,
): Promise<Loaded> {
  const { db, now } = ctx;
  const { source, mapping, allowSmaller = false, allowOlder = false } = provenance;
  // Loads of all lists take turns, so that editions appear in the order of their ids.
  await db.selectFrom('watchlists').select('id').orderBy('id').forNoKeyUpdate().execute();
  const { content, serials, datedOn, ...counts } = packed;
  const obtainedOn = await dateOf(ctx, source, provenance.publishedOn ?? datedOn);
  // A file's own date names the edition, whenever it was downloaded.
  const publishedOn = datedOn && datedOn < obtainedOn ? datedOn : obtainedOn;
  const { edition: last } = await listStatus(db, list, now);
  const held = await db
    .selectFrom('watchlists')
    .select(['content', 'confirmedOn', 'recentSerial', 'isFollowed'])
    .where('id', '=', list)
    .executeTakeFirstOrThrow();
  const isFetched = source === 'Publisher';
  const confirmed = {
    confirmedOn: isFetched ? await firmToday(ctx) : obtainedOn,
    recentSerial: serials.recent,
    ...((isFetched || !held.isFollowed) && { failedAt: null, failure: null }),
    ...(isFetched && { isFollowed: true }),
  };
  const row = db.updateTable('watchlists').where('id', '=', list);
  await ctx.emit('watchlist.loaded', {});
  if (mapping) await row.set({ mapping: JSON.stringify(mapping) }).execute();

  if (last?.hash === packed.hash) {
    const isRedated = !isFetched && last.source !== 'Publisher' && publishedOn !== last.publishedOn;
    // A new release can read the same files better, and what it reads must then be used.
    if (!isRedated && held.content?.equals(content)) {
      if (confirmed.confirmedOn >= (held.confirmedOn ?? '')) await row.set(confirmed).execute();
      return { edition: last, isNew: false };
    }
  } else if (last && last.source !== 'Sample') {
    // An edition that an earlier release loaded has no serial on record.
    const recent =
      held.recentSerial ?? (held.content && serialsOf(list, unpack(held.content)).recent);
    const dated = { source, publishedOn: datedOn ?? provenance.publishedOn };
    const age = !allowOlder && (await signOfAge(ctx, packed, last, dated, recent));
    if (age) throw new Refusal(422, 'Older', age, { file: [age] });
    if (!allowSmaller) requireFullSize(packed, last);
  }

  const edition = await db
    .insertInto('watchlistEditions')
    .values({ ...counts, list, publishedOn, source, loadedAt: now, loadedBy: ctx.actor?.id })
    .returningAll()
    .executeTakeFirstOrThrow();
  await row.set({ ...confirmed, editionId: edition.id, content: Buffer.from(content) }).execute();
  const { id: editionId, entries } = edition;
  await ctx.audit('watchlist.loaded', {
    audience: 'Firm',
    details: { list, editionId, entries, source, allowSmaller, allowOlder },
  });
  const { service } = aboutList(list);
  if (service) await ensureListService(ctx, list, service);
  return { edition, isNew: true };
}

export async function loadFiles(
  caller: Caller,
  list: ListId,
  files: readonly ListFile[],
  provenance: Provenance,
): Promise<Loaded> {
  const mapping = provenance.mapping ?? (await caller.transaction(({ db }) => mappingOf(db, list)));
  const reading = await readOffLoop(list, files, mapping);
  return caller.transaction((ctx) => storeEdition(ctx, list, reading, provenance));
}

/** Also starts the list's schedule, and keeps the cause of a failure for Operations to show. */
export async function loadFromPublisher(
  caller: Caller,
  list: PublishedListId,
  allowed: Pick<Provenance, 'allowSmaller' | 'allowOlder'> = {},
): Promise<Loaded> {
  const { publisher } = caller.adapters;
  if (!publisher) {
    const cause = caller.isDemo ? 'The demo calls no publisher' : 'FETCH_WATCHLISTS is false';
    throw conflict(`${cause}. Download the list, and load it from its files`);
  }
  const record = (
    change: { isFollowed: true } | { failedAt: string; failure: string },
  ): Promise<unknown> =>
    caller.transaction(({ db }) =>
      db.updateTable('watchlists').set(change).where('id', '=', list).execute(),
    );
  // Any other list is followed once a fetch has succeeded, so that no schedule adds to the catalog.
  if (STANDARD_LISTS.includes(list)) await record({ isFollowed: true });
  try {
    const publication = await publisher.fetch(list);
    if ('failure' in publication) throw conflict(publication.failure, 'PublisherFailed');
    const { files, publishedOn } = publication;
    return await loadFiles(caller, list, files, { ...allowed, source: 'Publisher', publishedOn });
  } catch (error) {
    if (error instanceof Refusal)
      await record({ failedAt: caller.clock.now(), failure: error.title });
    throw error;
  }
}
