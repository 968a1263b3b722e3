import type { Label } from '../../../contract/folders.ts';
import type { Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { sortKey } from '../../platform/fold.ts';
import { conflict, invalidField } from '../../platform/problems.ts';
import { workingCustomerIds } from '../../platform/working-customers.ts';

const MAX_FOLDERS = 200;

const FIRST_ELIGIBILITIES = ['Eligible', 'Under review', 'Not eligible'];

export function labelsOf(
  ctx: Context,
  table: 'folders' | 'customProfileStatuses',
  asked: readonly number[],
): Promise<Label[]> {
  const customerIds = workingCustomerIds(ctx, asked);
  return ctx.db
    .selectFrom(table)
    .select(['id', 'customerId', 'name'])
    .$if(customerIds !== null, (all) => all.where('customerId', '=', anyOf(customerIds ?? [])))
    .orderBy(table === 'folders' ? 'nameKey' : 'id')
    .orderBy('id')
    .execute();
}

export async function insertFolder(ctx: Context, customerId: number, name: string): Promise<Label> {
  if ((await labelsOf(ctx, 'folders', [customerId])).length >= MAX_FOLDERS) {
    throw conflict(`A customer can have at most ${MAX_FOLDERS} folders`);
  }
  const folder = await ctx.db
    .insertInto('folders')
    .values({ customerId, name, nameKey: sortKey(name) || name })
    .onConflict((existing) => existing.doNothing())
    .returning(['id', 'customerId', 'name'])
    .executeTakeFirst();
  if (!folder) throw invalidField('name', 'There is already a folder with this name');
  await ctx.audit('folder.created', { customerId, details: { folderId: folder.id } });
  return folder;
}

export async function insertFirstEligibilities({ db }: Context, customerId: number): Promise<void> {
  const labels = FIRST_ELIGIBILITIES.map((name) => ({ customerId, name }));
  await db.insertInto('customProfileStatuses').values(labels).execute();
}
