import * as z from 'zod';
import { formatDate } from '../../../contract/dates.ts';
import { formatPhone } from '../../../contract/fields.ts';
import type { Brand } from '../../../contract/installation.ts';
import type { Channel, Placeholder } from '../../../contract/letters.ts';
import { formatAddress } from '../../../contract/profiles/addresses.ts';
import type { Block, Document } from '../../exports/document.ts';
import type { Context } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { type Customer, requireCustomer } from '../customers/index.ts';
import { requireBrand, requireFirm } from '../firm/index.ts';
import { addressesOf, type ProfileRow } from '../profiles/index.ts';

/** `paragraphs` go in the e-mail too, so anything about results belongs in `enclosures`. */
export const LetterContent = z.object({
  subject: z.string(),
  paragraphs: z.array(z.string()),
  enclosures: z.array(z.custom<Block>()),
});
export type LetterContent = z.infer<typeof LetterContent>;

export const SealedLetter = sealable('letter', LetterContent.extend({ recipient: z.string() }));

/** Who writes to whom, and how the letter can go. */
export interface Parties {
  readonly customer: Customer;
  readonly brand: Brand;
  readonly channel: Channel;
  readonly recipient: string;
  readonly words: Omit<Record<Placeholder, string>, 'lastDay' | 'purpose'>;
}

/** By e-mail where that is wanted and possible, else by post. */
export async function partiesOf(
  ctx: Context,
  profile: ProfileRow,
  wanted: Channel = 'Email',
): Promise<Parties> {
  const customer = await requireCustomer(ctx.db, profile.customerId);
  const brand = await requireBrand(ctx.db, { id: customer.brandId });
  const firm = await requireFirm(ctx.db);
  const email = wanted === 'Email' && ctx.adapters.mailer ? profile.emailAddress : null;
  const [address] = await addressesOf(ctx.db, profile.id);
  const town = [firm.city, [firm.state, firm.zipCode].filter(Boolean).join(' ')];
  const phone = brand.supportPhone ?? (firm.phone && formatPhone(firm.phone));
  const contact = [
    brand.name,
    firm.addressLine1,
    firm.addressLine2,
    ...town,
    phone,
    brand.supportEmail,
  ];
  return {
    customer,
    brand,
    channel: email ? 'Email' : 'Post',
    recipient: email ?? (address ? formatAddress(address) : ''),
    words: {
      applicant: profile.name,
      customer: customer.name,
      firm: brand.name,
      firmContact: contact.filter(Boolean).join(', '),
    },
  };
}

export function letterDocument(
  { isDemo }: Context,
  { brand, customer, words }: Parties,
  letter: LetterContent & { recipient: string; createdAt: string; id: number },
): Document {
  return {
    title: letter.subject,
    subtitle: [words.applicant, letter.recipient, formatDate(letter.createdAt, customer)]
      .filter(Boolean)
      .join('\n'),
    brand,
    footer: `Confidential · Letter ${letter.id}`,
    isSample: isDemo,
    blocks: [
      ...letter.paragraphs.map((text): Block => ({ kind: 'paragraph', text })),
      ...letter.enclosures,
    ],
  };
}
