import * as z from 'zod';
import type { Task } from '../../../contract/accounts/tasks/tasks.ts';
import {
  getRun,
  MAX_ROWS,
  ReportRequest,
  type Run,
} from '../../../contract/activity/analytics/reports.ts';
import { formatDate } from '../../../contract/platform/dates.ts';
import { REPORT_LINK_DAYS } from '../../../contract/screening/report-delivery/email.ts';
import { sendLetter } from '../../accounts/firm/index.ts';
import {
  addTask,
  type FileTask,
  findTask,
  partsOf,
  type TaskRow,
  withdrawFiles,
} from '../../accounts/tasks/index.ts';
import { findUser, type User } from '../../accounts/user-directory/index.ts';
import { after } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { hashToken, newToken } from '../../platform/crypto/tokens.ts';
import type { Download } from '../../platform/http/route.ts';
import { on } from '../../platform/jobs/job.ts';
import { conflict, found } from '../../platform/problems.ts';
import { underLimitOf } from '../../platform/user-scope.ts';
import { ask, type Asking, customersOf, requireRoom, rowsOf } from './answer.ts';
import { requireReport } from './catalog.ts';
import { writeReport } from './write.ts';

const Order = ReportRequest.extend({ emailAddresses: z.array(z.string()) });
const StoredOrder = Order.extend({ limit: z.string().default('') });
const SealedOrder = sealable('report request', StoredOrder);
type StoredOrder = z.infer<typeof StoredOrder>;

const limitText = ({ sees, siteIds }: User): string =>
  sees === 'All' ? '' : [sees, ...siteIds].join(' ');

/** One row for each customer in the report, so that each can see that its records went out. */
export function auditReport(
  ctx: Context,
  action: string,
  user: User,
  { report, customerIds }: Asking,
): Promise<void> {
  const entries = (customerIds ?? [undefined]).map((customerId) => ({
    customerId,
    actorId: user.id,
    details: { reportId: report.id },
  }));
  return ctx.audit(action, ...entries);
}

const STATES = { Queued: 'Queued', Running: 'Writing', Done: 'Ready' } as const;

export function presentRun({ id, state, total, problem }: Task | TaskRow): Run {
  const run = { id, rowCount: total, problem };
  if (state === 'Stopped') return { ...run, state: 'Failed', problem: 'The report was stopped' };
  return { ...run, state: state === 'Failed' || problem ? 'Failed' : STATES[state] };
}

export async function startRun(
  ctx: Context,
  user: User,
  asking: Asking,
  order: z.infer<typeof Order>,
): Promise<Run> {
  const isMailed = order.emailAddresses.length > 0;
  const task = await addTask(ctx, reportTask, user.id, {
    request: { ...order, customerIds: asking.customerIds ?? [], limit: limitText(user) },
    label: asking.report.name,
    total: await underLimitOf(ctx, user, () => requireRoom(ctx, asking, order)),
    fileExpiresAt: after(ctx.now, isMailed ? { days: REPORT_LINK_DAYS } : { hours: 1 }),
  });
  await ctx.db
    .insertInto('reportRuns')
    .values({ id: task.id, reportId: asking.report.id })
    .execute();
  await auditReport(ctx, isMailed ? 'reports.emailed' : 'reports.downloaded', user, asking);
  return presentRun(task);
}

/** The task of a run that has not expired. */
export async function findRun(ctx: Context, id: number): Promise<TaskRow | undefined> {
  const task = await ctx.unconfined(({ db }) => findTask(db, id));
  return task?.kind === 'Report' && (task.fileExpiresAt ?? '') > ctx.now ? task : undefined;
}

/** Gives the run's report, if its user may still have all that it holds. */
async function requireEntitled(
  { db }: Context,
  user: User,
  id: number,
  { customerIds, limit }: StoredOrder,
): Promise<number> {
  const run = db.selectFrom('reportRuns').select('reportId').where('id', '=', id);
  const { reportId } = found(await run.executeTakeFirst(), 'Run');
  requireReport(user, reportId);
  if ((customersOf(user, customerIds)?.length ?? 0) < customerIds.length)
    throw conflict('Whoever asked for this report no longer reaches all of its customers');
  if (user.sees !== 'All' && limit !== limitText(user))
    throw conflict('Whoever asked for this report has been limited to other profiles since');
  return reportId;
}

export async function fileOf(ctx: Context, run: TaskRow): Promise<Download> {
  const user = found(await findUser(ctx.db, run.userId ?? 0), 'User');
  await requireEntitled(ctx, user, run.id, ctx.keys.system.open(SealedOrder, run.sealedRequest));
  const [part] = await ctx.unconfined((firm) => partsOf(firm, run.id));
  if (!part) throw conflict(presentRun(run).problem ?? 'The report is not ready yet');
  return part.file;
}

async function mailLink(
  ctx: Context,
  id: number,
  user: User,
  asking: Asking,
  { emailAddresses }: StoredOrder,
): Promise<void> {
  const token = newToken();
  const expiresAt = (await findTask(ctx.db, id))?.fileExpiresAt ?? ctx.now;
  await ctx.db
    .updateTable('reportRuns')
    .set({ tokenHash: hashToken(token) })
    .where('id', '=', id)
    .execute();
  for (const to of emailAddresses) {
    await sendLetter(ctx, asking.brand, {
      to,
      subject: `Report: ${asking.report.name}`,
      paragraphs: [
        `${user.firstName} ${user.lastName} has sent you the report ${asking.report.name} (${asking.subtitle}).`,
        `The link works until ${formatDate(expiresAt, asking.style)}. Anyone who has it can read the report, so please do not forward this message.`,
      ],
      link: { label: 'Get the report', path: `/mailed-report#${token}` },
    });
  }
}

export const reportTask: FileTask<StoredOrder> = {
  kind: 'Report',
  access: getRun.access,
  request: SealedOrder,
  perStep: 0,
  checksOwnRights: true,

  async finish(reader, { taskId, request: order }) {
    const { actor: user } = reader;
    const [asking, rows] = await reader.transaction(async (ctx) => {
      const asked = await ask(ctx, user, await requireEntitled(ctx, user, taskId, order), order);
      await requireRoom(ctx, asked, order);
      return [asked, await rowsOf(ctx, asked, MAX_ROWS[order.exportFormat])] as const;
    });
    return {
      file: await writeReport(reader, asking, rows, order.exportFormat),
      profileIds: [],
      onCommit: (ctx) => mailLink(ctx, taskId, user, asking, order),
    };
  },

  async requireCurrent(ctx, { taskId, request }) {
    await requireEntitled(ctx, ctx.actor, taskId, request);
  },
};

/** A report names a profile only for something that happened to it within the report's period. */
async function withdrawRuns(ctx: Context, changedBefore: number): Promise<void> {
  const lastDay = after(new Date(changedBefore).toISOString(), { days: 1 }).slice(0, 10);
  const runs = await ctx.db
    .selectFrom('tasks')
    .select(['id', 'sealedRequest'])
    .where('kind', '=', 'Report')
    .where('state', 'in', ['Running', 'Done'])
    .where('fileExpiresAt', '>', ctx.now)
    .execute();
  const stale = runs.filter(({ sealedRequest }) => {
    const [from] = ctx.keys.system.open(SealedOrder, sealedRequest).parameters;
    return from && from <= lastDay;
  });
  const problem = 'Some of the data in this report has been disposed of. Make it again';
  await withdrawFiles(
    ctx,
    stale.map(({ id }) => id),
    problem,
  );
}

export const withdrawOldReports = on(
  'profiles.disposed',
  'withdraw-old-reports',
  (caller, { changedBefore }) => caller.transaction((ctx) => withdrawRuns(ctx, changedBefore)),
);
