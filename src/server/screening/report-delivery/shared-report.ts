import * as z from 'zod';
import { OfficialText } from '../../../contract/profiles/letters/official-texts.ts';
import type { Context } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { hashToken } from '../../platform/crypto/tokens.ts';
import { every } from '../../platform/jobs/job.ts';
import { Refusal } from '../../platform/problems.ts';
import type { Document, PdfPart } from '../../platform/rendering/document.ts';
import { officialTexts } from '../../profiles/letters/index.ts';
import { requireProfile } from '../../profiles/profiles/index.ts';
import { editionOf, isSuperseded } from '../report/index.ts';

export const SealedReport = sealable(
  'shared report',
  z.custom<Document & { texts?: OfficialText[] }>(),
);

/** Needs the firm's scope: the token is the only proof of who is asking. */
export async function openSharedReport(
  ctx: Context,
  token: string,
): Promise<{ parts: PdfPart[]; name: string }> {
  const email = await ctx.db
    .updateTable('reportEmails')
    .set((row) => ({ openedAt: row.fn.coalesce('openedAt', row.val(ctx.now)) }))
    .where('tokenHash', '=', hashToken(token))
    .where('expiresAt', '>', ctx.now)
    .returning(['id', 'profileId', 'sealedReport', 'reportVersion', 'revision'])
    .executeTakeFirst();
  if (!email?.sealedReport) {
    throw new Refusal(
      410,
      'LinkExpired',
      'This link has expired or is incomplete. Ask the sender for a new one',
    );
  }
  if (isSuperseded(email, await editionOf(ctx.db, email.profileId))) {
    throw new Refusal(
      410,
      'ReportWithdrawn',
      'This report has been withdrawn, because it has changed since it was sent. Do not rely on any copy of it. Ask the sender for the current one',
    );
  }
  const profile = await requireProfile(ctx.db, email.profileId);
  await ctx.audit('shared-report.opened', { profile, details: { emailId: email.id } });
  const cipher = await profileCipher(ctx, profile.id);
  const { texts = ['RightsSummary'], ...document } = cipher.open(SealedReport, email.sealedReport);
  return {
    parts: [document, ...(await officialTexts(ctx.db, texts))],
    name: `report-${profile.profileNumber}`,
  };
}

export const eraseExpiredReports = every('23 * * * *', 'erase-expired-reports', (caller) =>
  caller.transaction(({ db, now }) =>
    db
      .updateTable('reportEmails')
      .set({ sealedReport: null })
      .where('sealedReport', 'is not', null)
      .where('expiresAt', '<=', now)
      .execute(),
  ),
);
