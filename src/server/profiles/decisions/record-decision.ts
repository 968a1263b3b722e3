import * as z from 'zod';
import { Verdict } from '../../../contract/profiles/decisions/decisions.ts';
import { labelsOf } from '../../accounts/customers/index.ts';
import type { Context, ProfileRef } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import type { Db } from '../../platform/db/database.ts';
import { type ProfileRow, requireProfile, updateProfile } from '../profiles/index.ts';

export const SealedReason = sealable('decision reason', z.string());

export async function latestVersionOf(db: Db, profileId: number): Promise<number | null> {
  const { version } = await db
    .selectFrom('reportVersions')
    .select((all) => all.fn.max<number | null>('version').as('version'))
    .where('profileId', '=', profileId)
    .executeTakeFirstOrThrow();
  return version;
}

interface NewDecision {
  readonly verdict: Verdict;
  readonly reason: string | null;
  /** Left out, it is the customer's first label of this meaning. */
  readonly labelId?: number | null;
  /** The user whose earlier choice now takes effect. Left out, it is the caller. */
  readonly decidedBy?: number | null;
}

/**
 * Adds a decision on the latest version, and gives the profile its label. With no user it is the
 * policy's. Before there is a report, only the label is set. The caller holds the profile.
 */
export async function recordDecision(
  ctx: Context,
  profile: ProfileRef,
  decision: NewDecision,
): Promise<ProfileRow> {
  const { db, actor, now } = ctx;
  const { verdict, reason } = decision;
  const labels =
    verdict === 'Open' ? [] : await labelsOf(ctx, 'customProfileStatuses', [profile.customerId]);
  const { labelId = labels.find(({ meaning }) => meaning === verdict)?.id ?? null } = decision;
  const reportVersion = await latestVersionOf(db, profile.id);
  if (reportVersion === null) return updateProfile(ctx, profile.id, { eligibilityId: labelId });

  const policy = await db
    .selectFrom('policyOutcomes')
    .select(['policyId', 'policyVersion'])
    .where('profileId', '=', profile.id)
    .executeTakeFirst();
  const { id: decisionId } = await db
    .insertInto('decisions')
    .values({
      ...policy,
      customerId: profile.customerId,
      profileId: profile.id,
      reportVersion,
      verdict,
      labelId,
      decidedBy: decision.decidedBy ?? actor?.id ?? null,
      sealedReason: reason
        ? (await profileCipher(ctx, profile.id)).seal(SealedReason, reason)
        : null,
      decidedAt: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.publish('decision.made', { profile, details: { decisionId, reportVersion, verdict } });
  return updateProfile(ctx, profile.id, {
    eligibilityId: labelId,
    undecidedSince: verdict === 'Open' ? now : null,
  });
}

/** A decision was about an earlier version, so its label goes. One that was set before any report stays. */
export async function askForDecision(
  ctx: Context,
  profile: ProfileRef,
  version: number,
): Promise<void> {
  if (version === 1 && (await requireProfile(ctx.db, profile.id)).undecidedSince) return;
  await updateProfile(ctx, profile.id, {
    undecidedSince: ctx.now,
    ...(version > 1 && { eligibilityId: null }),
  });
}
