import { DateTime } from 'luxon';
import {
  type AdverseAction,
  cancelAdverseAction,
  getAdverseOverview,
  listAdverseActions,
  scheduleAdverseAction,
} from '../../../contract/compliance/adverse-action/adverse-actions.ts';
import { ListQuery, NewAdverseAction } from '../../../contract/integrations/checkr/requests.ts';
import { DECIDERS, WHOLE_REPORT } from '../../../contract/platform/permissions.ts';
import { describeItem, ReportItem } from '../../../contract/screening/report/report-items.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import type { Context, Environment, ProfileRef, UserContext } from '../../platform/context.ts';
import type { ForeignRoute } from '../../platform/http/foreign-api.ts';
import { conflict, found, invalidField } from '../../platform/problems.ts';
import { type ProfileRow, requireProfile } from '../../profiles/profiles/index.ts';
import { currentItem } from '../../screening/report/index.ts';
import { serve } from '../connections/index.ts';
import { requireReportCase } from './cases.ts';
import { type Head, headOf, idOf, readId, readWholeId, timeOf, timeOrNull } from './objects.ts';
import { requireReport } from './reports.ts';

/** The key has the court and the case number in it, so the id is a hash. */
const itemIdOf = ({ keys }: Environment, { key }: ReportItem): string =>
  keys.lookupHash('adverse item', key).toString('hex').slice(0, 24);

const presentItem = (ctx: Context, item: ReportItem): object => ({
  id: itemIdOf(ctx, item),
  object: 'adverse_item',
  text: `${item.serviceName}: ${describeItem(item)}`,
});

/** What the law of the job's place bars an employer from weighing is left out. */
async function adverseItemsOf(ctx: UserContext, id: number): Promise<ReportItem[]> {
  const { items } = await ctx.call(getAdverseOverview, { params: { id } });
  return items.filter(({ bar }) => bar === null);
}

function actionStatus({ status, holds }: AdverseAction): string {
  if (status === 'Completed') return 'complete';
  if (status === 'Cancelled') return 'canceled';
  return holds.includes('OpenDispute') ? 'dispute' : 'pending';
}

/** The newest first. */
export const adverseActionsOf = async (ctx: UserContext, id: number): Promise<AdverseAction[]> =>
  (await ctx.call(listAdverseActions, { params: { id } })).items;

export async function presentAdverseAction(
  ctx: UserContext,
  profile: ProfileRef,
  action: AdverseAction,
): Promise<Head> {
  const { timeZone: zone } = await requireCustomer(ctx.db, profile.customerId);
  const startOf = (day: string | null | undefined): string | null =>
    day ? timeOf(DateTime.fromISO(day, { zone }).toJSDate().toISOString()) : null;
  const current = await adverseItemsOf(ctx, profile.id);
  return {
    ...headOf('adverse_action', profile.id, action.id),
    created_at: timeOf(action.createdAt),
    status: actionStatus(action),
    report_id: idOf('report', profile.id),
    post_notice_scheduled_at: startOf(action.finalNoticeOn ?? action.adverseDate),
    post_notice_ready_at: startOf(action.deadline?.earliestFinalNotice),
    canceled_at: action.status === 'Cancelled' ? timeOrNull(action.endedAt) : null,
    individualized_assessment_engaged: false,
    // As they stand now, so that a record which has left the report is not told again.
    adverse_items: action.items
      .flatMap(({ key }) => currentItem(current, key) ?? [])
      .map((item) => presentItem(ctx, item)),
    holds: action.holds,
  };
}

async function requireAdverseAction(
  ctx: UserContext,
  text: string,
): Promise<{ profile: ProfileRow; action: AdverseAction }> {
  const { id, partId } = readId('adverse_action', text);
  const { profile } = await requireReportCase(ctx.db, id, 'adverse_action');
  const action = (await adverseActionsOf(ctx, id)).find((one) => one.id === partId);
  return { profile, action: found(action, 'Adverse action') };
}

/** The final notice goes on a day, so this is the day of that time where the customer is. */
async function noticeDayOf({ db }: Context, customerId: number, moment: string): Promise<string> {
  const { timeZone: zone } = await requireCustomer(db, customerId);
  return DateTime.fromISO(moment, { zone }).toFormat('yyyy-MM-dd');
}

export const adverseRoutes: ForeignRoute[] = [
  serve(
    'Checkr',
    { method: 'GET', path: '/reports/{id}/adverse_items', access: WHOLE_REPORT, query: ListQuery },
    async (ctx, { params }) => {
      const { profileId, status } = await requireReport(ctx, params.id);
      if (status !== 'complete' && status !== 'dispute')
        throw conflict('Wait until the report is complete');
      await ctx.audit('report.viewed', { profile: await requireProfile(ctx.db, profileId) });
      const data = (await adverseItemsOf(ctx, profileId)).map((item) => presentItem(ctx, item));
      return { object: 'list', data, count: data.length };
    },
  ),

  serve(
    'Checkr',
    {
      method: 'POST',
      path: '/reports/{id}/adverse_actions',
      access: DECIDERS,
      body: NewAdverseAction,
    },
    async (ctx, { params, body }) => {
      const { profile } = await requireReportCase(ctx.db, readWholeId('report', params.id));
      const items = (await adverseItemsOf(ctx, profile.id)).filter((item) =>
        body.adverse_item_ids.includes(itemIdOf(ctx, item)),
      );
      if (items.length < new Set(body.adverse_item_ids).size)
        throw invalidField(
          'adverse_item_ids',
          'One of these is not an adverse item of the report as it now stands',
        );
      const wanted = body.post_notice_scheduled_at;
      const action = await ctx.call(scheduleAdverseAction, {
        params: { id: profile.id },
        body: {
          itemKeys: items.map(({ key }) => key),
          adverseDate: wanted ? await noticeDayOf(ctx, profile.customerId, wanted) : undefined,
        },
      });
      return presentAdverseAction(ctx, profile, action);
    },
  ),

  serve(
    'Checkr',
    { method: 'GET', path: '/adverse_actions/{id}', access: WHOLE_REPORT },
    async (ctx, { params }) => {
      const { profile, action } = await requireAdverseAction(ctx, params.id);
      return presentAdverseAction(ctx, profile, action);
    },
  ),

  serve(
    'Checkr',
    { method: 'DELETE', path: '/adverse_actions/{id}', access: DECIDERS },
    async (ctx, { params }) => {
      const { profile, action } = await requireAdverseAction(ctx, params.id);
      // The portal cancels whichever is open, and that could be a later one.
      if (action.endedAt) throw conflict('This adverse action has already ended');
      return presentAdverseAction(
        ctx,
        profile,
        await ctx.call(cancelAdverseAction, { params: { id: profile.id } }),
      );
    },
  ),
];
