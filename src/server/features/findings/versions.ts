import { sql } from 'kysely';
import * as z from 'zod';
import { OrderResult } from '../../../contract/orders.ts';
import type { IssueReason, ReportVersion } from '../../../contract/report-versions.ts';
import type { Context, ProfileRef } from '../../platform/context.ts';
import { type Cipher, sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import type { Db } from '../../platform/db/database.ts';
import { resultsOf } from '../orders/index.ts';

export const SealedResults = sealable('issued results', z.array(OrderResult));

export type IssuedReport = ReportVersion & { readonly results: Map<number, OrderResult> };

/** Fixes the profile's results as they now stand. The caller holds the profile. */
export async function issueReport(
  ctx: Context,
  profile: ProfileRef,
  reason: IssueReason,
): Promise<number> {
  const cipher = await profileCipher(ctx, profile.id);
  const results = await resultsOf(ctx.db, profile.id, cipher);
  const { version } = await ctx.db
    .insertInto('reportVersions')
    .values({
      customerId: profile.customerId,
      profileId: profile.id,
      version: sql`(select count(*) + 1 from report_versions where profile_id = ${profile.id})`,
      reason,
      issuedAt: ctx.now,
      sealedResults: cipher.seal(SealedResults, [...results.values()]),
    })
    .returning('version')
    .executeTakeFirstOrThrow();
  return version;
}

/** The newest first. */
export async function issuedReports(
  db: Db,
  profileId: number,
  cipher: Cipher,
): Promise<IssuedReport[]> {
  const rows = await db
    .selectFrom('reportVersions')
    .select(['version as id', 'reason', 'issuedAt', 'sealedResults'])
    .where('profileId', '=', profileId)
    .orderBy('version', 'desc')
    .execute();
  const correction = rows.find(({ reason }) => reason === 'Corrected');
  return rows.map(({ sealedResults, ...row }) => ({
    ...row,
    isWithdrawn: row.id < (correction?.id ?? 0),
    results: new Map(cipher.open(SealedResults, sealedResults).map((one) => [one.id, one])),
  }));
}
