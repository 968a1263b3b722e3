import { createHash } from 'node:crypto';
import type { Section, Wording } from '../../../contract/applicant/visit.ts';
import type { Language } from '../../../contract/invitations.ts';
import { fullName } from '../../../contract/profiles/names.ts';
import type { Context } from '../../platform/context.ts';
import { partiesOf } from '../letters/index.ts';
import { addressesOf, type ProfileRow } from '../profiles/index.ts';
import type { Invitation } from './invitations.ts';
import { CONSENT_WORDS } from './consent-words.ts';

/** What one signer is shown. State notices follow both the job's place and the applicant's. */
export async function wordingFor(
  ctx: Context,
  profile: ProfileRow,
  { answers }: Invitation,
  isGuardian: boolean,
): Promise<Record<Language, Wording>> {
  const { customer, words: names } = await partiesOf(ctx, profile);
  const addresses = answers.addresses ?? (await addressesOf(ctx.db, profile.id));
  const states = [profile.jobState, addresses.find(({ type }) => type === 'Current')?.state];

  function inLanguage(language: Language): Wording {
    const words = CONSENT_WORDS[language];
    const values: Partial<Record<string, string>> = {
      ...names,
      applicant: fullName(answers.details ?? profile),
      purpose: words.purposes[customer.permissiblePurpose ?? 'WrittenInstruction'],
    };
    const filled = ({ title, paragraphs }: Section): Section => ({
      title,
      paragraphs: paragraphs.map((text) =>
        text.replaceAll(/\{(\w+)\}/g, (_, name: string) => values[name] ?? ''),
      ),
    });
    const local = Object.entries(words.states).filter(([state]) => states.includes(state));
    const sections = {
      disclosure: filled(words.disclosure),
      notices: [words.rights, ...local.map(([, notice]) => notice)].map(filled),
      authorisation: filled(isGuardian ? words.guardian : words.authorisation),
    };
    const digest = createHash('sha256').update(JSON.stringify(sections)).digest('hex');
    return { version: digest.slice(0, 16), ...sections };
  }
  return { en: inLanguage('en'), es: inLanguage('es') };
}
