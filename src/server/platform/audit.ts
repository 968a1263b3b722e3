import type { Context, ProfileRef } from './context.ts';
import type { Audience } from './db/wall.ts';
import { recordUsageOf } from './usage.ts';

/** Ids, field names and fixed words. Never personal data: the trail outlives its disposal. */
export type AuditDetails = Record<
  string,
  string | number | boolean | null | readonly string[] | readonly number[]
>;

export interface AuditEntry {
  readonly profile?: ProfileRef;
  /** For an event that concerns a customer but no profile. With neither, only the firm sees it. */
  readonly customerId?: number;
  /** The widest audience that may read the row. 'Customer' by default. */
  readonly audience?: Audience;
  /** Who acted, when that is not the signed-in user: at sign-in, for one. */
  readonly actorId?: number;
  readonly details?: AuditDetails;
}

export async function writeAudit(
  ctx: Context,
  action: string,
  entries: readonly AuditEntry[],
): Promise<void> {
  if (entries.length === 0) return;
  const rows = entries.map((entry) => ({
    occurredAt: ctx.now,
    action,
    actorId: entry.actorId ?? ctx.actor?.id ?? null,
    impersonatorId: ctx.actor?.impersonator?.id ?? null,
    customerId: entry.profile?.customerId ?? entry.customerId ?? null,
    profileId: entry.profile?.id ?? null,
    audience: entry.audience ?? 'Customer',
    ipAddress: ctx.client.ip,
    details: JSON.stringify(entry.details ?? {}),
  }));
  await ctx.db.insertInto('auditEvents').values(rows).execute();
  await recordUsageOf(ctx, action, rows.length);
}
