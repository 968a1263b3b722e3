import { type RawBuilder, sql } from 'kysely';
import { ADMINISTRATORS } from '../../../contract/platform/permissions.ts';
import type { Context } from '../../platform/context.ts';
import type { ForeignRoute } from '../../platform/http/foreign-api.ts';
import { serve } from '../connections/index.ts';
import { listResponse, locationOf, URNS } from './dialect.ts';
import { changing } from './directory.ts';
import { editsOfPatch, editsOfResource, Patch, Resource } from './edits.ts';
import { type Comparisons, exactly, inAnyCase, whereOf } from './filter.ts';
import {
  changeGroup,
  deleteGroup,
  editedGroup,
  type GroupRow,
  groupsIn,
  insertGroup,
  memberIdsOf,
  requireGroup,
} from './groups.ts';
import { userIdIn } from './people.ts';
import { isShown, ListQuery, project, Shown } from './reading.ts';

const access = ADMINISTRATORS;

const hasMember = (id: string): RawBuilder<boolean> =>
  sql`exists (select from scim_members where group_id = scim_groups.id and user_id = ${userIdIn(id)})`;

const COMPARISONS: Comparisons = new Map([
  ['id', exactly('scimId')],
  ['displayname', inAnyCase('displayName')],
  ['externalid', exactly('externalId')],
  ['members', hasMember],
  ['members.value', hasMember],
]);

async function present(ctx: Context, group: GroupRow, shown: Shown): Promise<object> {
  const { scimId: id, externalId, displayName, createdAt, updatedAt } = group;
  const memberIds = isShown(shown, 'members') ? await memberIdsOf(ctx.db, group.id) : [];
  const members = memberIds.map((userId) => ({ value: String(userId) }));
  const meta = {
    resourceType: 'Group',
    created: createdAt,
    lastModified: updatedAt,
    location: locationOf(ctx, `/Groups/${id}`),
  };
  return project({ schemas: [URNS.Group], id, externalId, displayName, members, meta }, shown);
}

const ONE = { path: '/Groups/{id}', access, query: Shown } as const;

export const scimGroupRoutes: ForeignRoute[] = [
  serve(
    'Scim',
    { method: 'GET', path: '/Groups', access, query: ListQuery },
    async (ctx, { connection, query }) => {
      const matching = groupsIn(ctx.db, connection).where(whereOf(query.filter, COMPARISONS));
      const { total } = await matching
        .select(({ fn }) => fn.countAll<number>().as('total'))
        .executeTakeFirstOrThrow();
      const groups = await matching
        .selectAll()
        .orderBy('id')
        .offset(query.startIndex - 1)
        .limit(query.count)
        .execute();
      return listResponse(
        await Promise.all(groups.map((group) => present(ctx, group, query))),
        total,
        query.startIndex,
      );
    },
  ),

  serve('Scim', { ...ONE, method: 'GET' }, async (ctx, { connection, params, query }) =>
    present(ctx, await requireGroup(ctx.db, connection, params.id), query),
  ),

  serve(
    'Scim',
    { method: 'POST', path: '/Groups', access, query: Shown, body: Resource, status: 201 },
    (ctx, { connection, query, body }) =>
      changing(ctx, connection.id, async (wide, directory) =>
        present(
          wide,
          await insertGroup(wide, directory, editedGroup({}, editsOfResource(body))),
          query,
        ),
      ),
  ),

  serve(
    'Scim',
    { ...ONE, method: 'PUT', body: Resource },
    (ctx, { connection, params, query, body }) =>
      changing(ctx, connection.id, async (wide, directory) => {
        const group = await requireGroup(wide.db, directory, params.id);
        return present(
          wide,
          await changeGroup(wide, directory, group, editedGroup({}, editsOfResource(body))),
          query,
        );
      }),
  ),

  serve(
    'Scim',
    { ...ONE, method: 'PATCH', body: Patch },
    (ctx, { connection, params, query, body }) =>
      changing(ctx, connection.id, async (wide, directory) => {
        const group = await requireGroup(wide.db, directory, params.id);
        const stored = { ...group, memberIds: await memberIdsOf(wide.db, group.id) };
        const changed = await changeGroup(
          wide,
          directory,
          group,
          editedGroup(stored, editsOfPatch(body)),
        );
        // Entra asks for no body, and the RFC demands one only where the caller names attributes.
        return query.attributes.length > 0 ? present(wide, changed, query) : undefined;
      }),
  ),

  serve('Scim', { ...ONE, method: 'DELETE' }, (ctx, { connection, params }) =>
    changing(ctx, connection.id, async (wide, directory) =>
      deleteGroup(wide, directory, await requireGroup(wide.db, directory, params.id)),
    ),
  ),
];
