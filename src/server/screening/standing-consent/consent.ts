import * as z from 'zod';
import { createHash } from 'node:crypto';
import type {
  OngoingWording,
  StandingSignature,
} from '../../../contract/compliance/applicant-site/visit.ts';
import { Language } from '../../../contract/compliance/consent/invitations.ts';
import { ConsentPart } from '../../../contract/profiles/letters/letters.ts';
import { lastCertifiedSubject } from '../../orders/orders/index.ts';
import { isUnder18 } from '../../platform/clock.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { conflict, invalidField } from '../../platform/problems.ts';
import { fillIn, letterTemplates, partiesOf, templateById } from '../../profiles/letters/index.ts';
import { isSignatureOf, type ProfileRow } from '../../profiles/profiles/index.ts';

const StoredConsent = z.object({
  title: z.string(),
  paragraphs: z.array(z.string()),
  name: z.string(),
  ipAddress: z.string().nullable(),
});
export type ConsentRecord = Omit<z.infer<typeof StoredConsent>, 'ipAddress'>;

export const SealedConsent = sealable('monitoring consent', StoredConsent);

export const sealConsent = async (
  ctx: Context,
  profileId: number,
  record: ConsentRecord,
): Promise<Buffer> =>
  (await profileCipher(ctx, profileId)).seal(SealedConsent, {
    ...record,
    ipAddress: ctx.client.ip,
  });

export const certifiedConsent = (
  { actor }: UserContext,
  title: string,
  paragraphs: string[],
): ConsentRecord => ({
  title,
  paragraphs,
  name: `${actor.firstName} ${actor.lastName}`,
});

export async function obstacleToAsking(ctx: Context, profile: ProfileRow): Promise<string | null> {
  if (profile.isBusiness) return 'Only a person can be asked';
  if (!ctx.adapters.mailer) return 'Email is not set up';
  if (!profile.emailAddress) return 'This profile has no email address';
  const cipher = await profileCipher(ctx, profile.id);
  const { birthDate } = (await lastCertifiedSubject(ctx, profile, cipher)).identifiers;
  return isUnder18(birthDate, ctx.now)
    ? "Someone under 18 needs a parent's or guardian's written consent"
    : null;
}

/** `added` ends the firm's template, so that rewording it cannot leave that out. */
export async function standingWording(
  ctx: Context,
  profile: ProfileRow,
  part: ConsentPart,
  added: Partial<Record<Language, string[]>> = {},
): Promise<Record<Language, OngoingWording>> {
  const { words } = await partiesOf(ctx, profile);
  const templates = await letterTemplates(ctx.db);
  function inLanguage(language: Language): OngoingWording {
    const filled = fillIn(templateById(templates, `${language}.${part}`), words);
    const section = {
      title: filled.subject,
      paragraphs: [...filled.paragraphs, ...(added[language] ?? [])],
    };
    return {
      version: createHash('sha256').update(JSON.stringify(section)).digest('hex').slice(0, 16),
      ...section,
    };
  }
  return { en: inLanguage('en'), es: inLanguage('es') };
}

export function requireSignature(
  profile: ProfileRow,
  wordings: Record<Language, OngoingWording>,
  { language, version, typedName }: StandingSignature,
): ConsentRecord {
  const wording = wordings[language];
  if (wording.version !== version)
    throw conflict('The wording has changed. Please read it again', 'WordingChanged');
  if (!isSignatureOf(typedName, profile))
    throw invalidField('typedName', 'Type your name as you gave it');
  return { ...wording, name: typedName };
}
