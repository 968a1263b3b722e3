import { sql } from 'kysely';
import { dayOf } from '../../../contract/platform/dates.ts';
import { offsetOf, paged } from '../../../contract/platform/paging.ts';
import {
  type Difference,
  listOutdatedReports,
  reissueReport,
} from '../../../contract/screening/release-gate/outdated-reports.ts';
import { describeItem } from '../../../contract/screening/report/report-items.ts';
import { resultsOf } from '../../orders/orders/index.ts';
import type { Context, ProfileRef } from '../../platform/context.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { conflict } from '../../platform/problems.ts';
import { requireProfileToChange } from '../../profiles/profiles/index.ts';
import { issuedReports } from '../report/index.ts';
import { decideReport, type ReportDecision } from './decide/decide-report.ts';
import { isSameCase } from './decide/same-case.ts';
import { type Change, changesBetween } from './differences.ts';
import { loadReportFile, type ReportFile } from './report-file.ts';
import { settleReport } from './settle-report.ts';

const WORDS: Record<Difference['kind'], string> = {
  Added: 'to add',
  Removed: 'to remove',
  Changed: 'to change',
  Review: 'to review',
};

function describe(
  { kind, orderId, record }: Change,
  file: ReportFile,
  decision: ReportDecision,
): Difference {
  const copies = decision.cases
    .flat()
    .filter((copy) => (record ? isSameCase(copy.record, record) : copy.orderId === orderId));
  const verdicts: string[] = {
    Removed: ['Withheld', 'Merged'],
    Review: ['NeedsReview'],
    Added: [],
    Changed: ['Merged'],
  }[kind];
  const reasons = copies
    .flatMap(({ id }) => decision.decisions.get(id) ?? [])
    .flatMap(({ verdict, reasons: all }) =>
      all.filter(({ text }) => verdicts.includes(verdict) || text.startsWith('Left out')),
    )
    .map(({ text }) => text);
  const service = file.orders.find(({ id }) => id === orderId)?.offer.name ?? '';
  const plain = record
    ? 'The rules allow it to be reported as it is shown here'
    : decision.results.get(orderId)?.summary;
  return {
    kind,
    item: describeItem({ record, summary: service }),
    reason: [...new Set(reasons)].join('. ') || (plain ?? ''),
  };
}

/** An item that has only grown too old since the report was issued does not make the report wrong. */
async function examine(
  ctx: Context,
  profile: ProfileRef,
): Promise<{ issuedAt: string | null; differences: Difference[] }> {
  const file = await loadReportFile(ctx, profile);
  const results = await resultsOf(ctx.db, profile.id, file.cipher);
  const issuedAt = (await issuedReports(ctx.db, profile.id, file.cipher))[0]?.issuedAt ?? null;
  const decidedAt = [issuedAt ?? '', ...[...results.values()].map(({ completedAt }) => completedAt)]
    .toSorted()
    .at(-1);
  if (!decidedAt) return { issuedAt, differences: [] };
  const then = decideReport({ ...file.input, today: dayOf(decidedAt, file.timeZone) });
  if (changesBetween(results, then.results).length === 0) return { issuedAt, differences: [] };
  const now = decideReport(file.input);
  return {
    issuedAt,
    differences: changesBetween(results, now.results).map((change) => describe(change, file, now)),
  };
}

/**
 * Puts a report on the firm's list and says what would change, or takes it off. It changes nothing
 * that a customer sees.
 */
export async function checkReport(ctx: Context, profile: ProfileRef): Promise<string | null> {
  const { differences } = await examine(ctx, profile);
  if (differences.length === 0) {
    await ctx.db.deleteFrom('outdatedReports').where('profileId', '=', profile.id).execute();
    return null;
  }
  const summary = Object.entries(WORDS)
    .map(([kind, words]) => [differences.filter((one) => one.kind === kind).length, words] as const)
    .flatMap(([count, words]) => (count > 0 ? `${count} ${words}` : []))
    .join(', ');
  await ctx.db
    .insertInto('outdatedReports')
    .values({ customerId: profile.customerId, profileId: profile.id, summary, foundAt: ctx.now })
    .onConflict((clash) => clash.column('profileId').doUpdateSet({ summary }))
    .execute();
  return summary;
}

export async function reissue(ctx: Context, profileId: number): Promise<{ awaitsReview: boolean }> {
  const profile = await requireProfileToChange(ctx.db, profileId);
  const listed = await ctx.db
    .deleteFrom('outdatedReports')
    .where('profileId', '=', profile.id)
    .returning('profileId')
    .executeTakeFirst();
  if (!listed) throw conflict('This report is not among the outdated ones');
  await settleReport(ctx, profile);
  const { orders } = await loadReportFile(ctx, profile);
  return { awaitsReview: orders.some(({ awaitsReview }) => awaitsReview) };
}

export const outdatedRoutes: Route[] = [
  handle(listOutdatedReports, async (ctx, { query }) => {
    const all = ctx.db.selectFrom('outdatedReports');
    const rows = await all
      .innerJoin('profiles', 'profiles.id', 'profileId')
      .innerJoin('customers', 'customers.id', 'profiles.customerId')
      .select([
        'profiles.id',
        'profiles.customerId',
        'profileNumber',
        'profiles.name',
        'shortName as customerName',
      ])
      .orderBy('profiles.id', 'desc')
      .limit(query.PageSize)
      .offset(offsetOf(query))
      .execute();
    const items = [];
    for (const row of rows) items.push({ ...row, ...(await examine(ctx, row)) });
    await ctx.audit(
      'outdated-report.viewed',
      ...rows.map((profile) => ({ profile, audience: 'Firm' as const })),
    );
    const { total } = await all.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
    return paged(query, items, total);
  }),

  handle(reissueReport, (ctx, { params }) => reissue(ctx, params.id)),
];
