import * as calls from '../../../contract/activity/analytics/reports.ts';
import type { CheckedRequest } from '../../../contract/platform/endpoint.ts';
import { firmToday } from '../../accounts/firm/index.ts';
import type { TaskRow } from '../../accounts/tasks/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { hashToken } from '../../platform/crypto/tokens.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { found, Refusal } from '../../platform/problems.ts';
import { type Limit, spend } from '../../platform/rate-limit.ts';
import { recordUsageOf } from '../../platform/usage.ts';
import { ask, requireRoom, rowsOf } from './answer.ts';
import { mayRun, parametersOf, REPORTS, requireReport } from './catalog.ts';
import type { Definition } from './definition.ts';
import { previewOf } from './preview.ts';
import { requireRecipients } from './recipients.ts';
import { auditReport, fileOf, findRun, presentRun, startRun } from './runs.ts';
import { writeReport } from './write.ts';

const FILES: Limit = { name: 'report files', max: 120, minutes: 60 };
const OPENINGS: Limit = { name: 'mailed reports', max: 60, minutes: 60 };

const present = (report: Definition, today: string): calls.Report => ({
  ...report,
  reportId: report.id,
  parameters: parametersOf(report, today),
});

const requestOf = (
  query: CheckedRequest<typeof calls.previewReport>['query'],
): Omit<calls.ReportRequest, 'exportFormat'> => ({
  customerIds: query.CustomerIds,
  parameters: [query['parameters[0]'], query['parameters[1]'], query['parameters[2]']].map(
    (value) => value ?? null,
  ),
});

async function requireOwnRun(ctx: UserContext, id: number): Promise<TaskRow> {
  const run = await findRun(ctx, id);
  return found(run?.userId === ctx.actor.id ? run : undefined, 'Run');
}

export const routes: Route[] = [
  handle(calls.listReports, async (ctx) => {
    const today = await firmToday(ctx);
    return {
      items: REPORTS.filter((one) => mayRun(ctx.actor, one)).map((one) => present(one, today)),
    };
  }),

  handle(calls.getReport, async (ctx, { params }) => {
    await recordUsageOf(ctx, 'reports.opened', 1);
    return present(requireReport(ctx.actor, params.id), await firmToday(ctx));
  }),

  handle(calls.previewReport, async (ctx, { params, query }) => {
    const asking = await ask(ctx, ctx.actor, params.id, requestOf(query));
    await recordUsageOf(ctx, 'reports.previewed', 1);
    return previewOf(ctx, asking);
  }),

  handleInSteps(calls.printReport, async (caller, { params, query }) => {
    await spend(caller, FILES, String(caller.actor.id));
    const request = { ...requestOf(query), exportFormat: query.ExportFormat };
    const read = await caller.transaction(async (ctx) => {
      const asking = await ask(ctx, ctx.actor, params.id, request);
      await requireRoom(ctx, asking, request);
      await auditReport(ctx, 'reports.downloaded', ctx.actor, asking);
      return { asking, rows: await rowsOf(ctx, asking, calls.MAX_ROWS[request.exportFormat]) };
    });
    return writeReport(caller, read.asking, read.rows, request.exportFormat);
  }),

  handleInSteps(calls.startRun, async (caller, { params, body }) => {
    await spend(caller, FILES, String(caller.actor.id));
    return caller.transaction(async (ctx) =>
      startRun(ctx, ctx.actor, await ask(ctx, ctx.actor, params.id, body), {
        ...body,
        emailAddresses: [],
      }),
    );
  }),

  handleInSteps(calls.emailReport, async (caller, { params, body }) => {
    await spend(caller, FILES, String(caller.actor.id));
    return caller.transaction(async (ctx) => {
      const asking = await ask(ctx, ctx.actor, params.id, body);
      const addresses = [...new Set(body.emailAddresses)];
      await requireRecipients(ctx, ctx.actor, asking.customerIds, {
        field: 'emailAddresses',
        addresses,
      });
      return startRun(ctx, ctx.actor, asking, { ...body, emailAddresses: addresses });
    });
  }),

  handle(calls.getRun, async (ctx, { params }) => presentRun(await requireOwnRun(ctx, params.id))),

  handle(calls.downloadRun, async (ctx, { params }) =>
    fileOf(ctx, await requireOwnRun(ctx, params.id)),
  ),

  handleInSteps(calls.downloadMailedReport, async (caller, { body }) => {
    await spend(caller, OPENINGS, caller.client.ip ?? '');
    const gone = new Refusal(
      410,
      'LinkExpired',
      'This link has expired or is incomplete. Ask the sender for a new one',
    );
    return caller.unconfined(async (ctx) => {
      const link = await ctx.db
        .selectFrom('reportRuns')
        .select('id')
        .where('tokenHash', '=', hashToken(body.token))
        .executeTakeFirst();
      const run = link && (await findRun(ctx, link.id));
      if (!run) throw gone;
      await ctx.audit('reports.opened-by-link', { details: { runId: run.id, userId: run.userId } });
      return fileOf(ctx, run).catch((error: unknown) =>
        Promise.reject(error instanceof Refusal ? gone : (error as Error)),
      );
    });
  }),
];
