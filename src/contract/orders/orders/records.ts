import * as z from 'zod';
import { ChargeCategory, ChargeLevel } from '../../catalog/charges/categories.ts';
import { Day, line, orNull, UsState } from '../../platform/fields.ts';

export const RecordKind = z.enum(['Criminal', 'Driving', 'Registry', 'Bankruptcy', 'Civil']);
export type RecordKind = z.infer<typeof RecordKind>;

export const Disposition = z.enum([
  'Convicted',
  'Pending',
  'Dismissed',
  'Acquitted',
  'Deferred',
  'Reduced',
  'Vacated',
  'SetAside',
  'Pardoned',
  'Recorded',
  'Sealed',
  'Expunged',
]);
export type Disposition = z.infer<typeof Disposition>;

export const DISPOSITION_NAMES: Record<Disposition, string> = {
  Convicted: 'Convicted',
  Pending: 'Pending',
  Dismissed: 'Dismissed',
  Acquitted: 'Acquitted',
  Deferred: 'Deferred',
  Reduced: 'Reduced to a lesser charge',
  Vacated: 'Vacated',
  SetAside: 'Set aside',
  Pardoned: 'Pardoned',
  Recorded: 'On record',
  Sealed: 'Sealed',
  Expunged: 'Expunged',
};

export const RecordSource = z.enum(['Researcher', 'Vendor', 'List', 'Dispute']);
export type RecordSource = z.infer<typeof RecordSource>;

/** What ties a record to the subject, beyond name and birth date. */
export const FurtherIdentifier = z.enum([
  'Ssn',
  'Address',
  'LicenseNumber',
  'Photograph',
  'Fingerprints',
]);
export type FurtherIdentifier = z.infer<typeof FurtherIdentifier>;

export const Charge = z.object({
  description: line(200),
  level: ChargeLevel,
  disposition: Disposition,
  disposedOn: orNull(Day),
  sentence: orNull(line(300)),
  releasedOn: orNull(Day).meta({ description: 'Release or parole, whichever is later' }),
  category: ChargeCategory.optional(),
  isCategoryConfirmed: z
    .boolean()
    .optional()
    .meta({ description: 'A person chose the category. Only then does a hiring policy go by it' }),
});
export type Charge = z.infer<typeof Charge>;

export const BankruptcyChapter = z.enum(['7', '9', '11', '12', '13', '15']);

export const DrivingEvent = z.enum(['Violation', 'Accident', 'Suspension', 'LicenseStatus']);
export type DrivingEvent = z.infer<typeof DrivingEvent>;

export const DrivingFacts = z.object({
  event: DrivingEvent,
  points: orNull(z.int().min(0).max(99)),
  isAtFault: orNull(z.boolean()),
  endedOn: orNull(Day).meta({ description: 'The end of a suspension' }),
});

/** An entry on a government list. */
const Listing = z.object({
  listName: z.string().max(200),
  entryId: z.string().max(100),
  programs: z.array(z.string().max(500)).max(100),
  listedOn: Day.nullable(),
});

/** A record as the customer is shown it. */
export const ReportedRecord = z.object({
  kind: RecordKind,
  court: line(200).meta({ description: 'The court, agency or registry' }),
  courtState: orNull(UsState).meta({ description: "If it is absent, the order's state" }),
  caseNumber: z
    .literal('')
    .or(line(100))
    .meta({ description: 'Empty for a driving event that has none' }),
  isJuvenile: z.boolean().default(false),
  chapter: BankruptcyChapter.optional().meta({
    description: 'Of a bankruptcy. FCRA §605(d)(1) wants it reported whenever the source gives it',
  }),
  filedOn: Day,
  nameOnRecord: line(200),
  matchedOn: z.array(FurtherIdentifier).max(5).default([]),
  charges: z.array(Charge).min(1),
  driving: DrivingFacts.optional(),
  listing: Listing.optional().meta({
    description: 'Read this in place of the case number and the charge',
  }),
  provenance: z
    .object({ source: RecordSource, checkedOn: z.string(), birthDateMatches: z.boolean() })
    .optional()
    .meta({ description: 'Absent from results of format version 1' }),
});
export type ReportedRecord = z.infer<typeof ReportedRecord>;

/** A record as its source has it, before the release gate. */
export const FoundRecord = ReportedRecord.omit({ provenance: true })
  .extend({
    courtCounty: line(100)
      .optional()
      .meta({ description: "For a database's lead, the county that can confirm it" }),
    birthDateOnRecord: orNull(Day),
    charges: z.array(Charge).min(1).max(30),
  })
  .refine(({ kind, caseNumber }) => caseNumber !== '' || kind === 'Driving', {
    path: ['caseNumber'],
    message: 'Field is required',
    // It is named together with the other empty fields, and not only once they are filled.
    when: ({ value }) => typeof value === 'object' && value !== null,
  })
  .superRefine(({ kind, chapter, filedOn, charges }, context) => {
    if (chapter && kind !== 'Bankruptcy')
      context.addIssue({
        code: 'custom',
        path: ['chapter'],
        message: 'Only a bankruptcy has a chapter',
      });
    for (const [place, { level, disposition, disposedOn, releasedOn }] of charges.entries()) {
      const refuse = (field: keyof Charge, message: string): void =>
        context.addIssue({ code: 'custom', path: ['charges', place, field], message });
      if (!disposedOn && disposition === 'Convicted')
        refuse('disposedOn', 'A conviction needs its date');
      if (disposedOn && disposedOn < filedOn)
        refuse('disposedOn', 'This is before the case was filed');
      if (releasedOn && releasedOn < filedOn)
        refuse('releasedOn', 'This is before the case was filed');
      if (kind !== 'Criminal') continue;
      if (level === 'None') refuse('level', 'A criminal charge needs its level');
      if (disposition === 'Recorded')
        refuse('disposition', 'A criminal charge needs its disposition');
    }
  });
export type FoundRecord = z.infer<typeof FoundRecord>;

/** What tells a record from the others of its source: its number or, without one, what happened and when. */
export function referenceOf({
  caseNumber,
  driving,
  filedOn,
  charges,
}: Pick<ReportedRecord, 'caseNumber' | 'driving' | 'filedOn' | 'charges'>): string {
  const day = driving?.event === 'LicenseStatus' ? '' : filedOn;
  return caseNumber || `${day} ${charges[0]?.description ?? ''}`;
}

/** One claim beside what its source said. */
export const VerifiedItem = z.object({
  label: line(100),
  stated: orNull(line(200)),
  reported: line(200),
  differs: z
    .boolean()
    .optional()
    .meta({ description: 'The two disagree by more than the tolerance' }),
});
export type VerifiedItem = z.infer<typeof VerifiedItem>;

/** What a reviewer must answer before a record can be released or withheld. */
export const Question = z.enum([
  'Identity',
  'SamePerson',
  'SameCase',
  'Copies',
  'Custody',
  'CourtState',
]);
export type Question = z.infer<typeof Question>;

/** Where a record and its subject do not agree. */
export const Conflict = z.enum(['Name', 'BirthDate', 'Age', 'Identifiers']);
export type Conflict = z.infer<typeof Conflict>;

export const Decision = z.object({
  verdict: z.enum(['Released', 'Merged', 'Withheld', 'NeedsReview', 'Lead']).meta({
    description:
      "Merged is a further copy of a case that is reported once. A Lead gives way to the court's answer",
  }),
  reasons: z.array(z.object({ text: z.string(), citation: z.string().nullable() })),
  questions: z.array(Question).default([]),
  conflicts: z.array(Conflict).default([]),
});
export type Decision = z.infer<typeof Decision>;

/** How a sentence of custody ended, as a reviewer found out. */
export const Custody = z.discriminatedUnion('status', [
  z.object({ status: z.literal('Released'), releasedOn: Day }),
  z.object({ status: z.enum(['InCustody', 'NotServed']) }),
]);
export type Custody = z.infer<typeof Custody>;
