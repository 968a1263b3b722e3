import type { Selectable } from 'kysely';
import * as z from 'zod';
import type { ListId } from '../../../contract/catalog/services/catalog.ts';
import { ListMatch } from '../../../contract/screening/watchlist-checks/list-reviews.ts';
import type { Context } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import type { Db } from '../../platform/db/database.ts';
import type { ListReviews } from '../../platform/db/schema.gen.ts';
import type { Subject as Sought } from '../name-matching/index.ts';
import type { ListEdition } from '../watchlist-data/index.ts';

export type ReviewRow = Selectable<ListReviews>;

/** A confirmed entry that has left its list, the date of the first edition without it, and who knows. */
const Removal = z.object({ entryId: z.string(), on: z.string(), isCustomerTold: z.boolean() });

const RaisedMatches = z.object({
  sought: z.string(),
  matches: z.array(ListMatch),
  note: z.string().nullable(),
  removals: z.array(Removal).optional(),
});
export type RaisedMatches = z.infer<typeof RaisedMatches>;

export const SealedMatches = sealable('list matches', RaisedMatches);

/** Whose review it is. An order has at most one that is open, and so has a monitored list. */
export type Case = Pick<
  ReviewRow,
  'customerId' | 'profileId' | 'orderId' | 'isMonitoring' | 'transmissionId' | 'list'
> & { readonly sought: Sought };

/** What is remembered holds for one set of names and one birth date. */
const keyOf = ({ names, birthDate }: Sought): string =>
  JSON.stringify([names.toSorted(), birthDate ?? null]);

const isOpenFor = (review: ReviewRow, { orderId, isMonitoring }: Case): boolean =>
  review.decidedAt === null &&
  review.isMonitoring === isMonitoring &&
  (isMonitoring || review.orderId === orderId);

const reviewsOf = ({ db }: Context, profileId: number, list: ListId): Promise<ReviewRow[]> =>
  db
    .selectFrom('listReviews')
    .selectAll()
    .where((row) => row.and({ profileId, list }))
    .orderBy('decidedAt')
    .orderBy('id')
    .execute();

/** A row is one list's matches. A reviewer sees a subject's open rows as one review. */
export const openRowsOf = (
  db: Db,
  {
    profileId,
    transmissionId,
    isMonitoring,
  }: Pick<ReviewRow, 'profileId' | 'transmissionId' | 'isMonitoring'>,
): Promise<ReviewRow[]> =>
  db
    .selectFrom('listReviews')
    .selectAll()
    .where((row) => row.and({ profileId, transmissionId, isMonitoring }))
    .where('decidedAt', 'is', null)
    .orderBy('id')
    .execute();

/** The matches of this subject's other reviews: those decided, oldest first, and then the open ones. */
export async function earlierMatches(ctx: Context, one: Case): Promise<ListMatch[]> {
  const others = (await reviewsOf(ctx, one.profileId, one.list)).filter(
    (review) => !isOpenFor(review, one),
  );
  if (others.length === 0) return [];
  const cipher = await profileCipher(ctx, one.profileId);
  return others
    .map(({ sealedMatches }) => cipher.open(SealedMatches, sealedMatches))
    .flatMap(({ sought, matches, removals = [] }) =>
      matches
        .filter(({ isSubject }) => isSubject === true || sought === keyOf(one.sought))
        // An entry that returns to its list is new again.
        .filter(({ entryId }) => !removals.some((removal) => removal.entryId === entryId)),
    );
}

/** Opens the case's review, or brings the open one up to this edition. Gives true if the subject had none. */
export async function raiseReview(
  ctx: Context,
  one: Case,
  edition: ListEdition,
  matches: ListMatch[],
): Promise<boolean> {
  const { customerId, profileId, orderId, isMonitoring, transmissionId, list, sought } = one;
  const cipher = await profileCipher(ctx, profileId);
  const found = {
    transmissionId,
    editionId: edition.id,
    sealedMatches: cipher.seal(SealedMatches, { sought: keyOf(sought), matches, note: null }),
  };
  const open = (await reviewsOf(ctx, profileId, list)).find((review) => isOpenFor(review, one));
  if (open) {
    await ctx.db.updateTable('listReviews').set(found).where('id', '=', open.id).execute();
    return false;
  }
  const isFirst = (await openRowsOf(ctx.db, one)).length === 0;
  const { id: reviewId } = await ctx.db
    .insertInto('listReviews')
    .values({ ...found, customerId, profileId, orderId, isMonitoring, list, raisedAt: ctx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('list-match.raised', {
    profile: { id: profileId, customerId },
    audience: 'Firm',
    details: { reviewId, editionId: edition.id, isMonitoring },
  });
  return isFirst;
}

/** For open reviews that no longer need an answer, as when their entry has left the list. */
export async function dropOpenReviews(
  ctx: Context,
  whose: Pick<ReviewRow, 'profileId'> &
    Partial<Pick<ReviewRow, 'orderId' | 'isMonitoring' | 'list'>>,
): Promise<void> {
  const dropped = await ctx.db
    .deleteFrom('listReviews')
    .where((row) => row.and(whose))
    .where('decidedAt', 'is', null)
    .returning(['id', 'customerId'])
    .execute();
  await ctx.audit(
    'list-match.lapsed',
    ...dropped.map(({ id: reviewId, customerId }) => ({
      profile: { id: whose.profileId, customerId },
      audience: 'Firm' as const,
      details: { reviewId },
    })),
  );
}
