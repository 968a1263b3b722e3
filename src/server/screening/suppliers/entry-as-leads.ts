import type { ResultEntry } from '../../../contract/orders/checks/entry.ts';
import { type Charge, DISPOSITION_NAMES } from '../../../contract/orders/orders/records.ts';
import type { SupplierLead } from '../../../contract/screening/work-queue/work-queue.ts';
import { withoutSsns } from '../../platform/log.ts';
import { maskRecord } from '../release-gate/index.ts';
import type { OrderContext } from '../work-queue/index.ts';
import { leadOf } from './modules/answers.ts';

const chargeInWords = (charge: Charge): string =>
  [
    charge.description,
    charge.level,
    DISPOSITION_NAMES[charge.disposition],
    charge.disposedOn,
    charge.sentence,
    charge.releasedOn && `released ${charge.releasedOn}`,
  ]
    .filter(Boolean)
    .join(', ');

/** What a result says, for a researcher to read. Leads never reach the release gate or a report. */
export function leadsIn(
  { outcome, summary, items, records }: ResultEntry,
  subject: OrderContext['subject'],
): SupplierLead[] {
  if (records.length === 0) {
    const said = items.map(({ label, reported }, at) => [`${at + 1}. ${label}`, reported] as const);
    return [
      leadOf(outcome, { Summary: summary && withoutSsns(summary), ...Object.fromEntries(said) }),
    ];
  }
  return records
    .map((record) => maskRecord(record, subject))
    .map((record) =>
      leadOf(record.nameOnRecord, {
        Kind: record.isJuvenile ? `${record.kind}, juvenile` : record.kind,
        Court: [record.court, record.courtCounty, record.courtState].filter(Boolean).join(', '),
        Case: record.caseNumber,
        Filed: record.filedOn,
        Born: record.birthDateMatches ? 'Matches the applicant' : record.birthDateOnRecord,
        ...Object.fromEntries(
          record.charges.map((charge, at) => [`Charge ${at + 1}`, chargeInWords(charge)] as const),
        ),
      }),
    );
}
