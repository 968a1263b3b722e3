import { sql } from 'kysely';
import { REVIEWERS } from '../../../contract/screening/work-queue/work-queue.ts';
import { requireBrand, sendLetter } from '../../accounts/firm/index.ts';
import { transmittedSubject } from '../../orders/orders/index.ts';
import type { Caller, Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { perform } from '../../platform/jobs/job.ts';
import { requireProfileToChange } from '../../profiles/profiles/index.ts';
import { type Findings, newMatches } from '../name-matching/index.ts';
import {
  type Case,
  dropOpenReviews,
  earlierMatches,
  raiseReview,
  soughtAs,
} from '../watchlist-checks/index.ts';
import {
  type ListEdition,
  listsInUse,
  listStatus,
  screenOffLoop,
} from '../watchlist-data/index.ts';
import { staffWith } from '../work-queue/index.ts';
import { stopMonitor } from './enrollment.ts';
import { checkedLists, findMonitor, rescreen } from './monitors.ts';

/** Small enough that orders get their turn at the thread and the database in between. */
const BATCH = 100;

type MonitoredCase = Case & { readonly monitorId: number; readonly hasOpenReview: boolean };

interface Batch {
  readonly editions: readonly ListEdition[];
  readonly newestId: number;
  readonly monitors: readonly { id: number; screenedThrough: number }[];
  readonly cases: readonly (MonitoredCase & { readonly screenedThrough: number })[];
}

/** A stale list is still the best there is. Monitoring clears nobody, and a review waits for a current one. */
async function nextBatch(ctx: Context, afterId: number): Promise<Batch> {
  const { db, now } = ctx;
  // Read first: an edition that arrives after this is screened again, rather than never.
  const { newestId } = await db
    .selectFrom('watchlists')
    .select(sql<number>`coalesce(max(edition_id), 0)`.as('newestId'))
    .executeTakeFirstOrThrow();
  const editions: ListEdition[] = [];
  for (const list of await listsInUse(db)) {
    const { edition } = await listStatus(db, list, now);
    if (edition) editions.push(edition);
  }
  const monitors = await db
    .selectFrom('monitors')
    .innerJoin('customers', 'customers.id', 'monitors.customerId')
    .innerJoin('profileKeys', 'profileKeys.profileId', 'monitors.profileId')
    .select(['monitors.id', 'monitors.customerId', 'monitors.profileId', 'screenedThrough'])
    .select([
      sql<number>`(select max(id) from transmissions where profile_id = monitors.profile_id)`.as(
        'transmissionId',
      ),
      sql<boolean>`exists (select from list_reviews
        where profile_id = monitors.profile_id and decided_at is null)`.as('hasOpenReview'),
    ])
    .where('monitors.status', '=', 'Active')
    .where('monitors.id', '>', afterId)
    .where('screenedThrough', '<', newestId)
    .where('approvedAt', 'is not', null)
    .orderBy('monitors.id')
    .limit(BATCH)
    .execute();
  const profileIds = monitors.map(({ profileId }) => profileId);
  const lists = await checkedLists(db, profileIds);

  const cases: Batch['cases'][number][] = [];
  for (const { id: monitorId, ...monitor } of monitors) {
    const sought = soughtAs(
      await transmittedSubject(ctx, monitor.profileId, monitor.transmissionId),
    );
    for (const checked of lists.filter(({ profileId }) => profileId === monitor.profileId))
      cases.push({ ...monitor, ...checked, monitorId, sought, isMonitoring: true });
  }
  return { editions, newestId, monitors, cases };
}

/** Gives true if it opened a review. */
async function applyFindings(
  ctx: Context,
  one: MonitoredCase,
  edition: ListEdition,
  findings: Findings,
): Promise<boolean> {
  const { profileId, list, monitorId } = one;
  await requireProfileToChange(ctx.db, profileId);
  const monitor = await findMonitor(ctx.db, profileId);
  if (monitor?.id !== monitorId || monitor.status !== 'Active') return false;
  if ((await listStatus(ctx.db, list, ctx.now)).edition?.id !== edition.id) return false;
  if (findings === 'Unscreenable') {
    await stopMonitor(ctx, profileId, 'Portal');
    return false;
  }
  const matches = newMatches(findings, await earlierMatches(ctx, one));
  if (matches.length > 0) return raiseReview(ctx, one, edition, matches);
  await dropOpenReviews(ctx, { profileId, list, isMonitoring: true });
  return false;
}

/** Gives how many reviews it opened. */
async function screenBatch(caller: Caller, { editions, cases }: Batch): Promise<number> {
  let raised = 0;
  for (const edition of editions) {
    const due = cases.filter(
      (one) => one.list === edition.list && one.screenedThrough < edition.id,
    );
    if (due.length === 0) continue;
    const subjects = due.map(({ sought }) => sought);
    // An edition that has been replaced gives nothing, and its successor screens them all again.
    const all = (await screenOffLoop(caller, edition, subjects)) ?? [];
    for (const [place, one] of due.entries()) {
      const findings = all[place];
      if (!findings || (findings.length === 0 && !one.hasOpenReview)) continue;
      if (await caller.transaction((ctx) => applyFindings(ctx, one, edition, findings))) raised++;
    }
  }
  return raised;
}

/** Leaves alone a monitor that was marked as due again meanwhile. */
async function markScreened({ db, now }: Context, { monitors, newestId }: Batch): Promise<void> {
  for (const through of new Set(monitors.map(({ screenedThrough }) => screenedThrough))) {
    const ids = monitors.filter((one) => one.screenedThrough === through).map(({ id }) => id);
    await db
      .updateTable('monitors')
      .set({ screenedThrough: newestId, screenedAt: now })
      .where('id', '=', anyOf(ids))
      .where('screenedThrough', '=', through)
      .execute();
  }
}

/** Reviewers are told by mail, because a monitoring match has no order in the review queue. */
async function tellReviewers(ctx: Context, raised: number): Promise<void> {
  const brand = await requireBrand(ctx.db, { id: null });
  const count = raised === 1 ? 'a possible match' : `${raised} possible matches`;
  for (const { email } of await staffWith(ctx.db, REVIEWERS)) {
    await sendLetter(ctx, brand, {
      to: email,
      subject: `Monitoring found ${count}`,
      paragraphs: ['No customer hears of a match until a reviewer has confirmed it.'],
      link: { label: 'Open the lists', path: '/operations/lists' },
    });
  }
}

export const rescreening = perform(rescreen, async (caller, { afterId, raised: earlier }) => {
  const batch = await caller.transaction((ctx) => nextBatch(ctx, afterId));
  const raised = earlier + (await screenBatch(caller, batch));
  await caller.transaction(async (ctx) => {
    await markScreened(ctx, batch);
    const last = batch.monitors[BATCH - 1];
    if (last) await ctx.enqueue(rescreen, { afterId: last.id, raised });
    else if (raised > 0) await tellReviewers(ctx, raised);
  });
});
