import * as mail from '../../../contract/screening/report-delivery/email.ts';
import * as sharing from '../../../contract/screening/report-delivery/sharing.ts';
import { printProfile } from '../../../contract/screening/workflow/actions.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { type Limit, spend } from '../../platform/rate-limit.ts';
import { renderPdf } from '../../platform/rendering/render.ts';
import {
  eachProfile,
  presentProfile,
  requireProfile,
  requireProfileToChange,
} from '../../profiles/profiles/index.ts';
import { BATCH_PRINTS, printableBatches, requireBatchProfileIds } from './batches.ts';
import { copy } from './copy.ts';
import { emailReport, emailsOf } from './email.ts';
import { printInTens, printReports, requireIdsByNumber } from './print.ts';
import { restrictionsOf } from './recipients.ts';
import { openSharedReport } from './shared-report.ts';

const SENDINGS: Limit = { name: 'report emails', max: 60, minutes: 60 };
const OPENINGS: Limit = { name: 'shared reports', max: 60, minutes: 60 };

export const routes: Route[] = [
  handleInSteps(printProfile, (caller, { params, query }) =>
    printReports(caller, [params.id], { ...query, allInOneFile: true }),
  ),
  handleInSteps(sharing.printProfiles, (caller, { query }) =>
    printReports(caller, query.profileIds, query),
  ),
  handleInSteps(sharing.printByNumber, async (caller, { query }) => {
    const ids = await caller.transaction(({ db }) => requireIdsByNumber(db, query.profileNumbers));
    return printReports(caller, ids, query);
  }),
  handleInSteps(sharing.printBatch, async (caller, { params: { batchId: id }, query }) => {
    const ids = await caller.transaction(({ db }) => requireBatchProfileIds(db, { id }));
    await spend(caller, BATCH_PRINTS, String(caller.actor.id));
    return printInTens(caller, ids, query, `batch-${id}`);
  }),
  handleInSteps(sharing.printByOutsideReference, async (caller, { params: { id }, query }) => {
    const ids = await caller.transaction(({ db }) =>
      requireBatchProfileIds(db, { outsideReference: id }),
    );
    await spend(caller, BATCH_PRINTS, String(caller.actor.id));
    return printInTens(caller, ids, query, `batch-${id}`);
  }),
  handle(sharing.listPrintableBatches, async (ctx, { query }) => ({
    items: await printableBatches(ctx, query.customerIds),
  })),

  handle(sharing.copyProfile, async (ctx, { params, body }) => {
    const { profile, leftOut } = await copy(
      ctx,
      await requireProfileToChange(ctx.db, params.id),
      body.mode,
    );
    return { ...(await presentProfile(ctx, profile)), leftOut };
  }),
  handleInSteps(sharing.copyProfiles, (caller, { body }) =>
    eachProfile(caller, body.profileIds, async (ctx, original) => {
      const { profile, leftOut } = await copy(ctx, original, body.mode);
      return { copyId: profile.id, reasons: leftOut };
    }),
  ),

  handle(mail.getEmailRestrictions, async (ctx, { params }) =>
    restrictionsOf(ctx, await requireProfile(ctx.db, params.id)),
  ),
  handleInSteps(mail.emailProfiles, async (caller, { body }) => {
    await spend(caller, SENDINGS, String(caller.actor.id));
    return eachProfile(caller, body.profileIds, (ctx, profile) => emailReport(ctx, profile, body));
  }),
  handle(mail.listReportEmails, async (ctx, { params }) => ({
    items: await emailsOf(ctx, (await requireProfile(ctx.db, params.id)).id),
  })),
  handleInSteps(mail.downloadSharedReport, async (caller, { body }) => {
    await spend(caller, OPENINGS, caller.client.ip ?? '');
    const { parts, name } = await caller.unconfined((ctx) => openSharedReport(ctx, body.token));
    return renderPdf(parts, name);
  }),
];
