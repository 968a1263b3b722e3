import * as z from 'zod';
import { LINK_EXPIRED } from '../../../contract/compliance/applicant-site/visit.ts';
import {
  confirmLinkRequest,
  LinkApplicant,
  openStandingLink,
  sendLinkCode,
} from '../../../contract/compliance/standing-links/public-calls.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { requireBrand } from '../../accounts/firm/index.ts';
import type { Context, Environment } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { hashToken, newToken } from '../../platform/crypto/tokens.ts';
import { handleInSteps, type Route } from '../../platform/http/route.ts';
import { mailboxOf } from '../../platform/mailbox.ts';
import { invalidField, Refusal } from '../../platform/problems.ts';
import { type Limit, spend, trySpending } from '../../platform/rate-limit.ts';
import { mailCode } from '../../profiles/applicant-links/index.ts';
import { type LinkRow, lockLink, openingOf } from './links.ts';
import { notTakingRequests, receiveRequest } from './requests.ts';

const OPENINGS: Limit = { name: 'standing links opened from', max: 300, minutes: 10 };
const CODES_FROM_ONE_PLACE: Limit = { name: 'standing link codes from', max: 60, minutes: 60 };
const CODES_OF_ONE_LINK: Limit = { name: 'standing link codes', max: 500, minutes: 24 * 60 };
const CODES_TO_ONE_ADDRESS: Limit = { name: 'standing link codes to', max: 10, minutes: 24 * 60 };
const GUESSES: Limit = { name: 'standing link guesses', max: 5, minutes: 60 };

/** The browser holds this until the code is entered, so an unconfirmed request is stored nowhere. */
const Ticket = z.object({
  applicant: LinkApplicant,
  codeHash: z.string(),
  expiresAt: z.string(),
  nonce: z.string(),
});
type Ticket = z.infer<typeof Ticket>;
const SealedTicket = sealable('standing link ticket', Ticket);

const wrongCode = (): Refusal => invalidField('code', 'That code is wrong or has expired');

/** With the link in it, a code works only for the address of the link that sent it. */
const hashOfCode = ({ keys }: Environment, link: LinkRow, code: string): string =>
  keys
    .lookupHash('standing link code', `${link.tokenHash.toString('hex')} ${code}`)
    .toString('hex');

async function linkOfToken({ db }: Context, token: string): Promise<LinkRow> {
  const link = await db
    .selectFrom('standingLinks')
    .selectAll()
    .where('tokenHash', '=', hashToken(token.toLowerCase()))
    .where('status', '<>', 'Ended')
    .executeTakeFirst();
  if (!link) throw new Refusal(410, LINK_EXPIRED, 'This link has expired or is incomplete');
  return link;
}

async function requireOpenLink(ctx: Context, token: string): Promise<LinkRow> {
  const link = await linkOfToken(ctx, token);
  if (!(await openingOf(ctx, link)).isOpen) throw notTakingRequests();
  return link;
}

function openTicket({ keys }: Environment, text: string): Ticket {
  const sealed = Buffer.from(text, 'base64url');
  if (!keys.system.opens(SealedTicket.purpose, sealed)) throw wrongCode();
  return keys.system.open(SealedTicket, sealed);
}

export const publicRoutes: Route[] = [
  handleInSteps(openStandingLink, async (caller, { body }) => {
    await spend(caller, OPENINGS, caller.client.ip ?? '');
    return caller.unconfined(async (ctx) => {
      const opening = await openingOf(ctx, await linkOfToken(ctx, body.token));
      const { shortName: customerName, brandId } = opening.customer;
      return {
        brand: await requireBrand(ctx.db, { id: brandId }),
        isDemo: ctx.isDemo,
        opening: { ...opening, customerName },
      };
    });
  }),

  handleInSteps(sendLinkCode, async (caller, { body: { token, ...applicant } }) => {
    await spend(caller, CODES_FROM_ONE_PLACE, caller.client.ip ?? '');
    const link = await caller.unconfined((ctx) => requireOpenLink(ctx, token));
    const address = link.tokenHash.toString('hex');
    await spend(caller, CODES_OF_ONE_LINK, address);
    // A refusal would tell a stranger that this address has been using the link.
    const mailbox = mailboxOf(applicant.emailAddress);
    const isMailed = await trySpending(caller, CODES_TO_ONE_ADDRESS, `${address} ${mailbox}`);
    const { code, expiresAt } = await caller.unconfined(async (ctx) => {
      const { brandId } = await requireCustomer(ctx.db, link.customerId);
      const brand = await requireBrand(ctx.db, { id: brandId });
      return isMailed
        ? mailCode(ctx, brand, applicant.emailAddress, applicant.language)
        : { code: newToken(), expiresAt: ctx.now };
    });
    const ticket = {
      applicant,
      expiresAt,
      codeHash: hashOfCode(caller, link, code),
      nonce: newToken(),
    };
    return { ticket: caller.keys.system.seal(SealedTicket, ticket).toString('base64url') };
  }),

  handleInSteps(confirmLinkRequest, async (caller, { body: { token, code, ticket } }) => {
    const { applicant, codeHash, expiresAt, nonce } = openTicket(caller, ticket);
    if (!(await trySpending(caller, GUESSES, nonce)))
      throw invalidField('code', 'That was too many tries. Ask for a new code');
    return caller.unconfined(async (ctx) => {
      await lockLink(ctx.db, (await linkOfToken(ctx, token)).id);
      // The link can have been paused or replaced during the wait for its row.
      const link = await requireOpenLink(ctx, token);
      if (codeHash !== hashOfCode(ctx, link, code) || expiresAt <= ctx.now) throw wrongCode();
      return {
        outcome: (await receiveRequest(ctx, link, applicant)) ? 'Received' : 'Repeat',
      } as const;
    });
  }),
];
