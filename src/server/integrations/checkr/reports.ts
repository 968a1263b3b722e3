import { listOrderedServices } from '../../../contract/orders/orders/orders.ts';
import { isPermitted } from '../../../contract/platform/endpoint.ts';
import { listDecisions } from '../../../contract/profiles/decisions/decisions.ts';
import type { UserContext } from '../../platform/context.ts';
import { loggedEventsOf } from '../../platform/event-log.ts';
import type { ProfileRow } from '../../profiles/profiles/index.ts';
import { type Case, reportBegunAt, requireReportCase } from './cases.ts';
import { type Head, headOf, idOf, readWholeId, secondsBetween, timeOrNull } from './objects.ts';
import {
  isOnePerOrder,
  type Screening,
  SCREENING_TYPES,
  screeningsIn,
  screeningState,
} from './screenings.ts';

/** A report as its service account may read it. */
export interface OpenReport extends Case {
  readonly screenings: readonly Screening[];
  readonly status: 'pending' | 'complete' | 'suspended' | 'dispute' | 'canceled';
}

/** Review reads as any other wait, so that it tells nothing of what was found. */
function reportStatus(
  { status, archivedFrom, disputed }: ProfileRow,
  screenings: readonly Screening[],
): OpenReport['status'] {
  const standing = archivedFrom ?? status;
  if (standing === 'Cancelled') return 'canceled';
  if (disputed) return 'dispute';
  if (standing === 'Draft') return 'suspended';
  const isRechecked = screenings.some(({ orders }) =>
    orders.some(({ outcome }) => outcome === 'InReview'),
  );
  return standing === 'Completed' && !isRechecked ? 'complete' : 'pending';
}

export async function loadReport(ctx: UserContext, one: Case): Promise<OpenReport> {
  const { items } = await ctx.call(listOrderedServices, { params: { profileId: one.profileId } });
  const screenings = screeningsIn(items);
  return { ...one, screenings, status: reportStatus(one.profile, screenings) };
}

export const requireReport = async (ctx: UserContext, id: string): Promise<OpenReport> =>
  loadReport(ctx, await requireReportCase(ctx.db, readWholeId('report', id)));

/** An approval holds only for the version that it was given on. */
export async function decisionOn(
  ctx: UserContext,
  id: number,
): Promise<{ reportVersion: number | null; isEngaged: boolean }> {
  const {
    items: [latest],
    reportVersion,
  } = await ctx.call(listDecisions, { params: { id } });
  return {
    reportVersion,
    isEngaged: latest?.verdict === 'Approved' && latest.reportVersion === reportVersion,
  };
}

export async function adjudicationOf(
  ctx: UserContext,
  profile: ProfileRow,
): Promise<string | null> {
  if (profile.adverseUnderWay) return 'pre_adverse_action';
  if (isPermitted(listDecisions.access, ctx.actor) && (await decisionOn(ctx, profile.id)).isEngaged)
    return 'engaged';
  return profile.adverse ? 'post_adverse_action' : null;
}

/** Checkr gives an estimated day as its midnight in UTC. */
export const estimateOf = ({ profile: { expectedOn, completedAt } }: Case): string | null =>
  expectedOn ? `${expectedOn}T00:00:00Z` : timeOrNull(completedAt);

function screeningIds({ profileId, screenings }: OpenReport): object {
  const ids = SCREENING_TYPES.map((type): [string, unknown] => {
    const all = screenings
      .filter((one) => one.type === type)
      .map(({ partId }) => idOf(type, profileId, partId));
    return isOnePerOrder(type) ? [`${type}_ids`, all] : [`${type}_id`, all[0] ?? null];
  });
  return Object.fromEntries(ids);
}

export async function presentReport(ctx: UserContext, report: OpenReport): Promise<Head> {
  const { profile, screenings, status } = report;
  const completedAt = status === 'complete' || status === 'dispute' ? profile.completedAt : null;
  const corrections = await loggedEventsOf(
    ctx,
    profile.id,
    ['report.corrected', 'dispute.corrected'],
    profile.enteredAt,
  );
  const includesCanceled = screenings.some(
    (one) => screeningState(one, report).status === 'canceled',
  );
  // Anything short of a clear answer to every search needs a person's eye.
  const finished = profile.result === 'Clear' && !includesCanceled ? 'clear' : 'consider';
  return {
    ...headOf('report', profile.id),
    status,
    result: completedAt && profile.result !== 'InReview' ? finished : null,
    adjudication: await adjudicationOf(ctx, profile),
    assessment: null,
    includes_canceled: includesCanceled,
    package: report.package,
    source: 'api',
    candidate_id: idOf('candidate', report.candidateId),
    created_at: timeOrNull(await reportBegunAt(ctx, report)),
    completed_at: timeOrNull(completedAt),
    revised_at: timeOrNull(corrections.at(-1)?.occurredAt),
    upgraded_at: null,
    turnaround_time: secondsBetween(profile.transmittedAt, completedAt),
    estimated_completion_time: estimateOf(report),
    work_locations: profile.jobState
      ? [{ country: 'US', state: profile.jobState, city: profile.jobCity }]
      : [],
    ...screeningIds(report),
    other_screenings: screenings.flatMap((one) =>
      one.type ? [] : { name: one.name, ...screeningState(one, report) },
    ),
    tags: [],
    document_ids: [],
    geo_ids: [],
    archived: profile.status === 'Archived',
    portal_url: `${ctx.publicUrl}/profiles/${profile.id}`,
    is_sample: ctx.isDemo,
  };
}
