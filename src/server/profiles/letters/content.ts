import * as z from 'zod';
import type { Brand } from '../../../contract/accounts/firm/installation.ts';
import { Language } from '../../../contract/compliance/consent/invitations.ts';
import { dayOf, formatDate, spellDay } from '../../../contract/platform/dates.ts';
import { formatPhone } from '../../../contract/platform/fields.ts';
import {
  type Channel,
  Letter,
  LetterWords,
  type Placeholder,
} from '../../../contract/profiles/letters/letters.ts';
import { OfficialText } from '../../../contract/profiles/letters/official-texts.ts';
import { formatAddress } from '../../../contract/profiles/profiles/addresses.ts';
import { type Customer, requireCustomer } from '../../accounts/customers/index.ts';
import { requireBrand, requireFirm } from '../../accounts/firm/index.ts';
import type { Context } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import type { Block, Document } from '../../platform/rendering/document.ts';
import { languageOf, postalAddressOf, type ProfileRow } from '../profiles/index.ts';
import { Edition, TEXT_NAMES } from './official-texts.ts';

/** `paragraphs` go in the email too, so anything about results belongs in `enclosures`. */
export const LetterContent = LetterWords.extend({
  spanish: LetterWords.optional(),
  enclosures: z.array(z.custom<Block>()),
  officialTexts: z.array(OfficialText).optional(),
});
export type LetterContent = z.infer<typeof LetterContent>;

const FiledLetter = LetterContent.extend({
  recipient: z.string(),
  language: Language.default('en'),
  /** The official texts that it carried. Letters of format 1 have `rightsSummaryId` instead. */
  editions: z.array(Edition).optional(),
});
export type FiledLetter = z.infer<typeof FiledLetter>;

export const SealedLetter = sealable('letter', FiledLetter);

/** The Spanish words, if the letter went in Spanish. */
export const translationOf = ({ language, spanish }: FiledLetter): LetterWords | undefined =>
  language === 'es' ? spanish : undefined;

/** Who writes to whom, and how the letter can go. */
export interface Parties {
  readonly customer: Customer;
  readonly brand: Brand;
  readonly channel: Channel;
  readonly recipient: string;
  readonly language: Language;
  readonly words: Omit<Record<Placeholder, string>, 'lastDay' | 'purpose'>;
}

/** The firm's name, address, phone and email, on one line. */
export async function firmContactOf({ db }: Context, brand: Brand): Promise<string> {
  const firm = await requireFirm(db);
  const town = [firm.city, [firm.state, firm.zipCode].filter(Boolean).join(' ')];
  const phone = brand.supportPhone ?? (firm.phone && formatPhone(firm.phone));
  return [brand.name, firm.addressLine1, firm.addressLine2, ...town, phone, brand.supportEmail]
    .filter(Boolean)
    .join(', ');
}

/** A letter goes by email where that is wanted and possible, and otherwise by post. */
export async function partiesOf(
  ctx: Context,
  profile: ProfileRow,
  wanted: Channel = 'Email',
): Promise<Parties> {
  const customer = await requireCustomer(ctx.db, profile.customerId);
  const brand = await requireBrand(ctx.db, { id: customer.brandId });
  const email = wanted === 'Email' && ctx.adapters.mailer ? profile.emailAddress : null;
  const address = await postalAddressOf(ctx.db, profile.id);
  const firmContact = await firmContactOf(ctx, brand);
  return {
    customer,
    brand,
    channel: email ? 'Email' : 'Post',
    recipient: email ?? (address ? formatAddress(address) : ''),
    language: await languageOf(ctx.db, profile.id),
    words: {
      applicant: profile.name,
      customer: customer.name,
      firm: brand.name,
      firmContact,
      firmPrivacy: (await requireFirm(ctx.db)).privacyUrl ?? firmContact,
    },
  };
}

const SUPERSEDED: Block = {
  kind: 'callout',
  tone: 'attention',
  title: 'Superseded',
  text: 'The report that went with this letter has since been corrected. The letter is kept as it was sent, and must not be relied on.',
};

const ENCLOSED = {
  en: { label: 'Enclosed', report: 'the report' },
  es: { label: 'Anexos', report: 'el informe' },
};

type Printable = FiledLetter & Pick<Letter, 'id' | 'createdAt' | 'isSuperseded' | 'reportVersion'>;

/** It is made from what the letter carries, so it can name nothing else. */
function enclosedLine({ reportVersion, editions = [] }: Printable, language: Language): Block[] {
  const { label, report } = ENCLOSED[language];
  const names = editions.map(({ kind }) => TEXT_NAMES[kind][language]);
  if (reportVersion) names.unshift(report);
  if (names.length === 0) return [];
  return [{ kind: 'paragraph', text: `${label}: ${names.join('; ')}.`, isSmall: true }];
}

/** A letter that went in Spanish is followed by its English, for the firm and the customer to read. */
export function letterPages(
  { isDemo }: Context,
  { brand, customer, words }: Parties,
  letter: Printable,
): Document[] {
  const page = (
    { subject, paragraphs, details = [] }: LetterWords,
    date: string,
    enclosures: readonly Block[],
  ): Document => ({
    title: subject,
    subtitle: [words.applicant, letter.recipient, date].filter(Boolean).join('\n'),
    brand,
    footer: `Confidential · Letter ${letter.id}`,
    isSample: isDemo,
    blocks: [
      ...(letter.isSuperseded ? [SUPERSEDED] : []),
      ...[...paragraphs, ...details].map((text): Block => ({ kind: 'paragraph', text })),
      ...enclosures,
    ],
  });
  const english = page(letter, formatDate(letter.createdAt, customer), [
    ...enclosedLine(letter, 'en'),
    ...letter.enclosures,
  ]);
  const spanish = translationOf(letter);
  if (!spanish) return [english];
  const translated = page(
    spanish,
    spellDay(dayOf(letter.createdAt, customer.timeZone), 'es'),
    enclosedLine(letter, 'es'),
  );
  return [{ ...translated, language: 'es', footer: `Confidencial · Carta ${letter.id}` }, english];
}
