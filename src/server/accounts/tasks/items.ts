import { sql } from 'kysely';
import * as z from 'zod';
import { type TaskItem, TaskOutcome } from '../../../contract/accounts/tasks/tasks.ts';
import { offsetOf, paged, type Paged, type PageQuery } from '../../../contract/platform/paging.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { DISPOSED, readableProfileCiphers } from '../../platform/crypto/profile-keys.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Outcome } from './definition.ts';
import type { TaskRow } from './queries.ts';

/** A reason can quote the applicant's details, so it is sealed under their profile's key. */
const SealedNotes = sealable('task notes', z.array(z.string()));

export async function addItems(
  ctx: Context,
  { id, done }: TaskRow,
  outcomes: readonly Outcome[],
): Promise<void> {
  if (outcomes.length === 0) return;
  const noted = outcomes.filter(({ notes }) => notes.length > 0).map(({ profileId }) => profileId);
  const ciphers = noted.length > 0 ? await readableProfileCiphers(ctx, noted) : undefined;
  const rows = outcomes.map(({ profileId, isRefused, notes }, index) => ({
    taskId: id,
    place: done + index + 1,
    profileId,
    outcome: isRefused ? ('Refused' as const) : ('Done' as const),
    sealedNotes: ciphers?.get(profileId)?.seal(SealedNotes, [...notes]) ?? null,
  }));
  await ctx.db.insertInto('taskItems').values(rows).execute();
}

/** Names and reasons are read with the user's own scope, so they show only what the user sees now. */
export async function pageOfItems(
  ctx: UserContext,
  taskId: number,
  query: PageQuery,
): Promise<Paged<TaskItem>> {
  const [rows, { total }] = await ctx.unconfined(({ db }) => {
    const all = db.selectFrom('taskItems').where('taskId', '=', taskId);
    return Promise.all([
      all
        .selectAll()
        .orderBy(sql`array_position(${TaskOutcome.options}::text[], outcome)`)
        .orderBy('place')
        .offset(offsetOf(query))
        .limit(query.PageSize)
        .execute(),
      all.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow(),
    ]);
  });
  const ids = rows.map(({ profileId }) => profileId);
  const ciphers = await readableProfileCiphers(ctx, ids);
  const seen = await ctx.db
    .selectFrom('profiles')
    .select(['id', 'name'])
    .where('id', '=', anyOf(ids))
    .execute();
  const names = new Map(seen.map(({ id, name }) => [id, name]));
  const items = rows.map(({ profileId: id, outcome, sealedNotes }) => {
    const [name = null, cipher] = [names.get(id), ciphers.get(id)];
    if (!cipher) return { id, name, outcome, reasons: [name ? DISPOSED : 'Profile not found'] };
    return { id, name, outcome, reasons: sealedNotes ? cipher.open(SealedNotes, sealedNotes) : [] };
  });
  return paged(query, items, total);
}
