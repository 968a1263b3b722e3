import { sql } from 'kysely';
import type { Monitoring } from '../../../contract/screening/monitoring/monitoring.ts';
import type { ListMatch } from '../../../contract/screening/watchlist-checks/list-reviews.ts';
import { REVIEWERS } from '../../../contract/screening/work-queue/work-queue.ts';
import { requireBrand, sendLetter } from '../../accounts/firm/index.ts';
import type { Caller, Context } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { on } from '../../platform/jobs/job.ts';
import { type ProfileRow, requireProfileToChange } from '../../profiles/profiles/index.ts';
import { type ReviewRow, SealedMatches } from '../watchlist-checks/index.ts';
import {
  aboutList,
  type ListEdition,
  listsInUse,
  screenOffLoop,
  usableEdition,
} from '../watchlist-data/index.ts';
import { staffWith } from '../work-queue/index.ts';
import { findMonitor } from './monitors.ts';

/** Decided reviews of profiles that have a finding on this list, and have not met this edition. */
const dueReviews = (
  { db }: Context,
  { id, list }: ListEdition,
): Promise<(ReviewRow & { isBusiness: boolean })[]> =>
  db
    .selectFrom('listReviews')
    .innerJoin('profiles', 'profiles.id', 'listReviews.profileId')
    .selectAll('listReviews')
    .select('isBusiness')
    .where('list', '=', list)
    .where('decidedAt', 'is not', null)
    .where('disposedAt', 'is', null)
    .where(sql`coalesce(checked_through, edition_id)`, '<', id)
    .where((review) =>
      review.exists(
        review
          .selectFrom('orders')
          .innerJoin('orderResults', 'orderResults.orderId', 'orders.id')
          .innerJoin('orderedServices', 'orderedServices.id', 'orderedServiceId')
          .innerJoin('services', 'services.id', 'serviceId')
          .select('orders.id')
          .whereRef('orders.profileId', '=', 'listReviews.profileId')
          .where('watchlist', '=', list)
          .where('outcome', '=', 'Finding'),
      ),
    )
    .orderBy('listReviews.id')
    .execute();

/** An exclusion's id changes when its row is corrected, but the day of the exclusion stays. */
const isSameListing = (one: ListMatch, other: ListMatch): boolean =>
  one.entryId === other.entryId || (one.listedOn !== null && one.listedOn === other.listedOn);

/** Looks for each confirmed entry under its own names. Null if the edition was replaced meanwhile. */
async function goneFrom(
  caller: Caller,
  edition: ListEdition,
  review: ReviewRow & { isBusiness: boolean },
): Promise<string[] | null> {
  const cipher = await caller.transaction((ctx) => profileCipher(ctx, review.profileId));
  const { matches, removals = [] } = cipher.open(SealedMatches, review.sealedMatches);
  const listed = matches.filter(
    ({ isSubject, entryId }) => isSubject && !removals.some((one) => one.entryId === entryId),
  );
  if (listed.length === 0) return [];
  const kind = review.isBusiness ? 'organisation' : 'person';
  const subjects = listed.map(
    ({ names }) => ({ kind, names: names.map(({ text }) => text) }) as const,
  );
  const all = await screenOffLoop(caller, edition, subjects);
  if (!all) return null;
  return listed
    .filter((match, place) => {
      const found = all[place];
      return Array.isArray(found) && !found.some((one) => isSameListing(match, one));
    })
    .map(({ entryId }) => entryId);
}

/** A customer hears more of a person only while it monitors them or is acting on their report. */
async function concernsCustomer({ db }: Context, profileId: number): Promise<boolean> {
  const action = await db
    .selectFrom('adverseActions')
    .select('id')
    .where('profileId', '=', profileId)
    .where('endedAt', 'is', null)
    .executeTakeFirst();
  return action !== undefined || (await findMonitor(db, profileId))?.status === 'Active';
}

async function tellReviewers(
  ctx: Context,
  profile: ProfileRow,
  edition: ListEdition,
  isCustomerTold: boolean,
): Promise<void> {
  const brand = await requireBrand(ctx.db, { id: null });
  for (const { email } of await staffWith(ctx.db, REVIEWERS)) {
    await sendLetter(ctx, brand, {
      to: email,
      subject: `A reported entry has left its list: profile ${profile.profileNumber}`,
      paragraphs: [
        `The edition of ${edition.publishedOn} no longer has an entry that this profile's report carries. The report stands as of the list date that it names.`,
        isCustomerTold
          ? 'The customer has been told.'
          : 'The customer has not been told, because it neither monitors this profile nor is taking adverse action on it.',
      ],
      link: { label: 'Open the profile', path: `/profiles/${profile.id}` },
    });
  }
}

async function recordCheck(
  ctx: Context,
  { id, profileId }: ReviewRow,
  edition: ListEdition,
  gone: string[],
): Promise<void> {
  const profile = await requireProfileToChange(ctx.db, profileId);
  const row = ctx.db.updateTable('listReviews').where('id', '=', id);
  const review = await row
    .set({ checkedThrough: edition.id })
    .where(sql`coalesce(checked_through, 0)`, '<', edition.id)
    .returning(['sealedMatches', 'orderId'])
    .executeTakeFirst();
  if (!review || gone.length === 0) return;

  const cipher = await profileCipher(ctx, profileId);
  const { removals = [], ...decided } = cipher.open(SealedMatches, review.sealedMatches);
  const isCustomerTold = await concernsCustomer(ctx, profileId);
  const added = gone.map((entryId) => ({ entryId, on: edition.publishedOn, isCustomerTold }));
  const sealedMatches = cipher.seal(SealedMatches, {
    ...decided,
    removals: [...removals, ...added],
  });
  await row.set({ sealedMatches }).execute();
  await ctx.publish('list-entry.removed', {
    profile,
    audience: isCustomerTold ? 'Customer' : 'Firm',
    details: { orderId: review.orderId, editionId: edition.id },
  });
  await tellReviewers(ctx, profile, edition, isCustomerTold);
}

export const reportRemovals = on('watchlist.loaded', 'report-list-removals', async (caller) => {
  for (const list of await caller.transaction(({ db }) => listsInUse(db))) {
    const edition = await caller.transaction(({ db, now }) => usableEdition(db, list, now));
    if (!edition) continue;
    for (const review of await caller.transaction((ctx) => dueReviews(ctx, edition))) {
      const gone = await goneFrom(caller, edition, review);
      if (gone) await caller.transaction((ctx) => recordCheck(ctx, review, edition, gone));
    }
  }
});

/** The profile's confirmed entries that have left their list and have not been confirmed again. */
export async function removalsOf(
  ctx: Context,
  { id, disposedAt }: ProfileRow,
): Promise<Monitoring['removals']> {
  const reviews = await ctx.unconfined(({ db }) =>
    db
      .selectFrom('listReviews')
      .select(['list', 'sealedMatches'])
      .where('profileId', '=', id)
      .where('decidedAt', 'is not', null)
      .orderBy('decidedAt')
      .execute(),
  );
  if (reviews.length === 0 || disposedAt) return [];
  const cipher = await profileCipher(ctx, id);
  const shown = new Map<string, Monitoring['removals'][number]>();
  for (const { list, sealedMatches } of reviews) {
    const { matches, removals = [] } = cipher.open(SealedMatches, sealedMatches);
    for (const { entryId, listedName } of matches.filter(({ isSubject }) => isSubject)) {
      const removal = removals.find((one) => one.entryId === entryId);
      shown.delete(list + entryId);
      if (removal && (removal.isCustomerTold || ctx.scope.audience === 'Firm'))
        shown.set(list + entryId, { list: aboutList(list).name, listedName, listDate: removal.on });
    }
  }
  return [...shown.values()];
}
