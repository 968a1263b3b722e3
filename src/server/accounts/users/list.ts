import { type Expression, type SqlBool, sql } from 'kysely';
import { listUsers } from '../../../contract/accounts/users/users.ts';
import type { UserSort } from '../../../contract/platform/choices.ts';
import type { CheckedRequest } from '../../../contract/platform/endpoint.ts';
import { offsetOf, paged } from '../../../contract/platform/paging.ts';
import { Role } from '../../../contract/platform/permissions.ts';
import type { UserContext } from '../../platform/context.ts';
import { foldWords, sortKey } from '../../platform/fold.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { workingCustomerIds } from '../../platform/working-customers.ts';
import { normalizeLogin, statusAt } from '../user-directory/index.ts';

type Query = CheckedRequest<typeof listUsers>['query'];

const IS_ADMIN = sql<boolean>`users.role <> 'CustomerUser'`;
const LOGIN = sql`users.login collate "C"`;

/** A login is its email address in lower case, so one column serves both. */
const TEXT_FILTERS = [
  ['FirstName', sql`users.first_name_key`, sortKey],
  ['LastName', sql`users.last_name_key`, sortKey],
  ['Login', LOGIN, normalizeLogin],
  ['Email', LOGIN, normalizeLogin],
] as const;

function conditionsOf(ctx: UserContext, query: Query): Expression<SqlBool>[] {
  const conditions: Expression<SqlBool>[] = [
    sql`users.service_kind is null and users.vendor_id is null`,
  ];
  const customerIds = workingCustomerIds(ctx, query['Filter.CustomerIds']);
  if (customerIds) {
    conditions.push(sql`users.role <> 'BusinessOwner' and users.id in (
      select user_id from user_customers where customer_id = any(${customerIds}::integer[]))`);
  }
  for (const [field, column, fold] of TEXT_FILTERS) {
    const typed = query[`Filter.${field}.Text`];
    if (!typed) continue;
    const text = fold(typed) || typed;
    const isExact = query[`Filter.${field}.SearchOption`] === 'Equals';
    conditions.push(isExact ? sql`${column} = ${text}` : sql`strpos(${column}, ${text}) > 0`);
  }
  for (const typed of query['Filter.Keyword']?.split(/[\s,]+/).filter(Boolean) ?? []) {
    const word = foldWords(typed).join(' ') || typed;
    conditions.push(sql`(strpos(users.first_name_key || ' ' || users.last_name_key, ${word}) > 0
      or strpos(${LOGIN}, ${normalizeLogin(typed)}) > 0)`);
  }
  const { 'Filter.Status': statuses, 'Filter.UserType': roles } = query;
  if (statuses.length > 0) conditions.push(sql`${statusAt(ctx.now)} = any(${statuses}::text[])`);
  if (roles.length > 0) conditions.push(sql`users.role = any(${roles}::text[])`);
  return conditions;
}

export const listRoute: Route = handle(listUsers, async (ctx, { query }) => {
  const sorts: Record<UserSort, Expression<unknown>> = {
    FirstName: sql`users.first_name_key`,
    LastName: sql`users.last_name_key`,
    Login: LOGIN,
    Email: LOGIN,
    Status: sql`(${statusAt(ctx.now)}) collate "C"`,
    IsAdmin: IS_ADMIN,
  };
  const matching = ctx.db.selectFrom('users').where((row) => row.and(conditionsOf(ctx, query)));
  const { total } = await matching
    .select(sql<number>`count(*)::integer`.as('total'))
    .executeTakeFirstOrThrow();
  const items = await matching
    .select(['id', 'firstName', 'lastName', 'login', 'email', 'role as userType', 'lastSignedInAt'])
    .select([statusAt(ctx.now).as('status'), IS_ADMIN.as('isAdmin')])
    .orderBy(sorts[query.OrderBy], query.Ascending ? 'asc' : 'desc')
    .orderBy('lastNameKey')
    .orderBy('firstNameKey')
    .orderBy('id')
    .limit(query.PageSize)
    .offset(offsetOf(query))
    .$narrowType<{ userType: Role }>()
    .execute();
  return paged(query, items, total);
});
