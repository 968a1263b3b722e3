import { sql } from 'kysely';
import type { ProfileFilter } from '../../../contract/profiles/search/list.ts';
import type { UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { limitOf } from '../../platform/db/isolation.ts';
import { operatorOf } from '../../platform/db/lists.ts';
import { forbidden } from '../../platform/problems.ts';
import { workingCustomerIds } from '../../platform/working-customers.ts';
import { hasReference, matchesKeyword } from '../profiles/index.ts';
import { dateConditions } from './date-filters.ts';
import { jobConditions } from './job-filters.ts';
import type { Terms } from './terms.ts';
import { all, type Condition, textConditions } from './text-filters.ts';

/** What profiles and their search entries can both be filtered on. */
export interface ListScope {
  readonly customerIds: readonly number[] | null;
  readonly isStored: boolean;
  readonly statuses: readonly string[];
}

/** A list's filters, grouped by the narrowest table that can answer them. */
export interface Criteria extends ListScope, Pick<ProfileFilter, 'OrderBy' | 'Ascending'> {
  /** A condition on the profile_search table. */
  readonly keyword: Condition | null;
  /** Conditions on the profiles table. */
  readonly others: readonly Condition[];
}

export function within(
  table: 'profiles' | 'profile_search',
  { customerIds, isStored, statuses }: ListScope,
): Condition {
  const of = sql.table(table);
  const conditions: Condition[] = [sql`${of}.stored = ${sql.lit(isStored)}`];
  // Tenant isolation would hide other customers' rows anyway, but only this condition reaches an index.
  if (customerIds) conditions.push(sql`${of}.customer_id = ${anyOf(customerIds)}`);
  if (statuses.length > 0) conditions.push(sql`${of}.status = ${anyOf(statuses)}`);
  return all(conditions);
}

export function conditionOf(criteria: Criteria): Condition {
  const { keyword, others } = criteria;
  const conditions = [within('profiles', criteria), ...others];
  if (keyword) {
    conditions.push(sql`profiles.id in (
      select profile_id from profile_search where ${within('profile_search', criteria)} and ${keyword})`);
  }
  return all(conditions);
}

export function keywordCondition({ actor }: UserContext, terms: Terms): Condition | null {
  const inAliases = actor.permissions.includes('Orders.ViewOtherNames');
  const conditions: Condition[] = [];
  if (terms.ssnHolderIds)
    conditions.push(sql`profile_search.profile_id = ${anyOf(terms.ssnHolderIds)}`);
  if (terms.words) conditions.push(matchesKeyword(terms.words, { inAliases }));
  if (conditions.length === 0) return null;
  return terms.referredIds.length > 0
    ? sql`(profile_search.profile_id = ${anyOf(terms.referredIds)} or ${all(conditions)})`
    : all(conditions);
}

/** A filter on what the user may not see would show it all the same. */
function requireVisible({ actor: { permissions } }: UserContext, filter: ProfileFilter): void {
  const asksResults =
    filter['Filter.Results'].length > 0 ||
    filter['Filter.Flags'].some((flag) => flag !== 'highlighted');
  if (asksResults && !permissions.includes('Orders.View')) throw forbidden();
  const asksEligibility = filter['Filter.EligibilityIds'].length > 0;
  if (asksEligibility && !permissions.includes('Profiles.ViewProfileSummaryReviewStatus'))
    throw forbidden();
}

function choiceConditions(filter: ProfileFilter): Condition[] {
  const { 'Filter.Flags': flags, 'Filter.Packages': packages } = filter;
  const { 'Filter.OrdersCount.Value': count, 'Filter.ImportBatchId': batchId } = filter;
  const conditions = Object.entries<readonly (string | number)[]>({
    folderId: filter['Filter.FolderIds'],
    eligibilityId: filter['Filter.EligibilityIds'],
    jobState: filter['Filter.JobStates'],
    siteId: filter['Filter.SiteIds'],
    recruiterId: filter['Filter.RecruiterIds'],
    smnStatus: filter['Filter.SmnStatus'],
    profileNumber: filter['Filter.ProfileNumbers'],
    importBatchId: batchId ? [batchId] : [],
  }).flatMap(([column, chosen]): Condition[] =>
    chosen.length > 0 ? [sql`${sql.ref(`profiles.${column}`)} = ${anyOf(chosen)}`] : [],
  );
  if (flags.length > 0) {
    const columns = flags.map((flag) => sql.ref(`profiles.${flag}`));
    conditions.push(sql`(${sql.join(columns, sql` or `)})`);
  }
  const { 'Filter.Reference': value, 'Filter.ReferenceSource': source } = filter;
  if (value || source) conditions.push(hasReference({ source, value }));
  if (packages.length > 0) conditions.push(sql`profiles.packages && ${packages}::text[]`);
  if (count !== undefined) {
    const operator = operatorOf(filter['Filter.OrdersCount.Operator']);
    conditions.push(sql`profiles.orders_count ${operator} ${count}`);
  }
  return conditions;
}

/** The database would apply a limit anyway. As a filter it picks the index, and the total is counted afresh. */
function limitConditions({ scope }: UserContext): Condition[] {
  const limit = limitOf(scope);
  if (!limit) return [];
  return limit.recruiterId
    ? [sql`profiles.recruiter_id = ${limit.recruiterId}`]
    : [sql`profiles.site_id = ${anyOf(limit.siteIds)}`];
}

export async function criteriaOf(
  ctx: UserContext,
  filter: ProfileFilter,
  terms: Terms,
): Promise<Criteria> {
  requireVisible(ctx, filter);
  const customerIds = workingCustomerIds(ctx, filter['Filter.CustomerIds']);
  return {
    customerIds,
    isStored: filter['Filter.Type'] === 'Stored',
    statuses: filter['Filter.Status'].flatMap((status) =>
      status === 'PendingConsent' ? ['PendingHardCopyConsent', 'PendingParentalConsent'] : status,
    ),
    keyword: keywordCondition(ctx, terms),
    others: [
      ...limitConditions(ctx),
      ...choiceConditions(filter),
      ...(await jobConditions(ctx, filter, customerIds)),
      ...textConditions(filter),
      ...(await dateConditions(ctx, filter, customerIds)),
    ],
    OrderBy: filter.OrderBy,
    Ascending: filter.Ascending,
  };
}
