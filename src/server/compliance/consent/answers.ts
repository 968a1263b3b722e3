import { streamlineLevel } from '../../../contract/catalog/services/catalog.ts';
import { shownFields } from '../../../contract/catalog/services/service-fields.ts';
import {
  type Answers,
  type Entry,
  type Form,
  type Need,
  Step,
} from '../../../contract/compliance/applicant-site/visit.ts';
import { errorsInList, type FieldErrors } from '../../../contract/platform/errors.ts';
import { isItin, noSsnProblem } from '../../../contract/platform/fields.ts';
import { addressProblems } from '../../../contract/profiles/profiles/address-rules.ts';
import { type Address, isMilitary } from '../../../contract/profiles/profiles/addresses.ts';
import { birthDateProblem } from '../../../contract/profiles/profiles/create.ts';
import { aliasProblems } from '../../../contract/profiles/profiles/name-rules.ts';
import { lacksName } from '../../../contract/profiles/profiles/names.ts';
import { requireProfileConfig } from '../../accounts/customers/index.ts';
import { countiesOf, onlyCountyOf } from '../../catalog/places/index.ts';
import { SealedLabel } from '../../orders/documents/index.ts';
import { type Basket, checkedFields, loadBasket } from '../../orders/orders/index.ts';
import { isUnder18 } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { invalid, invalidField, Refusal } from '../../platform/problems.ts';
import {
  addressesOf,
  aliasesOf,
  hasNoSsn,
  type ProfileRow,
  updateProfile,
} from '../../profiles/profiles/index.ts';
import {
  type Invitation,
  requireOpenInvitation,
  SealedAnswers,
  updateInvitation,
} from './invitations.ts';

type Details = NonNullable<Answers['details']>;

const REQUIRED = ['Field is required'];

/** The services that wait for what only the applicant knows. Places follow from the addresses. */
export const needsOf = (basket: Basket): Need[] =>
  basket
    .filter(({ offer, orders }) => orders.length === 0 && !streamlineLevel(offer))
    .map(({ id, offer, includedOrders }) => ({
      serviceId: id,
      name: offer.name,
      fields: shownFields(offer.fields).filter(
        (one) => one.required || offer.feature !== 'ClearMd',
      ),
      most: Math.max(1, includedOrders),
      isEmployer: offer.fields.some(({ name }) => name === 'employer'),
    }))
    .filter(({ fields }) => fields.length > 0);

export const isMinor = ({ now }: Context, { details }: Answers): boolean =>
  isUnder18(details?.birthDate, now);

export async function formOf(
  ctx: Context,
  profile: ProfileRow,
  { answers }: Invitation,
): Promise<Form> {
  const { db } = ctx;
  const { requiredFields, hiddenFields } = await requireProfileConfig(db, profile.customerId);
  const basket = await loadBasket(db, profile);
  const needs = needsOf(basket);
  const isAsked = {
    details: true,
    aliases: true,
    addresses: !hiddenFields.includes('address'),
    entries: needs.length > 0,
  };
  const needsSsn = basket.some(({ offer }) => offer.requires.includes('ssn'));
  const cipher = await profileCipher(ctx, profile.id);
  const uploads = await db
    .selectFrom('documents')
    .select('sealedLabel')
    .where((row) => row.and({ profileId: profile.id, origin: 'Applicant' }))
    .orderBy('id')
    .execute();
  return {
    steps: Step.options.filter((step) => isAsked[step]),
    savedSteps: Step.options.filter((step) => answers[step]),
    asksSsn: !hiddenFields.includes('ssn') && (needsSsn || requiredFields.includes('ssn')),
    asksPhone: !profile.phoneNumber && !hiddenFields.includes('phoneNumber'),
    hasSsn: Boolean(answers.details?.ssn),
    isMinor: isMinor(ctx, answers),
    details: answers.details ?? {
      ...profile,
      lastName: lacksName(profile) ? null : profile.lastName,
      phoneNumber: null,
      hasNoMiddleName: false,
      hasNoSsn: hasNoSsn(profile),
    },
    aliases: answers.aliases ?? (await aliasesOf(db, profile.id)),
    addresses: answers.addresses ?? (await addressesOf(db, profile.id)),
    needs,
    entries: answers.entries ?? [],
    uploads: uploads.map(({ sealedLabel }) => cipher.open(SealedLabel, sealedLabel).fileName),
  };
}

function checkedDetails({ now }: Context, form: Form, given: Details, saved?: Details): Details {
  const birthDate = given.birthDate ?? saved?.birthDate ?? null;
  const wantsSsn = form.asksSsn && !given.hasNoSsn;
  const number = form.asksSsn ? (given.ssn ?? saved?.ssn ?? null) : null;
  const ssn = wantsSsn || isItin(number) ? number : null;
  const errors: FieldErrors = {};
  const contradiction = form.asksSsn && noSsnProblem(given);
  if (contradiction) errors['details.ssn'] = [contradiction];
  if (!given.middleName && !given.hasNoMiddleName)
    errors['details.middleName'] = ['Enter your middle name, or tick that you have none'];
  const tooYoung = birthDateProblem(birthDate, now);
  if (!birthDate || tooYoung) errors['details.birthDate'] = tooYoung ? [tooYoung] : REQUIRED;
  if (wantsSsn && !ssn) errors['details.ssn'] = REQUIRED;
  if (Object.keys(errors).length > 0) throw invalid(errors);
  return {
    ...given,
    birthDate,
    ssn,
    hasNoSsn: form.asksSsn && (given.hasNoSsn || isItin(ssn)),
    middleName: given.hasNoMiddleName ? null : given.middleName,
    phoneNumber: form.asksPhone ? given.phoneNumber : null,
  };
}

function checkedAddresses({ now }: Context, addresses: readonly Address[]): Address[] {
  if (!addresses.some(({ type }) => type === 'Current'))
    throw invalidField('addresses', 'Give your current address');
  const undated = addresses.flatMap(({ fromDate }, index) =>
    fromDate && fromDate <= now ? [] : { index, field: 'fromDate', message: 'Enter a valid date' },
  );
  const problems = [...addressProblems(addresses), ...undated];
  if (problems.length > 0) throw invalid(errorsInList('addresses', problems));
  return addresses.map((address) => {
    const { zipCode, state, county } = address;
    if (address.country !== 'US' || isMilitary(address)) return { ...address, county: null };
    const chosen = countiesOf(zipCode, state).find((one) => one === county);
    return { ...address, county: chosen ?? onlyCountyOf(zipCode, state) };
  });
}

function checkEntries(basket: Basket, needs: readonly Need[], entries: readonly Entry[]): void {
  const errors: FieldErrors = {};
  for (const [index, { serviceId, fields }] of entries.entries()) {
    const most = needs.find((need) => need.serviceId === serviceId)?.most ?? 0;
    const item = basket.find(({ id }) => id === serviceId);
    if (!item || entries.filter((entry) => entry.serviceId === serviceId).length > most)
      throw invalidField('entries', 'This is more than was asked for');
    try {
      checkedFields(item.offer, fields);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      for (const [path, messages] of Object.entries(error.errors))
        errors[`entries.${index}.${path}`] = messages;
    }
  }
  if (Object.keys(errors).length > 0) throw invalid(errors);
}

/** Checks the steps that are given and keeps the rest. The caller holds the profile. */
export async function saveSteps(ctx: Context, profile: ProfileRow, given: Answers): Promise<void> {
  const invitation = await requireOpenInvitation(ctx, profile, ['Invite']);
  const form = await formOf(ctx, profile, invitation);
  const answers = { ...invitation.answers, ...given };
  if (given.details)
    answers.details = checkedDetails(ctx, form, given.details, invitation.answers.details);
  if (given.addresses) answers.addresses = checkedAddresses(ctx, given.addresses);
  if (given.entries) checkEntries(await loadBasket(ctx.db, profile), form.needs, given.entries);
  const problems = aliasProblems(answers.details ?? profile, given.aliases ?? []);
  if (problems.length > 0) throw invalid(errorsInList('aliases', problems));

  const sealedAnswers = (await profileCipher(ctx, profile.id)).seal(SealedAnswers, answers);
  await updateInvitation(ctx, profile.id, { sealedAnswers });
  if (profile.smnStatus === 'Started') return;
  await updateProfile(ctx, profile.id, { smnStatus: 'Started', hasAnswered: true });
  await ctx.audit('invitation.started', { profile });
}
