import {
  type ReportItem,
  Statement,
  type StatementKind,
} from '../../../contract/screening/report/report-items.ts';
import type { Context, ProfileRef } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { prepare } from '../../platform/db/prepared.ts';
import { conflict } from '../../platform/problems.ts';
import { currentItem } from './report-items.ts';

const SealedStatement = sealable(
  'applicant statement',
  Statement.pick({ itemKey: true, text: true }),
);

const MAX_STATEMENTS = 50;

const statementRows = prepare<[profileId: number]>()((db, profileId) =>
  db.selectFrom('applicantStatements').selectAll().where('profileId', '=', profileId).orderBy('id'),
);

/** The oldest first. Context stays with its item, so that of a deleted item is left out. */
export async function statementsOf(
  ctx: Context,
  profileId: number,
  items: readonly ReportItem[],
): Promise<Statement[]> {
  const rows = await statementRows(ctx.db, profileId);
  if (rows.length === 0) return [];
  const cipher = await profileCipher(ctx, profileId);
  return rows
    .map((row) => ({ ...row, ...cipher.open(SealedStatement, row.sealedContent) }))
    .flatMap((statement) => {
      const itemKey = statement.itemKey && currentItem(items, statement.itemKey)?.key;
      return itemKey === undefined ? [] : { ...statement, itemKey };
    });
}

async function insertStatement(
  ctx: Context,
  profile: ProfileRef,
  row: { kind: StatementKind; personStatementId?: number },
  text: string,
  item?: ReportItem,
): Promise<void> {
  const cipher = await profileCipher(ctx, profile.id);
  await ctx.db
    .insertInto('applicantStatements')
    .values({
      ...row,
      customerId: profile.customerId,
      profileId: profile.id,
      orderId: item?.orderId,
      sealedContent: cipher.seal(SealedStatement, { itemKey: item?.key ?? null, text }),
      createdAt: ctx.now,
    })
    .execute();
}

async function requireRoom({ db }: Context, profile: ProfileRef): Promise<void> {
  const earlier = await db
    .selectFrom('applicantStatements')
    .select('id')
    .where('profileId', '=', profile.id)
    .execute();
  if (earlier.length >= MAX_STATEMENTS)
    throw conflict(`A profile can have at most ${MAX_STATEMENTS} statements`);
}

/** Context for an item or, without one, a response to a notice. The caller holds the profile. */
export async function addStatement(
  ctx: Context,
  profile: ProfileRef,
  text: string,
  item?: ReportItem,
): Promise<void> {
  await requireRoom(ctx, profile);
  await insertStatement(ctx, profile, { kind: item ? 'Context' : 'Response' }, text, item);
  await ctx.audit(item ? 'applicant.added-context' : 'applicant.responded', { profile });
  await ctx.emit('applicant.wrote', { profileId: profile.id });
}

/** Marks an item as disputed, in the applicant's words. With an id, it is a copy from another of their reports. */
export async function addDisputeStatement(
  ctx: Context,
  profile: ProfileRef,
  item: ReportItem,
  text: string,
  personStatementId?: number,
): Promise<void> {
  if (!personStatementId) await requireRoom(ctx, profile);
  await insertStatement(ctx, profile, { kind: 'Dispute', personStatementId }, text, item);
  await ctx.audit('applicant.stated-dispute', { profile });
}
