import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { on } from '../../platform/jobs/job.ts';
import { lettersOf, partiesOf, writeToApplicant } from '../../profiles/letters/index.ts';
import { type ProfileRow, requireProfileToChange } from '../../profiles/profiles/index.ts';
import { textsForReport } from '../../screening/report-delivery/index.ts';
import { editionOf } from '../../screening/report/index.ts';
import { findInvitation } from './invitations.ts';
import { queueMessage } from './messages.ts';

/** The box can be ticked online, on our paper form or on the customer's own. */
async function wantsCopy(ctx: Context, profileId: number): Promise<boolean> {
  const ticked = await ctx.db
    .selectFrom('transmissions')
    .select('id')
    .where((row) => row.and({ profileId, wantsCopy: true }))
    .executeTakeFirst();
  return ticked !== undefined || ((await findInvitation(ctx, profileId))?.wantsCopy ?? false);
}

async function sendCopy(ctx: Context, profile: ProfileRow): Promise<void> {
  const { channel, words } = await partiesOf(ctx, profile);
  if (channel === 'Email') return queueMessage(ctx, profile, 'ReportReady');
  const { reportVersion } = await editionOf(ctx.db, profile.id);
  const isFiled = (await lettersOf(ctx, profile.id)).some(
    (letter) => letter.topic === 'ReportCopy' && letter.reportVersion === reportVersion,
  );
  if (isFiled || !reportVersion) return undefined;
  const { applicant, customer, firmContact } = words;
  return writeToApplicant(ctx, profile, {
    topic: 'ReportCopy',
    reportVersion,
    subject: 'Your copy of your background report',
    paragraphs: [
      `Dear ${applicant},`,
      `Here is the free copy that you asked for of the report that we made for ${customer}. If anything in it is wrong or incomplete, you may dispute it at no cost with ${firmContact}.`,
    ],
    spanish: {
      subject: 'La copia de su informe de antecedentes',
      paragraphs: [
        `Hola, ${applicant}:`,
        `Aquí tiene la copia gratuita que pidió del informe que preparamos para ${customer}. Si algo es incorrecto o está incompleto, puede disputarlo sin costo ante ${firmContact}.`,
      ],
    },
    enclosures: [],
    officialTexts: await textsForReport(ctx, profile),
  });
}

export const copySender = on(
  'profile.completed',
  'mail-own-copy',
  (caller, { profileId }) =>
    caller.transaction(async (ctx) => {
      if (!(await wantsCopy(ctx, profileId))) return;
      const profile = await requireProfileToChange(ctx.db, profileId);
      if (!profile.isBusiness) await sendCopy(ctx, profile);
    }),
  sql`select from transmissions where profile_id = job."profileId" and wants_copy
    union all select from invitations where profile_id = job."profileId"`,
);
