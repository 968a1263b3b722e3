import { type RawBuilder, sql } from 'kysely';
import type { Context, ProfileRef, UserContext } from './context.ts';
import type { Audience } from './db/isolation.ts';
import { named, prepare } from './db/prepared.ts';
import { statement, writeAhead } from './db/session.ts';
import { recordUsageOf } from './usage.ts';

/**
 * Ids, field names and fixed words, and as `name` what the changed thing was called. Never an
 * applicant's data: the trail outlives its disposal.
 */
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
  /** The label of the document concerned, as sealed under the profile's key. */
  readonly sealedLabel?: Buffer;
}

const INSERT_EVENTS =
  named(`insert into audit_events (occurred_at, action, actor_id, impersonator_id,
    customer_id, profile_id, audience, ip_address, details, sealed_label)
  select * from json_to_recordset($1) as events ("occurredAt" timestamptz, action text,
    "actorId" integer, "impersonatorId" integer, "customerId" integer, "profileId" integer,
    audience text, "ipAddress" text, details jsonb, "sealedLabel" bytea)`);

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
    details: entry.details ?? {},
    sealedLabel: entry.sealedLabel && `\\x${entry.sealedLabel.toString('hex')}`,
  }));
  await writeAhead(ctx.db, statement(INSERT_EVENTS, [JSON.stringify(rows)]));
  await recordUsageOf(ctx, action, rows.length);
}

/** Part of a job's larger statement: an entry for the firm from each row of customer, profile and details. */
export const auditingRows = (
  action: string,
  now: RawBuilder<string>,
  rows: RawBuilder<unknown>,
): RawBuilder<unknown> => sql`
  insert into audit_events (occurred_at, action, audience, customer_id, profile_id, details)
  select ${now}, ${sql.lit(action)}, 'Firm', * from (${rows}) as entries`;

type Visit = [id: number, at: string, actorId: number, by: number | null, ip: string | null];

const insertVisit = prepare<Visit>()((db, id, at, actorId, by, ip) => ({
  compile: () =>
    sql`insert into audit_events (occurred_at, action, actor_id, impersonator_id, customer_id,
        profile_id, audience, ip_address, details)
      select ${at}, 'profile.viewed', ${actorId}, ${by}, customer_id, id, 'Customer', ${ip}, '{}'
      from profiles where id = ${id}`.compile(db),
}));

/** Writes nothing for a profile outside the caller's scope, so it can travel together with the read. */
export async function auditVisit(ctx: UserContext, profileId: number): Promise<void> {
  const { db, now, actor, client } = ctx;
  await insertVisit(db, profileId, now, actor.id, actor.impersonator?.id ?? null, client.ip);
}
