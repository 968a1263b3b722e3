import * as z from 'zod';
import { Brand } from '../../accounts/firm/installation.ts';
import { ServiceField } from '../../catalog/services/service-fields.ts';
import { DOCUMENT_LIMITS } from '../../orders/documents/documents.ts';
import { CollectionStage } from '../../orders/orders/collection.ts';
import { PROFILE_LIMITS } from '../../orders/orders/limits.ts';
import { endpoint } from '../../platform/endpoint.ts';
import {
  Day,
  Email,
  Id,
  IdParams,
  Instant,
  line,
  orNull,
  SsnOrItin,
} from '../../platform/fields.ts';
import { Phone } from '../../platform/phone.ts';
import { OfficialText } from '../../profiles/letters/official-texts.ts';
import { Address, AddressesInput } from '../../profiles/profiles/addresses.ts';
import { AliasesInput, AliasType, NameInput, PersonName } from '../../profiles/profiles/names.ts';
import { MonitorStatus } from '../../screening/monitoring/monitoring.ts';
import { Language } from '../consent/invitations.ts';

export const SITE = '/applicant-api/v1';

export const LinkHeaders = z.object({
  'X-Applicant-Link': z.string().max(200).optional().meta({ description: "The link's token" }),
  'X-Applicant-Session': z
    .string()
    .max(200)
    .optional()
    .meta({ description: 'Given for the one-time code' }),
});
export type LinkHeaders = z.infer<typeof LinkHeaders>;

/** No user signs in: the link is the proof, and it reaches one profile. */
export const BY_LINK = { access: 'public', headers: LinkHeaders } as const;

/** The problem codes that the site answers with a screen of their own. */
export const LINK_EXPIRED = 'LinkExpired';
export const CODE_NEEDED = 'CodeNeeded';

export const DetailsInput = NameInput.extend({
  hasNoMiddleName: z.boolean().default(false),
  birthDate: orNull(Day).meta({ description: 'Null keeps the one that was saved' }),
  ssn: orNull(SsnOrItin).meta({ description: 'Null keeps the one that was saved' }),
  hasNoSsn: z.boolean().default(false),
  phoneNumber: orNull(Phone),
});

/** One employer, school, license or the like, for a service on the profile. */
const Entry = z.object({
  serviceId: Id,
  fields: z.record(z.string().max(100), z.string().max(400).nullable()),
  forbidsContact: z.boolean().default(false),
});
export type Entry = z.infer<typeof Entry>;

/** One member for each step of the form. */
export const Answers = z.object({
  details: DetailsInput.optional(),
  aliases: AliasesInput.optional(),
  addresses: AddressesInput.min(1).optional(),
  entries: z.array(Entry).max(PROFILE_LIMITS.orders).optional(),
});
export type Answers = z.output<typeof Answers>;

export const Step = Answers.keyof();
export type Step = z.infer<typeof Step>;

const Need = z.object({
  serviceId: Id,
  name: z.string(),
  fields: z.array(ServiceField),
  most: z.int(),
  isEmployer: z.boolean(),
});
export type Need = z.infer<typeof Need>;

/** The birth date and SSN are never given back: a link can be forwarded. */
const Form = z.object({
  steps: z.array(Step),
  savedSteps: z.array(Step),
  asksSsn: z.boolean(),
  asksPhone: z.boolean(),
  hasSsn: z.boolean(),
  isMinor: z.boolean(),
  details: PersonName.extend({
    hasNoMiddleName: z.boolean(),
    hasNoSsn: z.boolean(),
    phoneNumber: z.string().nullable(),
  }),
  aliases: z.array(PersonName.extend({ type: AliasType })),
  addresses: z.array(Address),
  needs: z.array(Need),
  entries: z.array(Entry),
  uploads: z.array(z.string()),
});
export type Form = z.infer<typeof Form>;

const Section = z.object({ title: z.string(), paragraphs: z.array(z.string()) });
export type Section = z.infer<typeof Section>;

export const Wording = z.object({
  version: z.string().meta({ description: 'A digest of the words' }),
  disclosure: Section,
  notices: z.array(Section),
  authorisation: Section,
  officialTexts: z.array(OfficialText).default([]).meta({ description: 'Given with the notices' }),
});
export type Wording = z.infer<typeof Wording>;

const OngoingWording = Section.extend({ version: Wording.shape.version });
export type OngoingWording = z.infer<typeof OngoingWording>;

const StandingConsent = z
  .object({ status: MonitorStatus, wording: z.record(Language, OngoingWording).nullable() })
  .nullable();

export const Guardian = z.object({ name: line(100), emailAddress: Email });
export type Guardian = z.infer<typeof Guardian>;

const Stage = z.enum([
  'Form',
  'AwaitingPaper',
  'AwaitingGuardian',
  'GuardianForm',
  'GuardianDone',
  'Signed',
  'InProgress',
  'Complete',
  'Expired',
  'Stopped',
]);
export type Stage = z.infer<typeof Stage>;

/** All that a link shows without the code. It holds no result. */
export const Visit = z.object({
  stage: Stage,
  brand: Brand,
  isDemo: z.boolean(),
  language: Language,
  customerName: z.string(),
  name: z.string(),
  emailHint: z.string().nullable(),
  expiresAt: Instant.nullable(),
  expectedOn: z.string().nullable(),
  isLate: z.boolean().meta({ description: 'Whether `expectedOn` has passed for the customer' }),
  searches: z.object({ done: z.int(), total: z.int() }),
  canWithdraw: z.boolean(),
  form: Form.nullable(),
  wording: z.record(Language, Wording).nullable(),
  guardian: Guardian.nullable(),
  isGuardianInDoubt: z
    .boolean()
    .meta({ description: 'The firm checks them before their link goes' }),
  monitoring: StandingConsent,
  roster: StandingConsent,
  drugTests: z.array(
    z.object({
      orderId: Id,
      stage: CollectionStage,
      instructions: z.record(Language, z.array(z.string())),
    }),
  ),
});
export type Visit = z.infer<typeof Visit>;

const CHANGE = { ...BY_LINK, method: 'POST', response: Visit } as const;

export const openVisit = endpoint({
  ...CHANGE,
  path: `${SITE}/visit`,
  summary: 'Where the screening stands, and what the holder of the link can do',
});

export const saveAnswers = endpoint({
  ...CHANGE,
  path: `${SITE}/answers`,
  summary: 'Save steps of the form. The customer sees none of it before consent is complete',
  body: Answers,
});

export const uploadFile = endpoint({
  ...CHANGE,
  path: `${SITE}/documents`,
  summary:
    'Add a document. After the form it needs the code, and counts as a response or, for the firm, a dispute',
  upload: { maxBytes: DOCUMENT_LIMITS.bytes },
  body: z.object({ audience: z.enum(['Applicant', 'Firm']).default('Applicant') }),
});

export const sign = endpoint({
  ...CHANGE,
  path: `${SITE}/signature`,
  summary: 'Sign the authorization, as the applicant or as their guardian',
  body: z.object({
    language: Language,
    version: line(100),
    typedName: line(200),
    isAgreed: z.literal(true, 'Tick the box to agree'),
    wantsCopy: z.boolean().default(false),
  }),
});

export const agreeToMonitoring = endpoint({
  ...CHANGE,
  path: `${SITE}/monitoring/signature`,
  summary: 'Consent to ongoing checks against government lists, which starts them',
  body: sign.body.omit({ wantsCopy: true }),
});

export const refuseMonitoring = endpoint({
  ...CHANGE,
  path: `${SITE}/monitoring/decline`,
  summary: 'Refuse ongoing checks, or stop them',
});

export type StandingSignature = z.infer<typeof agreeToMonitoring.body>;

export const agreeToRoster = endpoint({
  ...CHANGE,
  path: `${SITE}/roster/signature`,
  summary: 'Consent to repeat checks',
  body: agreeToMonitoring.body,
});

export const refuseRoster = endpoint({
  ...CHANGE,
  path: `${SITE}/roster/decline`,
  summary: 'Refuse repeat checks, or stop them',
});

export const nameGuardian = endpoint({
  ...CHANGE,
  path: `${SITE}/guardian`,
  summary:
    "Send a minor's parent or guardian a link to sign with. An earlier one stops working. A doubtful guardian waits for the firm",
  body: Guardian,
});

export const choosePaper = endpoint({
  ...CHANGE,
  path: `${SITE}/paper`,
  summary: 'Choose to sign on paper',
});

export const downloadPaperForm = endpoint({
  ...BY_LINK,
  method: 'GET',
  path: `${SITE}/paper`,
  summary: 'The disclosure and authorization, to print and sign',
  query: z.object({ language: Language.default('en') }),
  download: true,
});

export const downloadCustodyForm = endpoint({
  ...BY_LINK,
  method: 'GET',
  path: `${SITE}/orders/{id}/custody-form`,
  summary: "A drug test's instructions and custody form, to take to the collection site",
  params: IdParams,
  download: true,
});

export const decline = endpoint({
  ...CHANGE,
  path: `${SITE}/decline`,
  summary: 'Refuse consent or, with the code, withdraw it. The profile is canceled',
});

export const findTown = endpoint({
  method: 'GET',
  path: `${SITE}/towns`,
  summary: "A ZIP code's city, state and counties",
  access: 'public',
  query: z.object({ zipCode: z.string().regex(/^\d{5}$/, 'Enter a valid zip') }),
  response: z.object({
    town: z
      .object({
        city: z.string(),
        state: z.string(),
        counties: z.array(z.object({ county: z.string(), state: z.string() })).readonly(),
      })
      .nullable(),
  }),
});

export const requestNewLink = endpoint({
  method: 'POST',
  path: `${SITE}/links`,
  summary: 'Email a link for each recent screening at this address. The answer is always the same',
  access: 'public',
  body: z.object({ emailAddress: Email }),
});
