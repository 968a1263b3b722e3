import type { Selectable, SelectQueryBuilder } from 'kysely';
import * as z from 'zod';
import { SCIM_LIMITS } from '../../../contract/integrations/scim/definition.ts';
import { line, orNull } from '../../../contract/platform/fields.ts';
import type { Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import type { DB, ScimGroups } from '../../platform/db/schema.gen.ts';
import { checked, found } from '../../platform/problems.ts';
import { auditConnection } from '../connections/index.ts';
import { badRequest, duplicate } from './dialect.ts';
import type { Directory } from './directory.ts';
import { type Edit, withLowerKeys } from './edits.ts';
import { exactly, inAnyCase } from './filter.ts';
import { followGroupsOrWarn } from './follow-groups.ts';
import { adopt, type DirectoryRef, peopleOf, userIdIn } from './people.ts';

export type GroupRow = Selectable<ScimGroups>;

const Names = z.object({ displayName: line(254), externalId: orNull(line(254)) });
const Members = z.array(z.preprocess(withLowerKeys, z.object({ value: z.string() })));

type Content = z.infer<typeof Names> & { readonly memberIds: readonly number[] };

export const groupsIn = (
  db: Db,
  { id }: DirectoryRef,
): SelectQueryBuilder<DB, 'scimGroups', object> =>
  db.selectFrom('scimGroups').where('connectionId', '=', id);

export const requireGroup = async (
  db: Db,
  directory: DirectoryRef,
  scimId: string,
): Promise<GroupRow> =>
  found(
    await groupsIn(db, directory).selectAll().where(exactly('scimId')(scimId)).executeTakeFirst(),
    'Group',
  );

export async function memberIdsOf(db: Db, groupId: number): Promise<number[]> {
  const members = await db
    .selectFrom('scimMembers')
    .select('userId')
    .where('groupId', '=', groupId)
    .orderBy('userId')
    .execute();
  return members.map(({ userId }) => userId);
}

function editMembers(ids: Set<number>, { op, picks, value }: Edit): void {
  const named = checked(Members, [value ?? []].flat(), 'members.').map((one) =>
    userIdIn(one.value),
  );
  if (picks) {
    for (const id of op === 'add' ? [] : ids) if (picks({ value: String(id) })) ids.delete(id);
  } else if (op === 'replace' || (op === 'remove' && (value === undefined || value === null)))
    ids.clear();
  // Entra names the members to remove in the value, where the RFC has a filter in the path.
  for (const id of named) {
    if (op === 'remove') ids.delete(id);
    else ids.add(id);
  }
}

export function editedGroup(base: Partial<Content>, edits: readonly Edit[]): Content {
  const values: Record<string, unknown> = { ...base };
  const ids = new Set(base.memberIds);
  for (const edit of edits) {
    const value = edit.op === 'remove' ? null : edit.value;
    if (edit.name === 'displayname') values.displayName = value;
    if (edit.name === 'externalid') values.externalId = value;
    if (edit.name === 'members') editMembers(ids, edit);
    if (edit.name.startsWith('members.'))
      throw badRequest('InvalidPath', 'A member can only be added or removed as a whole');
  }
  return { ...checked(Names, values), memberIds: [...ids] };
}

async function requireFreeName(
  { db }: Context,
  directory: Directory,
  name: string,
  ownId = 0,
): Promise<void> {
  const holder = await groupsIn(db, directory)
    .select('id')
    .where(inAnyCase('displayName')(name))
    .where('id', '<>', ownId)
    .executeTakeFirst();
  if (holder) throw duplicate('A group with this displayName already exists');
}

/** A member who is no user of this directory is left out. A refusal would also stop the removals beside it. */
async function storeMembers(
  ctx: Context,
  directory: Directory,
  group: GroupRow,
  wanted: readonly number[],
): Promise<void> {
  const { db } = ctx;
  const [had, has] = [new Set(await memberIdsOf(db, group.id)), new Set(wanted)];
  const removed = [...had].filter((id) => !has.has(id));
  const joiners = await peopleOf(db, directory)
    .selectAll()
    .where('id', '=', anyOf(wanted.filter((id) => !had.has(id))))
    .execute();
  const added = joiners.map(({ id }) => id);
  if (added.length + removed.length === 0) return;
  for (const person of joiners) await adopt(ctx, directory, person);
  await db
    .deleteFrom('scimMembers')
    .where('groupId', '=', group.id)
    .where('userId', '=', anyOf(removed))
    .execute();
  if (added.length > 0) {
    const { customerId, id: groupId } = group;
    await db
      .insertInto('scimMembers')
      .values(added.map((userId) => ({ customerId, groupId, userId })))
      .execute();
  }
  await auditConnection(ctx, 'connection.group-members-changed', directory, {
    group: group.displayName,
    added,
    removed,
  });
  await followGroupsOrWarn(ctx, directory, [...added, ...removed]);
}

export async function insertGroup(
  ctx: Context,
  directory: Directory,
  { memberIds, ...names }: Content,
): Promise<GroupRow> {
  await requireFreeName(ctx, directory, names.displayName);
  if ((await groupsIn(ctx.db, directory).select('id').execute()).length >= SCIM_LIMITS.groups)
    throw badRequest('TooMany', `A directory can have ${SCIM_LIMITS.groups} groups`);
  const group = await ctx.db
    .insertInto('scimGroups')
    .values({
      ...names,
      customerId: directory.customerId,
      connectionId: directory.id,
      createdAt: ctx.now,
      updatedAt: ctx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await auditConnection(ctx, 'connection.group-added', directory, { group: group.displayName });
  await storeMembers(ctx, directory, group, memberIds);
  return group;
}

/** The mapping belongs to the group and not to its name, so a new name gains nothing. */
export async function changeGroup(
  ctx: Context,
  directory: Directory,
  was: GroupRow,
  { memberIds, ...names }: Content,
): Promise<GroupRow> {
  await requireFreeName(ctx, directory, names.displayName, was.id);
  const group = await ctx.db
    .updateTable('scimGroups')
    .set({ ...names, updatedAt: ctx.now })
    .where('id', '=', was.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (group.displayName !== was.displayName)
    await auditConnection(ctx, 'connection.group-renamed', directory, {
      group: group.displayName,
      was: was.displayName,
    });
  await storeMembers(ctx, directory, group, memberIds);
  return group;
}

export async function deleteGroup(
  ctx: Context,
  directory: Directory,
  group: GroupRow,
): Promise<void> {
  await storeMembers(ctx, directory, group, []);
  await ctx.db.deleteFrom('scimGroups').where('id', '=', group.id).execute();
  await auditConnection(ctx, 'connection.group-deleted', directory, { group: group.displayName });
}
