import { cancelAdverseAction } from '../../../contract/compliance/adverse-action/adverse-actions.ts';
import {
  IncludeQuery,
  NewCase,
  ReportChange,
} from '../../../contract/integrations/checkr/requests.ts';
import { isPermitted } from '../../../contract/platform/endpoint.ts';
import { WHOLE_REPORT } from '../../../contract/platform/permissions.ts';
import { decideReports, MAY_DECIDE } from '../../../contract/profiles/decisions/decisions.ts';
import { auditVisit } from '../../platform/audit.ts';
import type { UserContext } from '../../platform/context.ts';
import type { ForeignRoute } from '../../platform/http/foreign-api.ts';
import { conflict, found, invalidField } from '../../platform/problems.ts';
import { serve } from '../connections/index.ts';
import { presentCandidate, requireCandidate } from './candidates.ts';
import { requireReportCase } from './cases.ts';
import {
  type Checkr,
  idOf,
  included,
  missing,
  notSupported,
  pluralOf,
  readId,
  readWholeId,
  timeOf,
} from './objects.ts';
import { orderReport } from './ordering.ts';
import {
  decisionOn,
  estimateOf,
  loadReport,
  type OpenReport,
  presentReport,
  requireReport,
} from './reports.ts';
import {
  isOnePerOrder,
  presentScreening,
  SCREENING_TYPES,
  type ScreeningType,
} from './screenings.ts';

function relatedTo(ctx: UserContext, report: OpenReport): Record<string, () => Promise<unknown>> {
  const screenings = SCREENING_TYPES.map((type): [string, () => Promise<unknown>] => [
    isOnePerOrder(type) ? pluralOf(type) : type,
    async () => {
      const all = [];
      for (const one of report.screenings.filter((screening) => screening.type === type))
        all.push(await presentScreening(ctx, report, type, one));
      return isOnePerOrder(type) ? all : (all[0] ?? null);
    },
  ]);
  return {
    candidate: async () => presentCandidate(ctx, await requireCandidate(ctx, report.candidateId)),
    ...Object.fromEntries(screenings),
    geos: async () => [],
  };
}

/** Engaging the person ends an adverse action that is under way, which tells them that it is withdrawn. */
async function engage(
  ctx: UserContext,
  { name }: Checkr,
  { profile, status }: OpenReport,
): Promise<void> {
  if (status !== 'complete') throw conflict('Only a complete report can be engaged');
  const { id: profileId } = profile;
  if (profile.adverseUnderWay && isPermitted(cancelAdverseAction.access, ctx.actor))
    await ctx.call(cancelAdverseAction, { params: { id: profileId } });
  const { reportVersion, isEngaged } = await decisionOn(ctx, profileId);
  if (isEngaged) return;
  const { items } = await ctx.call(decideReports, {
    body: {
      reports: [{ profileId, reportVersion: found(reportVersion ?? undefined, 'Report') }],
      verdict: 'Approved',
      reason: `Engaged through ${name}.`,
    },
  });
  const failure = items.find(({ succeeded }) => !succeeded);
  if (failure) throw conflict(failure.reasons.join('. '));
}

const screeningRoute = (type: ScreeningType): ForeignRoute =>
  serve(
    'Checkr',
    { method: 'GET', path: `/${pluralOf(type)}/{id}`, access: WHOLE_REPORT },
    async (ctx, { params }) => {
      const { id, partId } = readId(type, params.id);
      const report = await loadReport(ctx, await requireReportCase(ctx.db, id, type));
      const screening = report.screenings.find((one) => one.type === type && one.partId === partId);
      if (!screening) throw missing(type);
      return presentScreening(ctx, report, type, screening);
    },
  );

export const reportRoutes: ForeignRoute[] = [
  serve(
    'Checkr',
    { method: 'POST', path: '/reports', access: 'Profiles.SubmitDraft', body: NewCase },
    async (ctx, { connection, body }) =>
      presentReport(
        ctx,
        await requireReport(ctx, idOf('report', await orderReport(ctx, connection, body))),
      ),
  ),

  serve(
    'Checkr',
    { method: 'GET', path: '/reports/{id}', access: WHOLE_REPORT, query: IncludeQuery },
    async (ctx, { params, query }) => {
      const report = await requireReport(ctx, params.id);
      await auditVisit(ctx, report.profileId);
      return {
        ...(await presentReport(ctx, report)),
        ...(await included(query.include, relatedTo(ctx, report))),
      };
    },
  ),

  serve(
    'Checkr',
    { method: 'POST', path: '/reports/{id}', access: MAY_DECIDE, body: ReportChange },
    async (ctx, { connection, params, body }) => {
      const report = await requireReport(ctx, params.id);
      if (body.package && body.package !== report.package)
        throw notSupported("This portal does not change a report's package. Order a new report");
      if (!body.package && !body.adjudication)
        throw invalidField('adjudication', 'Field is required');
      if (body.adjudication) await engage(ctx, connection, report);
      return presentReport(ctx, await requireReport(ctx, params.id));
    },
  ),

  serve(
    'Checkr',
    { method: 'GET', path: '/reports/{id}/eta', access: WHOLE_REPORT },
    async (ctx, { params }) => {
      const estimate = estimateOf(
        await requireReportCase(ctx.db, readWholeId('report', params.id)),
      );
      return {
        estimate_generated_at: timeOf(ctx.now),
        estimated_completion_time: found(estimate ?? undefined, 'Estimate'),
      };
    },
  ),

  ...SCREENING_TYPES.map(screeningRoute),
];
