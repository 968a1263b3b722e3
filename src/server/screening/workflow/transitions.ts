import { requireNoPayment } from '../../billing/payments/index.ts';
import {
  archiveOrders,
  dropDrafts,
  lastCertifiedSubject,
  recordProgress,
  unarchiveOrders,
} from '../../orders/orders/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import {
  changeStatus,
  deleteProfileRow,
  type ProfileRow,
  replaceIdentity,
  requireAction,
} from '../../profiles/profiles/index.ts';

// Each takes a profile that `requireProfileToChange` holds.

/** `completedAt` stays: until the next transmit, the report is still the one completed then. */
export async function reopen(ctx: UserContext, profile: ProfileRow): Promise<void> {
  requireAction('Reopen', profile, ctx);
  await changeStatus(ctx, profile.id, 'Reopen', { stored: false });
  await ctx.audit('profile.reopened', { profile });
}

export async function abandon(ctx: UserContext, profile: ProfileRow): Promise<void> {
  requireAction('AbandonReopening', profile, ctx);
  await requireNoPayment(ctx, profile);
  await dropDrafts(ctx.db, profile);
  // Otherwise the results would stand under a name or SSN that was never searched.
  const cipher = await profileCipher(ctx, profile.id);
  const { name, isBusiness, primaryName, identifiers } = await lastCertifiedSubject(
    ctx,
    profile,
    cipher,
  );
  const names = { ...primaryName, businessName: isBusiness ? name : null };
  await replaceIdentity(ctx, profile, { names, identifiers });
  await changeStatus(ctx, profile.id, 'AbandonReopening');
  await recordProgress(ctx, profile);
  await ctx.audit('profile.reopening-abandoned', { profile });
}

export async function archive(ctx: UserContext, profile: ProfileRow): Promise<void> {
  requireAction('Archive', profile, ctx);
  await archiveOrders(ctx.db, profile);
  await changeStatus(ctx, profile.id, 'Archive');
  await ctx.audit('profile.archived', { profile });
}

export async function unarchive(ctx: UserContext, profile: ProfileRow): Promise<void> {
  requireAction('Unarchive', profile, ctx);
  await unarchiveOrders(ctx.db, profile);
  await changeStatus(ctx, profile.id, 'Unarchive', { stored: false });
  await ctx.audit('profile.unarchived', { profile });
}

export async function remove(ctx: UserContext, profile: ProfileRow): Promise<void> {
  requireAction('Delete', profile, ctx);
  await requireNoPayment(ctx, profile);
  await deleteProfileRow(ctx.db, profile.id);
  await ctx.publish('profile.deleted', { profile });
}
