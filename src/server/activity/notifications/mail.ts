import type { NotificationKind } from '../../../contract/activity/notifications/notifications.ts';
import { type DateStyle, formatDate } from '../../../contract/platform/dates.ts';
import { formatMoney, toDollars } from '../../../contract/platform/fields.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { requireBrand, sendLetter } from '../../accounts/firm/index.ts';
import { findUser, isWorking, type User } from '../../accounts/user-directory/index.ts';
import type { Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { every } from '../../platform/jobs/job.ts';
import { underLimitOf } from '../../platform/user-scope.ts';
import { type NotificationRow, notificationsOf } from './queries.ts';

const MAX_LINES = 50;

const SUBJECTS: Record<NotificationKind, string> = {
  ProfileCompleted: 'Screening complete',
  OrderCompleted: 'A search is complete',
  DateChanged: 'A search is delayed',
  DueSoon: 'A screening is due soon',
  InformationRequested: 'A researcher needs information',
  FeeRaised: 'A fee needs your approval',
  ConsentGiven: 'Consent is complete',
  ConsentRefused: 'Consent was refused',
  InvitationLapsed: 'An invitation has lapsed',
  InvitationFailed: 'An invitation did not arrive',
  CancellationAsked: 'A screening is no longer wanted',
  CancellationWithdrawn: 'A screening is wanted again',
  ApplicantWrote: 'The applicant has written',
  NoticeFailed: 'A notice did not arrive',
  FinalNoticeSent: 'The final notice has gone',
  DisputeOpened: 'A report is disputed',
  DisputeClosed: 'A dispute is closed',
  ReportCorrected: 'A report has changed',
  MonitoringAlert: 'Monitoring has a new result',
  MonitoringEnded: 'Monitoring has ended',
  RosterChanged: 'A repeat check needs reading',
  RosterHeld: 'A repeat check waits for you',
  RosterEnded: 'Repeat checks have ended',
  ListEntryRemoved: 'A list has changed',
};

/** Mail is not private, so none says what a search found. */
function sentenceOf(
  { kind, name, serviceName, dueOn, occasion }: NotificationRow,
  style: DateStyle,
): string {
  const day = dueOn && formatDate(dueOn, style);
  const [, detail] = occasion.split(' ');
  const search = `${serviceName} for ${name}`;
  const sentences: Record<NotificationKind, string> = {
    ProfileCompleted: `The screening of ${name} is complete. Sign in to read the report.`,
    OrderCompleted: `${search} is complete.`,
    DateChanged: `${search} is now expected by ${day}.`,
    DueSoon: `The screening of ${name} is expected by ${day}.`,
    InformationRequested: `${search} waits for an answer from you.`,
    FeeRaised: `${search} has met a fee of ${formatMoney(toDollars(Number(detail)))} that was not in the quote. It waits until you approve or decline it.`,
    ConsentGiven: `${name} has consented. The profile waits for you to transmit it.`,
    ConsentRefused: `${name} is not to be screened, so the profile is canceled.`,
    InvitationLapsed: `${name} did not finish in time. You can resend the invitation.`,
    InvitationFailed: `The invitation for ${name} could not be delivered. Check the address or number on the profile, and resend it.`,
    CancellationAsked: `The background check of ${name} was canceled in the hiring system, but it goes on here. Unless it is still needed, cancel the profile. If you may not, the screening firm can.`,
    CancellationWithdrawn: `The background check of ${name} was started again in the hiring system. Do not cancel the profile.`,
    ApplicantWrote: `${name} has written about their report. Please read it before you decide anything.`,
    ReportCorrected: `A result in the report on ${name} has changed. Discard any earlier copy, and sign in to read the report as it stands.`,
    MonitoringAlert: `Monitoring has added a result to the report on ${name}. Sign in to read it.`,
    MonitoringEnded: `${name} is not being monitored. The profile says why.`,
    RosterChanged: `The repeat check of ${name} differs from the report before. Sign in to see how.`,
    RosterHeld: `The repeat check of ${name} is due, and could not be sent by itself. Its profile says why.`,
    RosterEnded: `${name} is not on the roster any more. The profile says why.`,
    ListEntryRemoved: `A government list has changed in a way that bears on the report on ${name}. Please read the profile before you decide anything.`,
    NoticeFailed: `The first notice to ${name} did not arrive by email. The waiting period begins once it is posted or sent again.`,
    FinalNoticeSent: `The waiting period has ended, and the final notice to ${name} has gone.`,
    DisputeOpened: `The report on ${name} is disputed, and may change. Please wait for the outcome before you decide anything.`,
    DisputeClosed: `The dispute of the report on ${name} is closed. ${
      detail === 'Corrected'
        ? 'The report has been reissued: discard any earlier copy.'
        : 'The report stands as it was.'
    }`,
  };
  return sentences[kind];
}

export async function mailNotification(ctx: Context, user: User, id: number): Promise<void> {
  const row = await notificationsOf(ctx.db, user)
    .where('notifications.id', '=', id)
    .executeTakeFirstOrThrow();
  const customer = await requireCustomer(ctx.db, row.customerId);
  await sendLetter(ctx, await requireBrand(ctx.db, { id: customer.brandId }), {
    to: user.email,
    subject: `${SUBJECTS[row.kind]}: profile ${row.profileNumber}`,
    paragraphs: [`Hello ${user.firstName},`, sentenceOf(row, customer)],
    link: { label: 'Open the profile', path: `/profiles/${row.profileId}` },
  });
}

async function mailSummary(ctx: Context, userId: number): Promise<void> {
  const taken = await ctx.db
    .updateTable('notifications')
    .set({ awaitsSummary: false })
    .where((row) => row.and({ userId, awaitsSummary: true }))
    .returning('id')
    .execute();
  const user = await findUser(ctx.db, userId);
  if (!user || !isWorking(user) || taken.length === 0) return;
  const rows = await underLimitOf(ctx, user, () =>
    notificationsOf(ctx.db, user)
      .where('notifications.id', '=', anyOf(taken.map(({ id }) => id)))
      .orderBy('notifications.id')
      .execute(),
  );
  const [first] = rows;
  if (!first) return;
  const lines: string[] = [];
  for (const row of rows.slice(0, MAX_LINES))
    lines.push(sentenceOf(row, await requireCustomer(ctx.db, row.customerId)));
  const { brandId } = await requireCustomer(ctx.db, first.customerId);
  await sendLetter(ctx, await requireBrand(ctx.db, { id: brandId }), {
    to: user.email,
    subject: `Your daily summary: ${rows.length} ${rows.length === 1 ? 'update' : 'updates'}`,
    paragraphs: [
      `Hello ${user.firstName},`,
      ...lines,
      ...(rows.length > MAX_LINES ? [`And ${rows.length - MAX_LINES} more.`] : []),
    ],
    link: { label: 'Open the portal', path: '/' },
  });
}

/** Early in the American morning. */
export const mailSummaries = every('0 11 * * *', 'mail-summaries', async (caller) => {
  const users = await caller.transaction(({ db }) =>
    db
      .selectFrom('notifications')
      .select('userId')
      .distinct()
      .where('awaitsSummary', '=', true)
      .execute(),
  );
  for (const { userId } of users) await caller.transaction((ctx) => mailSummary(ctx, userId));
});
