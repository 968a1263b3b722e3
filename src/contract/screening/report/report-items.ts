import * as z from 'zod';
import { PROFILE_LIMITS } from '../../orders/orders/limits.ts';
import { ResultOutcome } from '../../orders/orders/orders.ts';
import { DISPOSITION_NAMES, ReportedRecord } from '../../orders/orders/records.ts';
import { spellDay } from '../../platform/dates.ts';
import { Id, Instant } from '../../platform/fields.ts';

/** One thing on a report that can be relied on or disputed: a record, or a result that has none. */
export const ReportItem = z.object({
  key: z.string(),
  orderId: Id,
  serviceNumber: z.string(),
  serviceName: z.string(),
  outcome: ResultOutcome,
  summary: z.string(),
  record: ReportedRecord.nullable(),
  rows: z.array(z.string()).optional().meta({
    description: "On the applicant site: the rows of the result's tables",
  }),
  isChangeable: z.boolean().meta({ description: 'False for a search that reports no record' }),
});
export type ReportItem = z.infer<typeof ReportItem>;

/** Each order and record is at most one item, and each record can add a search to confirm it. */
export const MAX_ITEMS = PROFILE_LIMITS.orders + 2 * PROFILE_LIMITS.records;

/** It holds a court's name, and a case number or a charge's text. */
export const ItemKey = z.string().max(1000);

export const ItemKeys = z.array(ItemKey).max(MAX_ITEMS);

/** The item in a line, with each charge's disposition. */
export function describeItem({ record, summary }: Pick<ReportItem, 'record' | 'summary'>): string {
  if (!record) return summary;
  const { listing, driving, court, caseNumber, filedOn } = record;
  if (listing)
    return [`${listing.listName}, entry ${listing.entryId}`, ...listing.programs].join(', ');
  const reference = caseNumber ? `case ${caseNumber}` : spellDay(filedOn, 'en');
  if (driving && driving.event !== 'Violation') {
    const what = driving.event === 'LicenseStatus' ? '' : `${driving.event}, `;
    return `${court}, ${reference}: ${what}${record.charges.map(({ description }) => description).join('; ')}`;
  }
  const charges = record.charges.map(
    ({ description, disposition }) =>
      `${description} (${DISPOSITION_NAMES[disposition].toLowerCase()})`,
  );
  return `${court}, ${reference}: ${charges.join('; ')}`;
}

export const StatementKind = z.enum(['Context', 'Response', 'Dispute']);
export type StatementKind = z.infer<typeof StatementKind>;

/**
 * What the applicant wrote for the customer to read. `itemKey` is null for a response to a notice,
 * and a statement of the kind `Dispute` goes with its item in every report on the person.
 */
export const Statement = z.object({
  id: Id,
  kind: StatementKind,
  itemKey: z.string().nullable(),
  text: z.string(),
  createdAt: Instant,
});
export type Statement = z.infer<typeof Statement>;
