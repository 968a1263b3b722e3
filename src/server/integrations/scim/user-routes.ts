import { sql } from 'kysely';
import { ADMINISTRATORS } from '../../../contract/platform/permissions.ts';
import type { Context } from '../../platform/context.ts';
import type { ForeignRoute } from '../../platform/http/foreign-api.ts';
import { serve } from '../connections/index.ts';
import { listResponse } from './dialect.ts';
import { changing } from './directory.ts';
import { editsOfPatch, editsOfResource, Patch, Resource } from './edits.ts';
import { type Comparisons, exactly, inAnyCase, whereOf } from './filter.ts';
import {
  type DirectoryRef,
  groupsOfUsers,
  peopleOf,
  type Person,
  requirePerson,
  userIdIn,
} from './people.ts';
import { addPerson, changePerson, deletePerson } from './provision.ts';
import { ListQuery, project, Shown } from './reading.ts';
import { userResource } from './user-resource.ts';

const access = ADMINISTRATORS;

const COMPARISONS: Comparisons = new Map([
  ['id', exactly('id')],
  ['username', inAnyCase('userName')],
  ['externalid', exactly('externalId')],
  ['displayname', inAnyCase('displayName')],
  ['active', inAnyCase('isActive')],
  ['emails', inAnyCase('email')],
  ['emails.value', inAnyCase('email')],
  ['emails.type', (type) => sql<boolean>`lower(${type}) = 'work'`],
  // Entra asks who a user's manager is before it sends one, and the portal keeps none.
  ['manager', () => sql<boolean>`false`],
]);

async function present(
  ctx: Context,
  directory: DirectoryRef,
  people: readonly Person[],
  shown: Shown,
): Promise<object[]> {
  const groupsOf = await groupsOfUsers(
    ctx.db,
    directory,
    people.map(({ id }) => id),
  );
  return people.map((person) => project(userResource(ctx, person, groupsOf(person.id)), shown));
}

const presentOne = async (
  ctx: Context,
  directory: DirectoryRef,
  id: number,
  shown: Shown,
): Promise<object | undefined> =>
  (await present(ctx, directory, [await requirePerson(ctx.db, directory, id)], shown))[0];

const ONE = { path: '/Users/{id}', access, query: Shown } as const;

export const scimUserRoutes: ForeignRoute[] = [
  serve(
    'Scim',
    { method: 'GET', path: '/Users', access, query: ListQuery },
    async (ctx, { connection, query }) => {
      const matching = peopleOf(ctx.db, connection).where(whereOf(query.filter, COMPARISONS));
      const { total } = await matching
        .select(({ fn }) => fn.countAll<number>().as('total'))
        .executeTakeFirstOrThrow();
      const people = await matching
        .selectAll()
        .orderBy('id')
        .offset(query.startIndex - 1)
        .limit(query.count)
        .execute();
      return listResponse(await present(ctx, connection, people, query), total, query.startIndex);
    },
  ),

  serve('Scim', { ...ONE, method: 'GET' }, (ctx, { connection, params, query }) =>
    presentOne(ctx, connection, userIdIn(params.id), query),
  ),

  serve(
    'Scim',
    { method: 'POST', path: '/Users', access, query: Shown, body: Resource, status: 201 },
    async (ctx, { connection, query, body }) => {
      const id = await changing(ctx, connection.id, (wide, directory) =>
        addPerson(wide, directory, editsOfResource(body)),
      );
      return presentOne(ctx, connection, id, query);
    },
  ),

  serve(
    'Scim',
    { ...ONE, method: 'PUT', body: Resource },
    (ctx, { connection, params, query, body }) =>
      changing(ctx, connection.id, async (wide, directory) => {
        const person = await requirePerson(wide.db, directory, userIdIn(params.id));
        await changePerson(wide, directory, person, {}, editsOfResource(body));
        return presentOne(wide, directory, person.id, query);
      }),
  ),

  serve(
    'Scim',
    { ...ONE, method: 'PATCH', body: Patch },
    (ctx, { connection, params, query, body }) =>
      changing(ctx, connection.id, async (wide, directory) => {
        const person = await requirePerson(wide.db, directory, userIdIn(params.id));
        await changePerson(wide, directory, person, person, editsOfPatch(body));
        return presentOne(wide, directory, person.id, query);
      }),
  ),

  serve('Scim', { ...ONE, method: 'DELETE' }, (ctx, { connection, params }) =>
    changing(ctx, connection.id, async (wide, directory) =>
      deletePerson(wide, directory, await requirePerson(wide.db, directory, userIdIn(params.id))),
    ),
  ),
];
