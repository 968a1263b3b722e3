import * as z from 'zod';
import { Brand } from '../../accounts/firm/installation.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Email, line } from '../../platform/fields.ts';
import { enterCode } from '../applicant-site/results.ts';
import { SITE } from '../applicant-site/visit.ts';
import { Language } from '../consent/invitations.ts';

const PUBLIC = { access: 'public', method: 'POST' } as const;
const PATH = `${SITE}/standing-link`;
const token = z.string().max(200);

/** It is stored sealed, so a new field needs a default. */
export const LinkApplicant = z.object({
  firstName: line(100),
  lastName: line(100),
  emailAddress: Email,
  language: Language.default('en'),
});
export type LinkApplicant = z.output<typeof LinkApplicant>;

const Opening = z.object({
  customerName: z.string(),
  position: z.string(),
  isOpen: z.boolean(),
});
export type Opening = z.infer<typeof Opening>;

export const openStandingLink = endpoint({
  ...PUBLIC,
  path: PATH,
  summary: 'Whose standing link this is, and whether it takes requests now',
  body: z.object({ token }),
  response: z.object({ brand: Brand, isDemo: z.boolean(), opening: Opening }),
});

export const sendLinkCode = endpoint({
  ...PUBLIC,
  path: `${PATH}/code`,
  summary: 'Email a code to someone who uses a standing link. No request is stored yet',
  body: LinkApplicant.extend({ token }),
  response: z.object({
    ticket: z
      .string()
      .meta({ description: 'What was typed, encrypted. Send it back with the code' }),
  }),
});

export const confirmLinkRequest = endpoint({
  ...PUBLIC,
  path: `${PATH}/requests`,
  summary: 'Confirm the address with its code, which makes the request',
  body: enterCode.body.extend({ token, ticket: z.string().max(4000) }),
  response: z.object({
    outcome: z.enum(['Received', 'Repeat']).meta({
      description: 'A repeat has been answered or invited before, and starts nothing',
    }),
  }),
});
