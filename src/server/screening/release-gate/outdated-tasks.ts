import { sql } from 'kysely';
import * as z from 'zod';
import type { Task } from '../../../contract/accounts/tasks/tasks.ts';
import {
  startReissue,
  startReportCheck,
} from '../../../contract/screening/release-gate/outdated-reports.ts';
import { type ActingTask, startFirmTask, startTask } from '../../accounts/tasks/index.ts';
import type { Context } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { every, on, type Worker } from '../../platform/jobs/job.ts';
import { requireProfileToChange } from '../../profiles/profiles/index.ts';
import { checkReport, reissue } from './outdated-reports.ts';

const Nothing = sealable('empty task request', z.null());

async function check(ctx: Context, profileId: number): Promise<string[]> {
  const profile = await requireProfileToChange(ctx.db, profileId);
  const summary = profile.disposedAt ? null : await checkReport(ctx, profile);
  return summary ? [`Items: ${summary}`] : [];
}

export const reportCheckTask: ActingTask<null, null> = {
  kind: 'ReportCheck',
  access: startReportCheck.access,
  request: Nothing,
  perStep: 50,
  isQuiet: true,
  act: check,
};

export const reissueTask: ActingTask<null> = {
  kind: 'Reissue',
  access: startReissue.access,
  request: Nothing,
  perStep: 1,
  async act(ctx, profileId) {
    const { awaitsReview } = await reissue(ctx, profileId);
    return awaitsReview ? ['The report was withdrawn, and a search now waits in Review'] : [];
  },
};

/** Only a report for which a record was found can be decided differently. */
async function checkAll(ctx: Context): Promise<Task> {
  const { profileIds } = await ctx.db
    .selectNoFrom(
      sql<number[]>`array(select distinct profile_id from profile_people order by 1)`.as(
        'profileIds',
      ),
    )
    .executeTakeFirstOrThrow();
  return startFirmTask(ctx, reportCheckTask, { request: null, profileIds });
}

export const outdatedWorkers: Worker[] = [
  on('rules.changed', 'check-reports-under-new-rules', (caller) => caller.transaction(checkAll)),

  // For what no event announces: a release with a new pack, or a customer who has moved.
  every('40 7 * * 0', 'check-reports-weekly', (caller) => caller.transaction(checkAll)),

  on('case.updated', 'check-reports-of-case', async (caller, { profileId }) => {
    const rows = await caller.transaction(({ db }) =>
      db
        .selectFrom('foundRecords as own')
        .innerJoin('foundRecords as other', 'other.caseHash', 'own.caseHash')
        .select('other.profileId')
        .distinct()
        .where('own.profileId', '=', profileId)
        .where('other.profileId', '<>', profileId)
        .execute(),
    );
    for (const other of rows) await caller.transaction((ctx) => check(ctx, other.profileId));
  }),
];

export const outdatedTaskRoutes: Route[] = [
  handle(startReportCheck, checkAll),
  handle(startReissue, (ctx, { body: { profileIds } }) =>
    startTask(ctx, reissueTask, { request: null, profileIds }),
  ),
];
