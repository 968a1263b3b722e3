import { sql } from 'kysely';
import * as calls from '../../../contract/integrations/scim/directory.ts';
import { offsetOf, paged } from '../../../contract/platform/paging.ts';
import { PERMISSION_NAMES } from '../../../contract/platform/permission-names.ts';
import { requireMayManage } from '../../accounts/service-accounts/index.ts';
import { normalizeLogin, selectUsers, type User } from '../../accounts/user-directory/index.ts';
import {
  checkPermissions,
  checkProfileAccess,
  requireAnAdministrator,
} from '../../accounts/users/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { found, invalidField, notFound } from '../../platform/problems.ts';
import {
  auditConnection,
  requireConnection,
  serviceAccountOf,
  updateConnectionRow,
} from '../connections/index.ts';
import { changing, type Directory, directoryOf, isShared } from './directory.ts';
import { followGroups } from './follow-groups.ts';
import { type GroupRow, groupsIn, memberIdsOf } from './groups.ts';
import { groupsOfUsers, peopleOf, type Person } from './people.ts';
import { addressOfUser } from './user-resource.ts';

async function toRead(ctx: UserContext, id: number): Promise<Directory> {
  const row = await requireConnection(ctx.db, id);
  if (row.kind !== 'Scim') throw notFound('Directory');
  return directoryOf(ctx, row);
}

const toManage = <T>(
  ctx: UserContext,
  id: number,
  work: (ctx: UserContext, directory: Directory) => Promise<T>,
): Promise<T> =>
  changing(ctx, id, async (wide, directory) => {
    requireMayManage(wide, await serviceAccountOf(wide.db, directory));
    return work(wide, directory);
  });

/** As in any change by hand, an administrator cannot leave the customer without one. */
async function applyToUsers(
  ctx: UserContext,
  directory: Directory,
  userIds?: number[],
): Promise<void> {
  const [demoted] = await followGroups(ctx, directory, userIds);
  if (demoted) await requireAnAdministrator(ctx, demoted);
}

const termsOf = ({ sponsor, ceiling }: Directory): calls.DirectoryTerms => ({
  sponsorId: sponsor?.id ?? null,
  sponsor: sponsor ? `${sponsor.firstName} ${sponsor.lastName}` : null,
  canGrant: ceiling !== null,
  grantable: [...(ceiling?.permissions ?? [])],
});

async function checkedAccess(
  ctx: UserContext,
  directory: Directory,
  group: GroupRow,
  asked: calls.GroupAccess,
): Promise<calls.GroupAccess> {
  const { role } = asked;
  const customerIds = [directory.customerId];
  const permissions = checkPermissions(role, asked.permissions);
  const sight = await checkProfileAccess(ctx.db, asked, { role, customerIds });
  if (sight.sees !== 'All' && permissions.includes('Invoices.View'))
    throw invalidField(
      'permissions',
      'Invoices name every applicant, so only a group that sees every profile can view them',
    );
  const allowed = [...(directory.ceiling?.permissions ?? []), ...(group.access?.permissions ?? [])];
  const excess = permissions.find((one) => !allowed.includes(one));
  if (excess)
    throw invalidField('permissions', `This connection cannot grant “${PERMISSION_NAMES[excess]}”`);
  return { role, permissions, ...sight };
}

function stateOf(
  directory: Directory,
  person: Person,
  user: Pick<User, 'customerIds'>,
): calls.DirectoryUser['state'] {
  if (!user.customerIds.includes(directory.customerId)) return 'Removed';
  if (!person.isActive) return person.departure ? 'Left' : 'Suspended';
  if (person.id === directory.sponsor?.id) return 'Sponsor';
  if (isShared(directory, user)) return 'Shared';
  return person.followsGroups ? 'Groups' : 'ByHand';
}

export const directoryRoutes: Route[] = [
  handle(calls.getDirectory, async (ctx, { params }) => termsOf(await toRead(ctx, params.id))),

  handle(calls.takeOverDirectory, (ctx, { params }) =>
    toManage(ctx, params.id, async (wide, was) => {
      await updateConnectionRow(wide.db, was.id, { sponsorId: wide.actor.id });
      await auditConnection(wide, 'connection.taken-over', was);
      const directory = await toRead(wide, was.id);
      await applyToUsers(wide, directory);
      return termsOf(directory);
    }),
  ),

  handle(calls.listDirectoryGroups, async (ctx, { params, query }) => {
    const all = groupsIn(ctx.db, await toRead(ctx, params.id));
    const { total } = await all
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const groups = await all
      .select(['id', 'displayName as name', 'access'])
      .select(
        sql<number>`(select count(*) from scim_members where group_id = scim_groups.id)`.as(
          'memberCount',
        ),
      )
      .orderBy(sql`lower(display_name)`)
      .offset(offsetOf(query))
      .limit(query.PageSize)
      .execute();
    return paged(query, groups, total);
  }),

  handle(calls.mapDirectoryGroup, (ctx, { params, body }) =>
    toManage(ctx, params.id, async (wide, directory) => {
      const { db } = wide;
      const group = found(
        await groupsIn(db, directory)
          .selectAll()
          .where('id', '=', params.groupId)
          .executeTakeFirst(),
        'Group',
      );
      const access = body.access && (await checkedAccess(wide, directory, group, body.access));
      await db
        .updateTable('scimGroups')
        .set({ access: access && JSON.stringify(access) })
        .where('id', '=', group.id)
        .execute();
      await auditConnection(
        wide,
        access ? 'connection.group-mapped' : 'connection.group-unmapped',
        directory,
        { group: group.displayName, ...access },
      );
      await applyToUsers(wide, directory, await memberIdsOf(db, group.id));
    }),
  ),

  handle(calls.listDirectoryUsers, async (ctx, { params, query }) => {
    const directory = await toRead(ctx, params.id);
    const all = peopleOf(ctx.db, directory).where('isManaged', '=', true);
    const { total } = await all
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const people = await all
      .selectAll()
      .orderBy(sql`lower(family_name)`)
      .orderBy('id')
      .offset(offsetOf(query))
      .limit(query.PageSize)
      .execute();
    const ids = people.map(({ id }) => id);
    const groupsOf = await groupsOfUsers(ctx.db, directory, ids);
    const users = await ctx.unconfined(({ db }) =>
      selectUsers(db).where('id', '=', anyOf(ids)).execute(),
    );
    const items = people.map((person) => {
      const { id, userName, givenName, familyName, displayName, login, isActive } = person;
      const email = addressOfUser(person);
      return {
        id,
        userName,
        name: [givenName, familyName].filter(Boolean).join(' ') || (displayName ?? userName),
        state: stateOf(
          directory,
          person,
          found(
            users.find((user) => user.id === id),
            'User',
          ),
        ),
        groups: groupsOf(id).map(({ name }) => name),
        unappliedEmail: isActive && email && normalizeLogin(email) !== login ? email : null,
      };
    });
    return paged(query, items, total);
  }),
];
