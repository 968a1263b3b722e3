import type { ConfigurableField } from '../../../contract/accounts/customers/profile-config.ts';
import type { Answers, Entry } from '../../../contract/compliance/applicant-site/visit.ts';
import type { HoldReason } from '../../../contract/compliance/consent/invitations.ts';
import { toCents } from '../../../contract/platform/fields.ts';
import { isSameName } from '../../../contract/profiles/profiles/name-rules.ts';
import { PersonName } from '../../../contract/profiles/profiles/names.ts';
import { INTERVIEW_CERTIFICATION, requireProfileConfig } from '../../accounts/customers/index.ts';
import { findUser, isWorking } from '../../accounts/user-directory/index.ts';
import {
  addOrderTo,
  forbidContact,
  loadBasket,
  orderSuggested,
  quotedTraceLimit,
  quoteFor,
  recordProgress,
} from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/problems.ts';
import { isWithinLimitOf } from '../../platform/user-scope.ts';
import {
  changeStatus,
  hasNoSsn,
  type ProfileRow,
  recordEdit,
  saveAddresses,
  saveIdentifiers,
  saveNames,
  taxNumberChange,
} from '../../profiles/profiles/index.ts';
import { transmit } from '../../screening/workflow/index.ts';
import { needsOf } from './answers.ts';
import { type Invitation, updateInvitation } from './invitations.ts';
import { promiseUnderCap } from './link-cap.ts';
import { queueMessage } from './messages.ts';

/** Whether the work was done. A refusal leaves the profile for a person, and never loses a consent. */
async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

async function applyAnswers(
  ctx: Context,
  held: ProfileRow,
  { details, aliases, addresses }: Answers,
): Promise<ProfileRow> {
  const { hiddenFields } = await requireProfileConfig(ctx.db, held.customerId);
  let profile = held;
  if (details) {
    const primaryName = PersonName.parse(details);
    profile = await saveNames(ctx, profile, {
      primaryName,
      aliases: aliases?.filter((alias) => !isSameName(alias, primaryName)),
    });
    // A tick alone does not erase an SSN that the customer has, or it would be a way around the trace.
    const hasNone = details.hasNoSsn && !profile.heldIdentifiers.includes('ssn');
    const { changed, columns } = await saveIdentifiers(ctx, profile, {
      ...taxNumberChange(profile, {
        ssn: details.ssn ?? undefined,
        hasNoSsn: hasNone || undefined,
      }),
      birthDate: hiddenFields.includes('birthDate') ? undefined : details.birthDate,
    });
    const phone =
      !profile.phoneNumber && details.phoneNumber ? { phoneNumber: details.phoneNumber } : {};
    profile = await recordEdit(ctx, profile, Object.keys({ ...changed, ...phone }), {
      ...columns,
      ...phone,
    });
  }
  if (!addresses || hiddenFields.includes('address')) return profile;
  return saveAddresses(ctx, profile, addresses, 'Replace');
}

/** The services can have changed since the form was filled in, so an entry may no longer fit. */
async function placeOrders(
  ctx: Context,
  profile: ProfileRow,
  entries: readonly Entry[],
): Promise<void> {
  const wanted = new Set(needsOf(await loadBasket(ctx.db, profile)).map((need) => need.serviceId));
  // Of two that are the same, the one that forbids contact is the one that is kept.
  const ordered = entries.toSorted((a, b) => Number(b.forbidsContact) - Number(a.forbidsContact));
  for (const { serviceId, fields, forbidsContact } of ordered) {
    const item = (await loadBasket(ctx.db, profile)).find(({ id }) => id === serviceId);
    if (!item || !wanted.has(serviceId)) continue;
    await attempt(async () => {
      const orderId = await addOrderTo(ctx, profile, item, fields);
      if (forbidsContact) await forbidContact(ctx, orderId);
    });
  }
}

async function isComplete(ctx: Context, profile: ProfileRow): Promise<boolean> {
  const { requiredFields } = await requireProfileConfig(ctx.db, profile.customerId);
  const { problems, emptyServices } = await quoteFor(
    ctx,
    profile,
    await loadBasket(ctx.db, profile),
  );
  const lacks = (field: ConfigurableField): boolean => {
    if (field === 'gender') return profile.gender === 'Undetermined';
    if (field === 'ssn' && hasNoSsn(profile)) return false;
    if (field === 'phoneNumber') return !profile.phoneNumber;
    const isIdentifier = ['ssn', 'birthDate', 'nationalId', 'passportNumber'].includes(field);
    return isIdentifier && !profile.heldIdentifiers.includes(field);
  };
  return problems.length + emptyServices.length === 0 && !requiredFields.some(lacks);
}

export async function paysAtTransmit({ db }: Context, customerId: number): Promise<boolean> {
  const settings = await db
    .selectFrom('customerSettings')
    .select('paysAtTransmit')
    .where('customerId', '=', customerId)
    .executeTakeFirstOrThrow();
  return settings.paysAtTransmit;
}

/** The quote, and all that the address trace may add to it. */
async function mostCentsOf(ctx: Context, profile: ProfileRow): Promise<number> {
  const basket = await loadBasket(ctx.db, profile);
  const { total } = await quoteFor(ctx, profile, basket);
  return toCents(total) + ((await quotedTraceLimit(ctx.db, basket)) ?? 0);
}

/** Transmits in the name of the sender who certified, if they could do so themselves today. */
async function start(
  ctx: Context,
  profile: ProfileRow,
  { certifiedText, certifiedFrom, sentBy }: Invitation,
): Promise<HoldReason | null> {
  if (!certifiedText) return 'NotAsked';
  if (await paysAtTransmit(ctx, profile.customerId)) return 'PaymentDue';
  if (!(await isComplete(ctx, profile))) return 'Incomplete';
  const sender = await findUser(ctx.db, sentBy);
  const reaches =
    sender?.role === 'BusinessOwner' || sender?.customerIds.includes(profile.customerId);
  if (!sender || !isWorking(sender) || !reaches) return 'CannotTransmit';
  if (!(await isWithinLimitOf(ctx, sender, profile.id))) return 'CannotTransmit';
  if (!(await promiseUnderCap(ctx, profile.id, () => mostCentsOf(ctx, profile)))) return 'OverCap';
  const certifying = {
    ...ctx,
    actor: { ...sender, grantId: null },
    client: { ip: certifiedFrom, host: null },
  };
  const certifiesInterviews = certifiedText.includes(INTERVIEW_CERTIFICATION);
  return (await attempt(() => transmit(certifying, profile.id, { certifiesInterviews })))
    ? null
    : 'CannotTransmit';
}

/** Moves the answers to the profile, makes its orders and, if it may, starts the screening. */
export function completeConsent(
  caller: Context,
  held: ProfileRow,
  invitation: Invitation,
): Promise<void> {
  // This needs the firm's scope, since an applicant cannot read prices or the sender. It has no
  // actor, so that the audit trail credits the applicant's answers to no user.
  return caller.unconfined(async (firm) => {
    const ctx: Context = { ...firm, actor: null };
    const { id } = await applyAnswers(ctx, held, invitation.answers);
    const signed = await changeStatus(ctx, id, 'Consent', {
      smnStatus: 'Signed',
      hasAnswered: true,
    });
    await placeOrders(ctx, signed, invitation.answers.entries ?? []);
    const isOrdered = await attempt(() =>
      orderSuggested(ctx, signed, (all) => all.filter(({ isRecommended }) => isRecommended)),
    );
    const { profile } = await recordProgress(ctx, signed);
    const heldBecause = isOrdered ? await start(ctx, profile, invitation) : 'Incomplete';
    await updateInvitation(ctx, id, {
      heldBecause,
      sealedAnswers: null,
      remindAt: null,
      guardianDueOn: null,
    });
    await queueMessage(ctx, profile, 'Receipt');
  });
}
