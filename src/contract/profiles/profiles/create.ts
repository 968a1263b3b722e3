import * as z from 'zod';
import type { Years } from '../../platform/dates.ts';
import { endpoint } from '../../platform/endpoint.ts';
import {
  CountryCode,
  Day,
  Email,
  Id,
  line,
  Money,
  orNull,
  paragraph,
  SsnOrItin,
  UsState,
} from '../../platform/fields.ts';
import { Phone } from '../../platform/phone.ts';
import { COMMENT_LIMITS } from '../comments/comments.ts';
import { addressProblems } from './address-rules.ts';
import { AddressesInput } from './addresses.ts';
import { aliasProblems } from './name-rules.ts';
import { AliasesInput, NameInput } from './names.ts';
import { Gender, Profile } from './profile.ts';
import { NewReference, REFERENCE_LIMITS } from './references.ts';

export const Salary = Money.min(0).max(20_000_000);
export const Dbas = z.array(line(100)).max(20);

export const JobLocationInput = z.object({
  state: orNull(UsState),
  county: orNull(line(100)),
  city: orNull(line(100)),
});

export const HasNoSsn = z.boolean().meta({
  description:
    'The person has no SSN, so an SSN trace is left out and not charged. An ITIN implies it',
});

const ApplicantInput = z.object({
  ...NameInput.shape,
  lastName: orNull(line(100)),
  businessName: orNull(line(100)),
  dbas: Dbas.default([]),
  birthDate: orNull(Day),
  gender: Gender.default('Undetermined'),
  nationalId: orNull(line(40)),
  passportNumber: orNull(line(40)),
  issuingCountry: orNull(CountryCode),
  jobPosition: orNull(line(100)),
  jobLocation: JobLocationInput.prefault({}),
  salary: orNull(Salary),
  accountingCode: orNull(line(100)),
  federalTaxId: orNull(line(20)),
  cageCode: orNull(line(20)),
  addresses: AddressesInput.default([]),
  aliases: AliasesInput.optional().meta({ description: 'Needs Orders.ViewOtherNames' }),
});

export const PresetKind = z.enum(['package', 'jobLocation', 'salary']);

export const SiteChoice = Id.nullish().meta({
  description: 'A user who is limited to sites must give one of theirs, unless they have only one',
});

export const NewProfile = z
  .object({
    customerId: Id,
    isBusiness: z.boolean().default(false),
    emailAddress: orNull(Email),
    phoneNumber: orNull(Phone),
    ssn: orNull(SsnOrItin),
    hasNoSsn: HasNoSsn.optional(),
    siteId: SiteChoice,
    presets: z.array(PresetKind).max(3).optional().meta({
      description: 'What the position may fill in where you give nothing. All three by default',
    }),
    references: z.array(NewReference).max(REFERENCE_LIMITS.perProfile).optional().meta({
      description:
        'Its ids in other systems. If another profile has one of them, the answer is 409',
    }),
    applicant: ApplicantInput,
  })
  .superRefine(
    ({ isBusiness, applicant }, context) => {
      const name = isBusiness ? 'businessName' : 'lastName';
      if (!applicant[name]) {
        const path = ['applicant', name];
        context.addIssue({ code: 'custom', path, message: 'Field is required' });
      }
    },
    // A missing name is reported together with the other fields' problems, not after them.
    { when: ({ value }) => z.object({ applicant: z.object({}) }).safeParse(value).success },
  )
  .superRefine(({ isBusiness, applicant }, context) => {
    const refuse = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: 'custom', path: ['applicant', ...path], message });
    const { addresses, aliases = [] } = applicant;
    if (isBusiness && aliases.length > 0) refuse(['aliases'], 'A business has DBAs, not aliases');
    for (const { index, field, message } of aliasProblems(applicant, aliases)) {
      refuse(['aliases', index, field], message);
    }
    for (const { index, field, message } of addressProblems(addresses)) {
      refuse(['addresses', index, field], message);
    }
  });
export type NewProfile = z.output<typeof NewProfile>;

export const WORKING_AGES = { min: 14, max: 100 } as const;

/** When the people who apply for work today were born, which gives a two-digit year its century. */
export function birthYears(today: string): Years {
  const year = Number(today.slice(0, 4));
  return { first: year - WORKING_AGES.max, last: year - WORKING_AGES.min };
}

/** The rule that needs today's date, so the server can apply it by its own clock. */
export function birthDateProblem(birthDate: string | null, today: string): string | null {
  return birthDate && birthDate.slice(0, 4) >= today.slice(0, 4)
    ? 'Birth year must be at least 1 year less than the current year'
    : null;
}

export const createProfile = endpoint({
  method: 'POST',
  path: '/gateway-api/v1/profiles',
  summary: 'Create a draft profile for a person or a business',
  access: 'Profiles.Create',
  body: NewProfile.safeExtend({
    applicant: ApplicantInput.extend({
      folderId: orNull(Id),
      highlighted: z.boolean().default(false),
      comment: orNull(paragraph(COMMENT_LIMITS.length)).meta({
        description: 'Becomes the first comment',
      }),
    }),
  }),
  response: Profile,
});
