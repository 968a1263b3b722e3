import { ListMatch } from '../../../contract/screening/watchlist-checks/list-reviews.ts';
import { OFAC_FILES } from '../../../contract/screening/watchlist-data/watchlists.ts';
import { isOpen, requireOrder, transmittedSubject } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { found } from '../../platform/problems.ts';
import {
  type ListEdition,
  originOf,
  requireEdition,
  usableEdition,
} from '../watchlist-data/index.ts';
import { loadOrderContext, type OrderContext } from '../work-queue/index.ts';
import { openRowsOf, type RaisedMatches, type ReviewRow, SealedMatches } from './reviews.ts';

/** One list's share of a review. */
export interface ReviewPart {
  readonly row: ReviewRow;
  readonly work: OrderContext;
  readonly edition: ListEdition;
  readonly raised: RaisedMatches;
  readonly obstacle: string | null;
}

export const requireReview = async (db: Db, id: number): Promise<ReviewRow> =>
  found(
    await db.selectFrom('listReviews').selectAll().where('id', '=', id).executeTakeFirst(),
    'Review',
  );

/** Uses the subject as screened, which for monitoring can be later than the order's. */
async function contextOfReview(ctx: Context, review: ReviewRow): Promise<OrderContext> {
  const work = await loadOrderContext(ctx, await requireOrder(ctx.db, review.orderId));
  return {
    ...work,
    subject: await transmittedSubject(ctx, work.order.profileId, review.transmissionId),
  };
}

/** Nobody is cleared or reported on an edition that may no longer hold. */
async function obstacleToDeciding(
  ctx: Context,
  review: ReviewRow,
  { order }: OrderContext,
): Promise<string | null> {
  if (review.decidedAt) return 'This review has been decided';
  if (!review.isMonitoring && !isOpen(order)) return 'This order is no longer open';
  if (!review.isMonitoring && review.transmissionId !== order.transmissionId)
    return "The subject's details were corrected, and are being screened. Reload in a moment";
  const usable = await usableEdition(ctx.db, review.list, ctx.now);
  if (!usable) return 'The list is out of date. Load a current edition first';
  return usable.id === review.editionId
    ? null
    : 'A new edition has been loaded, and the subject is being screened against it. Reload in a moment';
}

function rowsWith(db: Db, review: ReviewRow): Promise<ReviewRow[]> {
  const { profileId, decidedAt, decidedWith } = review;
  if (!decidedAt) return openRowsOf(db, review);
  if (!decidedWith) return Promise.resolve([review]);
  return db
    .selectFrom('listReviews')
    .selectAll()
    .where((row) => row.and({ profileId, decidedWith }))
    .orderBy('id')
    .execute();
}

/** The rows that are reviewed, or were decided, together with this one. */
export async function partsOfReview(ctx: Context, review: ReviewRow): Promise<ReviewPart[]> {
  const parts: ReviewPart[] = [];
  for (const row of await rowsWith(ctx.db, review)) {
    const work = await contextOfReview(ctx, row);
    parts.push({
      row,
      work,
      edition: await requireEdition(ctx.db, row.editionId),
      raised: work.cipher.open(SealedMatches, row.sealedMatches),
      obstacle: await obstacleToDeciding(ctx, row, work),
    });
  }
  return parts;
}

/** The same for all copies of an entry. OFAC gives a party one number on all of its lists. */
export function partyOf({ row }: ReviewPart, match: ListMatch): string {
  const { list, entryId } = originOf(row.list, match.entryId);
  return `${list in OFAC_FILES ? 'ofac' : list} ${entryId}`;
}
