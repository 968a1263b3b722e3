import { type Expression, sql, type SqlBool } from 'kysely';
import { DateTime } from 'luxon';
import type { AuditFilter } from '../../../contract/activity/audit/audit.ts';
import type { AuditKind } from '../../../contract/platform/choices.ts';
import { daysOf } from '../../../contract/platform/date-ranges.ts';
import { type DateStyle, dayOf } from '../../../contract/platform/dates.ts';
import { listVisibleCustomers } from '../../accounts/customers/index.ts';
import { requireFirm } from '../../accounts/firm/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { allOf } from '../../platform/db/lists.ts';
import { invalidField } from '../../platform/problems.ts';
import { workingCustomerIds } from '../../platform/working-customers.ts';
import { isShownTo } from '../../profiles/timeline/index.ts';
import { isByUser, isByUserNamed } from './people.ts';

type Condition = Expression<SqlBool>;

/** The actions of each kind. An action can be of several kinds, and one of none is 'Other'. */
const KINDS: Record<Exclude<AuditKind, 'Other'>, string> = {
  Profiles: '^(profiles?|candidate|comment|document|eligibility|import|shared-report|history)[.]',
  Orders: '^(order|services?|result|report|fee|public-record-notice)[.]',
  PersonalData:
    'identifiers|ssn|[.](downloaded|printed|emailed|exported|opened)$|disclosed|^result',
  SignIns: '^(sign-in|impersonation)[.]|locked-out|impersonat',
  Users: '^(user|api-key|password|factor)[.]',
  Customers:
    '^(customer|contacts?|position|site|region|area|folder|label|profile-config|webhook|connection)[.]|^accounting',
  Billing: '^(invoice|payment|charge|billing)[.]|billing-terms',
};

const ofKind = (kind: AuditKind): Condition =>
  kind === 'Other'
    ? sql`action !~ ${Object.values(KINDS).join('|')}`
    : sql`action ~ ${KINDS[kind]}`;

/** One customer's days are in its own time zone; several customers' are in the firm's. */
export async function dateStyleOf(ctx: UserContext, filter: AuditFilter): Promise<DateStyle> {
  const [only, another] = workingCustomerIds(ctx, filter['Filter.CustomerIds']) ?? [];
  const customers = only && !another ? await listVisibleCustomers(ctx.db) : [];
  return customers.find(({ id }) => id === only) ?? requireFirm(ctx.db);
}

async function withinDays(ctx: UserContext, filter: AuditFilter): Promise<Condition[]> {
  const preset = filter['Filter.DateRange.Preset'];
  const given = { start: filter['Filter.DateRange.Start'], end: filter['Filter.DateRange.End'] };
  if (!preset && !given.start && !given.end) return [];
  if (preset && (given.start ?? given.end)) {
    throw invalidField('Filter.DateRange.Preset', 'Give a preset or dates, not both');
  }
  if (given.start && given.end && given.end < given.start) {
    throw invalidField('Filter.DateRange.End', 'Date To must not be earlier than Date From');
  }
  const { timeZone: zone } = await dateStyleOf(ctx, filter);
  const { start, end } = preset ? daysOf(preset, dayOf(ctx.now, zone)) : given;
  const midnight = (day: string, days: number): Date =>
    DateTime.fromISO(day, { zone }).plus({ days }).startOf('day').toJSDate();
  return [
    start ? sql`occurred_at >= ${midnight(start, 0)}` : sql`true`,
    end ? sql`occurred_at < ${midnight(end, 1)}` : sql`true`,
  ];
}

/** A profile's events are shown as on its timeline. Tenant isolation enforces the audiences. */
function permitted({ actor, scope }: UserContext): Condition {
  if (scope.audience === 'Firm') return sql`true`;
  if (!actor.permissions.includes('Profiles.View')) return sql`profile_id is null`;
  return sql`(profile_id is null or ${isShownTo(actor, true)})`;
}

export async function conditionOf(ctx: UserContext, filter: AuditFilter): Promise<Condition> {
  const { 'Filter.Action': action, 'Filter.Actor': actor, 'Filter.Kinds': kinds } = filter;
  const { 'Filter.ActorId': actorId, 'Filter.ProfileNumber': number } = filter;
  const customerIds = workingCustomerIds(ctx, filter['Filter.CustomerIds']);
  const conditions = [permitted(ctx), ...(await withinDays(ctx, filter))];
  if (customerIds) conditions.push(sql`customer_id = ${anyOf(customerIds)}`);
  if (kinds.length > 0) conditions.push(sql`(${sql.join(kinds.map(ofKind), sql` or `)})`);
  if (action) conditions.push(sql`action = ${action}`);
  if (number) {
    conditions.push(sql`profile_id = (select id from profiles where profile_number = ${number})`);
  }
  if (actor) conditions.push(isByUserNamed(ctx, actor));
  if (actorId) conditions.push(isByUser(ctx, actorId));
  return allOf(conditions);
}
