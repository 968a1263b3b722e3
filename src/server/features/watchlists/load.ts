import type { EditionSource, ListId } from '../../../contract/watchlists.ts';
import type { ListFile } from '../../adapters/lists/publisher.ts';
import type { Caller, Context } from '../../platform/context.ts';
import { conflict, invalidField, Refusal } from '../../platform/problems.ts';
import { firmToday } from '../firm/index.ts';
import type { PackedEdition } from './lists/edition.ts';
import { readOffLoop } from './off-loop.ts';
import { type ListEdition, standingOf } from './queries.ts';

/** These lists grow, and lose a few entries at a time. */
const SMALLEST_SHARE = 0.8;

export interface Provenance {
  readonly source: EditionSource;
  readonly publishedOn?: string | null;
  readonly allowSmaller?: boolean;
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

/** Puts an edition in use. The same files again only confirm the one that is. */
export async function storeEdition(
  ctx: Context,
  list: ListId,
  packed: PackedEdition,
  { source, publishedOn: given, allowSmaller = false }: Provenance,
): Promise<Loaded> {
  const { db, now } = ctx;
  // Loads of all lists take turns, so that editions appear in the order of their ids.
  await db.selectFrom('watchlists').select('id').orderBy('id').forNoKeyUpdate().execute();
  const today = await firmToday(ctx);
  const isFetched = source === 'Publisher';
  if (given && given > today && !isFetched)
    throw invalidField('publishedOn', 'The date cannot be in the future');
  const publishedOn = given && given < today ? given : today;
  const confirmed = {
    confirmedOn: isFetched ? today : publishedOn,
    ...(isFetched && { failedAt: null, failure: null }),
  };
  const row = db.updateTable('watchlists').where('id', '=', list);
  await ctx.emit('watchlist.loaded', {});

  const { edition: last } = await standingOf(db, list, now);
  const { content, ...counts } = packed;
  const isRedated = !isFetched && Boolean(given) && given !== last?.publishedOn;
  if (last?.hash === packed.hash && !isRedated) {
    await row.set(confirmed).execute();
    return { edition: last, isNew: false };
  }
  if (last && last.source !== 'Sample' && !allowSmaller) requireFullSize(packed, last);

  const edition = await db
    .insertInto('watchlistEditions')
    .values({ ...counts, list, publishedOn, source, loadedAt: now, loadedBy: ctx.actor?.id })
    .returningAll()
    .executeTakeFirstOrThrow();
  await row.set({ ...confirmed, editionId: edition.id, content: Buffer.from(content) }).execute();
  await ctx.audit('watchlist.loaded', {
    audience: 'Firm',
    details: { list, editionId: edition.id, entries: edition.entries, source, allowSmaller },
  });
  return { edition, isNew: true };
}

export async function loadFiles(
  caller: Caller,
  list: ListId,
  files: readonly ListFile[],
  provenance: Provenance,
): Promise<Loaded> {
  const reading = await readOffLoop({ list, files });
  if ('refusal' in reading) throw invalidField('file', reading.refusal);
  return caller.transaction((ctx) => storeEdition(ctx, list, reading, provenance));
}

/** Also starts the list's schedule, and keeps the cause of a failure for Operations to show. */
export async function loadFromPublisher(
  caller: Caller,
  list: ListId,
  allowSmaller = false,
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
  await record({ isFollowed: true });
  try {
    const publication = await publisher.fetch(list);
    if ('failure' in publication) throw conflict(publication.failure, 'PublisherFailed');
    const { files, publishedOn } = publication;
    return await loadFiles(caller, list, files, { source: 'Publisher', publishedOn, allowSmaller });
  } catch (error) {
    if (error instanceof Refusal)
      await record({ failedAt: caller.clock.now(), failure: error.title });
    throw error;
  }
}
