import * as z from 'zod';
import { isSameHolder, isSameTitle } from '../../../../contract/orders/checks/same-words.ts';
import { fullName } from '../../../../contract/profiles/profiles/names.ts';
import { SupplierLead } from '../../../../contract/screening/work-queue/work-queue.ts';
import { before } from '../../../platform/clock.ts';
import { foldWords } from '../../../platform/fold.ts';
import type { Reply, Sought } from '../supplier.ts';
import { leadOf, SaidText } from './answers.ts';

// Reads Truework's answer. Only the fields named here are kept, so pay never enters the portal.

const Coded = z.object({ canonical_value: z.string() }).transform((coded) => coded.canonical_value);
const MaybeDay = z.iso.date().nullish().default(null);

const Report = z.object({
  current_as_of: MaybeDay,
  disputes: z.array(z.unknown()).nullish(),
  employer: z.object({ name: SaidText }).nullish(),
  employee: z
    .object({
      first_name: SaidText,
      last_name: SaidText,
      status: Coded.nullish(),
      hired_date: MaybeDay,
      original_hired_date: MaybeDay,
      termination_date: MaybeDay,
      positions: z.array(z.object({ title: SaidText, start_date: MaybeDay })).nullish(),
    })
    .nullish(),
});
type Report = z.infer<typeof Report>;

export const TrueworkOrder = z.object({
  id: z.string().regex(/^[\w-]{1,200}$/),
  verification_requests: z.array(
    z.object({
      state: Coded,
      cancellation_reason: Coded.nullish(),
      reports: z.array(Report).nullish(),
    }),
  ),
});
export type TrueworkOrder = z.infer<typeof TrueworkOrder>;

const FRESH = { days: 90 };
const LEGAL_FORMS = new Set([
  'the',
  'inc',
  'incorporated',
  'llc',
  'ltd',
  'corp',
  'corporation',
  'co',
  'company',
]);

const companyKey = (name: string): string =>
  foldWords(name)
    .filter((word) => !LEGAL_FORMS.has(word))
    .join('');

const nameIn = ({ employee }: Report): string =>
  [employee?.first_name, employee?.last_name].filter(Boolean).join(' ');

/** The latest first. */
const titlesIn = ({ employee }: Report): string[] =>
  (employee?.positions ?? [])
    .toSorted((one, other) => (other.start_date ?? '').localeCompare(one.start_date ?? ''))
    .flatMap(({ title }) => title ?? []);

/** Why only a person can say whether the report bears the claim out, or null. */
function doubtOf(report: Report, { name, fields }: Sought, now: string): string | null {
  const { employee, employer, current_as_of: asOf } = report;
  if (!employee || !isSameHolder(fullName({ ...name, suffix: null }), nameIn(report)))
    return "The name on Truework's report is not the applicant's.";
  if (companyKey(employer?.name ?? '') !== companyKey(fields.employer ?? ''))
    return "Truework's report names another employer, which may be a parent company or an agency.";
  if (report.disputes?.length) return 'The report has been disputed at Truework.';
  const hasLeft = employee.termination_date !== null;
  if (employee.status !== (hasLeft ? 'inactive' : 'active'))
    return "Truework's report does not say plainly whether the job has ended.";
  if (!hasLeft && (asOf ?? '') < before(now, FRESH))
    return `Truework's data is more than ${FRESH.days} days old, so the job may have ended since.`;
  return (employee.original_hired_date ?? employee.hired_date) === employee.hired_date
    ? null
    : 'The applicant was hired more than once, and the claim may be about either time.';
}

const leadFrom = (report: Report): SupplierLead =>
  leadOf(report.employer?.name ?? 'No employer named', {
    Employee: nameIn(report),
    Titles: titlesIn(report).join(', '),
    Status: report.employee?.status,
    'First hired': report.employee?.original_hired_date,
    Hired: report.employee?.hired_date,
    Left: report.employee?.termination_date,
    'Data as of': report.current_as_of,
  });

export function replyTo(order: TrueworkOrder, sought: Sought, now: string): Reply {
  const { id: reference, verification_requests: requests } = order;
  const isOver = ({ state }: { state: string }): boolean =>
    ['completed', 'canceled', 'invalid'].includes(state);
  if (requests.length === 0 || !requests.every(isOver)) return { is: 'Accepted', reference };

  const reports = requests.flatMap((one) => (one.state === 'completed' && one.reports) || []);
  const [report, another] = reports;
  // That Truework found nothing is no word from the employer, so it never becomes a finding.
  if (!report) {
    const reason = requests[0]?.cancellation_reason ?? requests[0]?.state;
    return { is: 'Failed', reference, note: `Truework gave no report: ${reason}.` };
  }
  const leads = reports.map(leadFrom);
  const note = another ? 'Truework gave several reports.' : doubtOf(report, sought, now);
  if (note) return { is: 'Assisted', reference, leads, note };

  const titles = titlesIn(report);
  const endDate = report.employee?.termination_date;
  const details = {
    kind: 'Employment',
    response: 'Answered',
    method: 'Database',
    sourceName: 'Truework',
    title: titles.find((title) => isSameTitle(sought.fields.title ?? '', title)) ?? titles[0],
    startDate: report.employee?.hired_date,
    endDate,
    isCurrent: !endDate,
  } as const;
  return { is: 'Answered', reference, leads, entry: { details } };
}
