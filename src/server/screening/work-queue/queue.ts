import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import { ORDER_STATUS, type OrderStatus } from '../../../contract/orders/orders/orders.ts';
import type { QueueView } from '../../../contract/platform/choices.ts';
import { type CheckedRequest, isPermitted } from '../../../contract/platform/endpoint.ts';
import { offsetOf, type Paged, paged } from '../../../contract/platform/paging.ts';
import { fullName } from '../../../contract/profiles/profiles/names.ts';
import {
  type listQueue,
  type QueueAction,
  type QueueItem,
  REVIEWERS,
} from '../../../contract/screening/work-queue/work-queue.ts';
import { firmToday } from '../../accounts/firm/index.ts';
import { nameOfUser } from '../../accounts/user-directory/index.ts';
import { isPlaceCalled, placeName } from '../../catalog/services/index.ts';
import {
  collectionStageOn,
  daysLateOn,
  FIRST_PROMISE,
  HAS_UNANSWERED_FEE,
  isOpen,
  openAlias,
  type OrderRow,
} from '../../orders/orders/index.ts';
import type { Actor, UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import { foldWords } from '../../platform/fold.ts';
import { found } from '../../platform/problems.ts';
import { workingCustomerIds } from '../../platform/working-customers.ts';
import { matchesKeyword } from '../../profiles/profiles/index.ts';

interface Work {
  readonly status: OrderStatus;
  readonly assigneeId: number | null;
  readonly awaitsReview: boolean;
  readonly awaitsCourt: boolean;
  readonly hasListMatch: boolean;
  readonly hasAmendment: boolean;
  readonly awaitsPosting: boolean;
  readonly isWithVendor: boolean;
  readonly isListCheck: boolean;
}

function finishedActions(work: Work, actor: Actor): QueueAction[] {
  const { awaitsPosting, awaitsReview, hasAmendment, isListCheck } = work;
  const isReviewer = isPermitted(REVIEWERS, actor);
  const actions: Partial<Record<QueueAction, boolean>> = {
    PostNotice: awaitsPosting,
    Review: awaitsReview && isReviewer,
    DecideAmendment: hasAmendment && isReviewer,
    Amend: !hasAmendment && !isListCheck,
  };
  return (Object.keys(actions) as QueueAction[]).filter((action) => actions[action]);
}

function queueActions(work: Work, actor: Actor): QueueAction[] {
  const { status, assigneeId, awaitsReview } = work;
  if (status === ORDER_STATUS.Cancelled) return [];
  if (!isOpen({ status })) return finishedActions(work, actor);
  if (awaitsReview && !work.hasListMatch) return isPermitted(REVIEWERS, actor) ? ['Review'] : [];
  if (work.awaitsCourt) return [];
  // Nobody can enter a result for it, so none can be clear without a current list.
  if (work.isListCheck) return [];
  const assigning = isPermitted(REVIEWERS, actor) ? (['Assign'] as const) : [];
  if (status === ORDER_STATUS.New || work.isWithVendor) return ['Take', ...assigning];
  return assigneeId === actor.id ? ['Complete', 'PutBack', ...assigning] : [...assigning];
}

// Literal values, so that the planner can use the partial index on open orders.
const IS_NEW = sql<boolean>`orders.status = ${sql.lit(ORDER_STATUS.New)}`;
export const IS_OPEN = sql<boolean>`orders.status in (${sql.lit(ORDER_STATUS.New)}, ${sql.lit(ORDER_STATUS.InProgress)})`;
const IN_REVIEW = sql`select order_id from order_entries where awaits_review`;
const LIST_MATCHED = sql`select order_id from list_reviews where decided_at is null and not is_monitoring`;
const AMENDED = sql`select order_id from amendments where decided_at is null`;
const IS_WANTED = sql`orders.status <> ${sql.lit(ORDER_STATUS.Cancelled)}`;
const AWAITS_REVIEW = sql<boolean>`(${IS_WANTED} and orders.id in (${IN_REVIEW} union all ${LIST_MATCHED}))`;
const AWAITS_COURT = sql<boolean>`(${IS_OPEN} and orders.id in (select order_id from order_entries where awaits_court))`;
const WITH_VENDOR = sql<boolean>`(${IS_OPEN} and vendors.id is not null and vendor_orders.ending is null)`;
const AWAITS_POSTING = sql<boolean>`(notices.order_id is not null and notices.sent_by is null)`;
const EXCHANGE = sql<QueueItem['exchange']>`case
  when not ${IS_OPEN} then null
  when ${HAS_UNANSWERED_FEE} then 'Fee'
  else (select kind from order_notes
    where order_notes.order_id = orders.id and kind in ('Request', 'Reply')
    order by order_notes.id desc limit 1)
  end`;

const IS_AT_DESK = sql`(${IS_OPEN} and not ${AWAITS_REVIEW})`;
const FOLLOW_UP = sql<string | null>`case when ${IS_AT_DESK} then verifications.follow_up_on end`;
const HAS_ANSWER = sql<boolean>`(${IS_AT_DESK} and exists (select from verifier_links link
  where link.order_id = orders.id and link.transmission_id = orders.transmission_id and link.answered_at is not null))`;

const LIST_REVIEW = sql<number | null>`case when services.watchlist is not null then
  (select max(id) from list_reviews where order_id = orders.id and not is_monitoring) end`;

const collectionStage = (today: string): RawBuilder<QueueItem['collectionStage']> =>
  sql`case when ${IS_OPEN} and services.kind = 'Drug' then ${collectionStageOn(today)} end`;

const viewsFor = (userId: number, today: string): Record<QueueView, Expression<SqlBool>> => ({
  Open: sql`${IS_OPEN} and not ${AWAITS_REVIEW} and not ${AWAITS_COURT} and not ${WITH_VENDOR}`,
  Unassigned: sql`${IS_NEW} and not ${WITH_VENDOR}`,
  Mine: sql`${IS_OPEN} and not ${AWAITS_REVIEW} and not ${AWAITS_COURT} and order_work.assignee_id = ${userId}`,
  FollowUp: sql`${FOLLOW_UP} <= ${today} and ${IS_OPEN}`,
  Overdue: sql`${IS_OPEN} and ${FIRST_PROMISE} < ${today}`,
  Vendors: WITH_VENDOR,
  MissedDeadline: sql`${collectionStage(today)} = 'MissedDeadline'`,
  Review: sql`${IS_WANTED} and orders.id in (${IN_REVIEW} union all ${LIST_MATCHED} union all ${AMENDED})`,
  Notices: AWAITS_POSTING,
});

// oxlint-disable-next-line typescript/explicit-function-return-type -- only inference can name it
const transmittedOrders = (db: Db, today: string) =>
  db
    .selectFrom('orders')
    .innerJoin('orderedServices', 'orderedServices.id', 'orders.orderedServiceId')
    .innerJoin('services', 'services.id', 'orderedServices.serviceId')
    .innerJoin('profiles', 'profiles.id', 'orders.profileId')
    .innerJoin('customers', 'customers.id', 'orders.customerId')
    .leftJoin('orderWork', 'orderWork.orderId', 'orders.id')
    .leftJoin('publicRecordNotices as notices', 'notices.orderId', 'orders.id')
    .leftJoin('verifications', 'verifications.orderId', 'orders.id')
    .leftJoin('collections', 'collections.orderId', 'orders.id')
    .leftJoin('vendorOrders', (join) =>
      join
        .onRef('vendorOrders.orderId', '=', 'orders.id')
        .on(sql<boolean>`vendor_orders.is_latest`),
    )
    .leftJoin('vendors', 'vendors.id', 'vendorOrders.vendorId')
    .where('orders.transmissionId', 'is not', null)
    .select([
      'orders.id',
      'orders.orderNumber',
      'orders.status',
      'orders.profileId',
      'orders.customerId',
      'orders.transmittedAt',
      'orders.expectedOn',
      'orders.delayReason',
      'orders.sealedAlias',
      'orders.jurisdiction',
      sql<number>`case when ${IS_OPEN} then ${daysLateOn(today)} else 0 end`.as('daysLate'),
      'services.kind',
      'services.name as serviceName',
      'profiles.profileNumber',
      'profiles.name as subjectName',
      'customers.shortName as customerName',
      'orderWork.assigneeId',
      'vendors.name as vendorName',
      'vendorOrders.ending as vendorEnding',
      WITH_VENDOR.as('isWithVendor'),
      sql<boolean>`(${IS_OPEN} and order_work.escalated_for = orders.expected_on) is true`.as(
        'isEscalated',
      ),
      AWAITS_REVIEW.as('awaitsReview'),
      AWAITS_COURT.as('awaitsCourt'),
      sql<boolean>`orders.id in (${LIST_MATCHED})`.as('hasListMatch'),
      sql<boolean>`orders.id in (${AMENDED})`.as('hasAmendment'),
      sql<boolean>`services.watchlist is not null`.as('isListCheck'),
      LIST_REVIEW.as('listReviewId'),
      EXCHANGE.as('exchange'),
      FOLLOW_UP.as('followUpOn'),
      HAS_ANSWER.as('hasAnswer'),
      collectionStage(today).as('collectionStage'),
      AWAITS_POSTING.as('awaitsPosting'),
      sql<string | null>`case when ${AWAITS_POSTING} then notices.post_by end`.as('postNoticeBy'),
      sql<boolean>`(${AWAITS_POSTING} and notices.has_bounced)`.as('hasNoticeBounced'),
      nameOfUser('orderWork.assigneeId').as('assigneeName'),
    ])
    .$narrowType<{ transmittedAt: string; expectedOn: string }>();

type Row = Omit<QueueItem, 'isOverdue' | 'allowedActions' | 'place' | 'searchedName'> &
  Work &
  Pick<OrderRow, 'jurisdiction' | 'sealedAlias'>;

async function presentRows(ctx: UserContext, rows: readonly Row[]): Promise<(QueueItem & Work)[]> {
  const today = await firmToday(ctx);
  const otherNames = new Map<number, string>();
  for (const row of rows.filter(({ sealedAlias }) => sealedAlias?.length)) {
    const alias = openAlias(await profileCipher(ctx, row.profileId), row);
    if (alias) otherNames.set(row.id, fullName(alias));
  }
  return rows.map((row) => ({
    ...row,
    searchedName: otherNames.get(row.id) ?? row.subjectName,
    place: row.jurisdiction && placeName(row.jurisdiction),
    isOverdue: (isOpen(row) && row.expectedOn < today) || (row.postNoticeBy ?? today) < today,
    allowedActions: queueActions(row, ctx.actor),
  }));
}

export async function requireQueueItem(ctx: UserContext, id: number): Promise<QueueItem> {
  const rows = await transmittedOrders(ctx.db, await firmToday(ctx))
    .where('orders.id', '=', id)
    .execute();
  return found((await presentRows(ctx, rows))[0], 'Order');
}

export async function openPlaces(db: Db): Promise<{ id: string; name: string }[]> {
  const rows = await db
    .selectFrom('orders')
    .select('jurisdiction')
    .distinct()
    .where(IS_OPEN)
    .orderBy('jurisdiction')
    .execute();
  return rows.flatMap(({ jurisdiction: id }) => (id ? { id, name: placeName(id) } : []));
}

async function placesCalled(db: Db, keyword: string): Promise<string[]> {
  const places = foldWords(keyword).length > 0 ? await openPlaces(db) : [];
  return places.map(({ id }) => id).filter((id) => isPlaceCalled(id, keyword));
}

export async function pageOfQueue(
  ctx: UserContext,
  query: CheckedRequest<typeof listQueue>['query'],
): Promise<Paged<QueueItem>> {
  const { 'Filter.View': view, 'Filter.Keyword': keyword } = query;
  const customerIds = workingCustomerIds(ctx, query['Filter.CustomerIds']);
  const named = ctx.db
    .selectFrom('profileSearch')
    .select('profileId')
    .where(matchesKeyword(keyword));

  const today = await firmToday(ctx);
  let open = transmittedOrders(ctx.db, today).where(viewsFor(ctx.actor.id, today)[view]);
  const { 'Filter.ServiceIds': serviceIds, 'Filter.AssigneeIds': assigneeIds } = query;
  if (serviceIds.length > 0) open = open.where('services.id', '=', anyOf(serviceIds));
  if (assigneeIds.length > 0) open = open.where('orderWork.assigneeId', '=', anyOf(assigneeIds));
  if (customerIds) open = open.where('orders.customerId', '=', anyOf(customerIds));
  const { 'Filter.VendorIds': vendorIds, 'Filter.Places': places } = query;
  if (vendorIds.length > 0) open = open.where('vendors.id', '=', anyOf(vendorIds));
  if (places.length > 0)
    open = open.where(
      sql<boolean>`array[orders.jurisdiction, left(orders.jurisdiction, 2)] && ${places}`,
    );
  if (keyword) {
    const called = await placesCalled(ctx.db, keyword);
    open = open.where((order) =>
      order.or([
        order('orders.orderNumber', '=', keyword),
        order('orders.profileId', 'in', named),
        sql<boolean>`orders.jurisdiction = any(${called})`,
      ]),
    );
  }

  const rows = await open
    .$if(view === 'FollowUp', (due) => due.orderBy('verifications.followUpOn'))
    .orderBy(view === 'Notices' ? 'notices.postBy' : 'orders.expectedOn')
    .orderBy('orders.id')
    .limit(query.PageSize)
    .offset(offsetOf(query))
    .execute();
  const counting = open.clearSelect().select(sql<number>`count(*)`.as('total'));
  return paged(
    query,
    await presentRows(ctx, rows),
    (await counting.executeTakeFirstOrThrow()).total,
  );
}
