import type { Context } from '../../../platform/context.ts';
import { originOf } from '../../firm/index.ts';
import { auditUser, findUserByLogin, updateUser, type User } from '../../user-directory/index.ts';
import { clearAttempts } from '../attempts.ts';
import { removeAllFactors } from '../factors/store.ts';
import { brandOfUser, writeToUser } from '../letters.ts';
import { linkOktaAccount } from '../outside/okta-accounts.ts';
import { requiredProviderOf } from '../outside/required.ts';
import { issueLink, revokeLinks } from './store.ts';

/** The administrator is shown a link where the portal sends no mail, or when they ask for it. */
const readerOf = ({ adapters, actor }: Context, isAskedFor = false): number | null =>
  adapters.mailer && !isAskedFor ? null : (actor?.id ?? null);

const addressOf = async (ctx: Context, user: User, path: string): Promise<string> =>
  originOf(ctx, await brandOfUser(ctx, user.id)) + path;

/** Gives the link if the administrator is to pass it on. */
export async function invite(
  ctx: Context,
  user: User,
  oktaAccountId: string | null = null,
  { showLink = false }: { showLink?: boolean } = {},
): Promise<string | null> {
  const shownTo = readerOf(ctx, showLink);
  if (oktaAccountId) await linkOktaAccount(ctx, user, oktaAccountId);
  const { path, expiresAt } = await issueLink(ctx, user.id, 'Activate', { shownTo });
  await updateUser(ctx.db, user.id, { status: 'Invited', invitationExpiresAt: expiresAt });
  await auditUser(ctx, 'user.invited', user);
  const { name } = await brandOfUser(ctx, user.id);
  const offer = user.vendorId
    ? `${name} invites you to take its court searches and report on them online. You will choose a password and set up an authenticator app on your phone.`
    : `You have an account waiting at ${name}.`;
  await writeToUser(ctx, user, {
    subject: `Your invitation to ${name}`,
    paragraphs: [`${offer} The link works once, for 7 days.`],
    link: { label: 'Activate your account', path },
    about: { kind: 'UserInvitation', id: user.id },
  });
  return shownTo === null ? null : addressOf(ctx, user, path);
}

/** For someone who asks for a password instead of using their invitation. It gains them no time. */
export async function repeatInvitation(ctx: Context, user: User): Promise<void> {
  const { invitationExpiresAt: expiresAt } = await ctx.db
    .selectFrom('users')
    .select('invitationExpiresAt')
    .where('id', '=', user.id)
    .executeTakeFirstOrThrow();
  const { name } = await brandOfUser(ctx, user.id);
  if (!expiresAt || expiresAt <= ctx.now) {
    return writeToUser(ctx, user, {
      subject: `Your invitation to ${name} has expired`,
      paragraphs: [
        'Your account was not activated in time. Ask your administrator to resend the invitation.',
      ],
    });
  }
  const { path } = await issueLink(ctx, user.id, 'Activate', { expiresAt });
  await auditUser(ctx, 'user.invitation-repeated', user);
  await writeToUser(ctx, user, {
    subject: `Your invitation to ${name}`,
    paragraphs: [
      'Your account has no password yet, because it still waits to be activated. This link replaces the one in your invitation.',
    ],
    link: { label: 'Activate your account', path },
    about: { kind: 'UserInvitation', id: user.id },
  });
}

export async function acceptInvitation(ctx: Context, user: User): Promise<User> {
  await updateUser(ctx.db, user.id, { status: 'Active', invitationExpiresAt: null });
  await revokeLinks(ctx.db, user.id);
  await clearAttempts(ctx, user.login);
  await auditUser(ctx, 'user.activated', user);
  return { ...user, status: 'Active' };
}

export async function offerPasswordReset(
  ctx: Context,
  user: User,
  why: string,
): Promise<string | null> {
  const shownTo = readerOf(ctx);
  const { path } = await issueLink(ctx, user.id, 'ResetPassword', { shownTo });
  const provider = (await requiredProviderOf(ctx, user.id))?.name;
  const subject = provider ? `Link your ${provider} account` : 'Choose a new password';
  const instead = provider
    ? [`Your organization signs in with ${provider}, and not with a password of ours.`]
    : [];
  await writeToUser(ctx, user, {
    subject,
    paragraphs: [why, ...instead, 'The link works once, for an hour.'],
    link: { label: subject, path },
  });
  return shownTo === null ? null : addressOf(ctx, user, path);
}

/** The old password stops working at once. Gives the link if the administrator must pass it on. */
export async function forcePasswordReset(ctx: Context, user: User): Promise<string | null> {
  await ctx.db
    .updateTable('passwords')
    .set({ isRevoked: true })
    .where('userId', '=', user.id)
    .execute();
  return offerPasswordReset(
    ctx,
    user,
    'An administrator has reset your password, so the old one no longer works.',
  );
}

/** For whoever runs the server, when nobody who could let a member of staff back in can sign in. */
export async function issueRecoveryLink(ctx: Context, login: string): Promise<string | null> {
  const user = await findUserByLogin(ctx.db, login);
  if (user?.role !== 'BusinessOwner' || !['Active', 'LockedOut'].includes(user.status)) return null;
  await removeAllFactors(ctx, user);
  await updateUser(ctx.db, user.id, { ipRanges: [] });
  await auditUser(ctx, 'user.recovered', user);
  return ctx.publicUrl + (await issueLink(ctx, user.id, 'ResetPassword')).path;
}
