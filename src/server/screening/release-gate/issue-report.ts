import { sql } from 'kysely';
import type { OrderResult } from '../../../contract/orders/orders/orders.ts';
import type { IssueReason } from '../../../contract/screening/report-delivery/report-versions.ts';
import { hasGaps, loadBasket } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { askForDecision } from '../../profiles/decisions/index.ts';
import { versionColumns } from '../report/index.ts';
import type { ReportFile } from './report-file.ts';

/** Fixes the profile's results as they now stand. */
export async function issueReport(
  ctx: Context,
  file: ReportFile,
  results: ReadonlyMap<number, OrderResult>,
  reason: IssueReason,
): Promise<void> {
  const { profile, cipher, transmissionId, orders, input } = file;
  const { version } = await ctx.db
    .insertInto('reportVersions')
    .values({
      customerId: profile.customerId,
      profileId: profile.id,
      version: sql`(select count(*) + 1 from report_versions where profile_id = ${profile.id})`,
      reason,
      issuedAt: ctx.now,
      ...versionColumns(cipher, {
        transmissionId,
        places: input.places,
        results: [...results.values()],
        unfinishedIds: orders.map(({ id }) => id).filter((id) => !results.has(id)),
        // The file was read before the trace was followed.
        hasGaps: await hasGaps(ctx, profile, await loadBasket(ctx.db, profile)),
      }),
    })
    .returning('version')
    .executeTakeFirstOrThrow();
  await askForDecision(ctx, profile, version);
}
