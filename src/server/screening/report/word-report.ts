import { Brand } from '../../../contract/accounts/firm/installation.ts';
import { type CheckBlock, factsOf } from '../../../contract/orders/checks/check.ts';
import { describeCheck } from '../../../contract/orders/checks/checks.ts';
import { describeRecord } from '../../../contract/orders/checks/describe-record.ts';
import { ORDER_STATUS, OrderStatus } from '../../../contract/orders/orders/order-status.ts';
import { OrderField, OrderResult } from '../../../contract/orders/orders/orders.ts';
import { ResultOutcome } from '../../../contract/orders/orders/outcome.ts';
import { Charge, ReportedRecord } from '../../../contract/orders/orders/records.ts';
import { DateStyle, formatDate } from '../../../contract/platform/dates.ts';
import { formatAddress } from '../../../contract/profiles/profiles/addresses.ts';
import { formatJobLocation, Identifiers } from '../../../contract/profiles/profiles/profile.ts';
import type { ReportVersion } from '../../../contract/screening/report-delivery/report-versions.ts';
import {
  type ReportEntry,
  type ReportFacts,
  type ReportNotice,
  ReportTone,
  type SearchLine,
  type WordedReport,
} from '../../../contract/screening/report/report.ts';
import { describeGap, type Gap } from '../../orders/orders/index.ts';
import type { ProfileRow, Subject } from '../../profiles/profiles/index.ts';
import { chargeLine } from './plain-words.ts';
import { keyOfRecord } from './report-items.ts';
import { overallResultOf } from './versions.ts';
import type { Comment } from '../../../contract/profiles/comments/comments.ts';

export interface ReportedOrder {
  readonly id: number;
  readonly serviceName: string;
  /** It reports records, and so has no text of its own. */
  readonly isSearch: boolean;
  readonly orderNumber: string;
  readonly status: OrderStatus;
  readonly fields: readonly OrderField[];
  readonly result: OrderResult | undefined;
  /** How the subject that this order was run on differs from the one that the report names. */
  readonly caution: string | null;
}

/** All that one reader's report is made from. */
export interface ReportSource {
  readonly profile: Pick<ProfileRow, 'profileNumber' | 'transmittedAt' | 'completedAt'>;
  /** None while searches are still open. */
  readonly version: ReportVersion | undefined;
  readonly subject: Omit<Subject, 'identifiers'>;
  /** The places whose reporting rules were applied. */
  readonly places: readonly string[];
  /** The states of the job and the residence. */
  readonly states: readonly string[];
  readonly otherNames: readonly string[];
  /** Masked as far as the reader's permissions require. */
  readonly identifiers: Identifiers;
  readonly customer: DateStyle & { readonly name: string };
  readonly brand: Brand;
  readonly orders: readonly ReportedOrder[];
  /** The services that were not run, because they need an SSN and the applicant had none. */
  readonly dropped: readonly string[];
  /** The searches that an address trace points to and that were not run. */
  readonly gaps: readonly Gap[];
  /** Some orders are left out, because the reader may not see them. */
  readonly isPartial?: boolean;
  readonly comments: readonly Pick<Comment, 'author' | 'createdAt' | 'note'>[];
  /** What the applicant has added to an item. */
  readonly context: readonly { itemKey: string; isDispute: boolean; text: string }[];
  readonly printedAt: string;
  readonly isSample: boolean;
}

const OUTCOMES: Record<ResultOutcome, [string, ReportTone]> = {
  Clear: ['Clear', 'good'],
  Finding: ['Consider', 'attention'],
  UnableToVerify: ['Unable to verify', 'neutral'],
  InReview: ['In review', 'neutral'],
};

/** The same whatever the other searches found, so it neither tells of them nor says "Clear". */
const PARTIAL: ReportNotice = {
  tone: 'neutral',
  title: 'Partial copy',
  text: 'This copy leaves out searches that you may not see. Do not rely on it as complete.',
};

const asFacts = (facts: CheckBlock['facts']): ReportFacts =>
  facts.map(([label, value]) => ({ label, value }));

function summaryOf(
  { orders, context, dropped, gaps }: ReportSource,
  findings: number,
): ReportNotice {
  const having = (outcome: ResultOutcome): number =>
    orders.filter(({ result }) => result?.outcome === outcome).length;
  const done = orders.filter(({ result }) => result).length - having('InReview');
  const overall = overallResultOf(
    orders.map(({ result }) => result),
    gaps.length > 0,
  );
  const text = [
    `Searches finished: ${done} of ${orders.length}.`,
    overall === 'Clear' && 'Nothing to report.',
    overall === 'PartlySearched' && 'Nothing to report in them, but others were not run.',
    overall === 'Finding' && `Findings: ${findings}. A finding is not a decision.`,
    having('UnableToVerify') > 0 && `Could not be verified: ${having('UnableToVerify')}.`,
    (done < orders.length || done === 0) && 'Do not rely on this report as complete.',
    dropped.length > 0 && `Not run, since the applicant had no SSN: ${dropped.join(', ')}.`,
    context.some(({ isDispute }) => isDispute) && 'The applicant disputes part of it.',
  ]
    .filter(Boolean)
    .join(' ');
  if (overall === 'Finding') return { tone: 'attention', title: 'Consider', text };
  if (overall === 'Clear') return { tone: 'good', title: 'Clear', text };
  if (overall === 'PartlySearched') return { tone: 'neutral', title: 'Partly searched', text };
  return { tone: 'neutral', title: overall === 'Incomplete' ? 'Not complete' : 'Complete', text };
}

function unsearchedIn({ gaps }: ReportSource): ReportNotice | null {
  if (gaps.length === 0) return null;
  const text = [
    `After the address trace, these searches were not run: ${gaps.map(describeGap).join('; ')}.`,
    gaps.some(({ isOverLimit }) => isOverLimit) && 'The spending limit did not cover them all.',
    'This report says nothing about them, and that does not count against the applicant.',
  ];
  return { tone: 'attention', title: 'Not searched', text: text.filter(Boolean).join(' ') };
}

function noticesOf({ version, customer }: ReportSource): ReportNotice[] {
  if (version?.isWithdrawn)
    return [
      {
        tone: 'attention',
        title: 'Withdrawn',
        text: 'A later version corrects this one. It must not be used for any decision.',
      },
    ];
  if (version?.reason !== 'Corrected') return [];
  return [
    {
      tone: 'neutral',
      title: 'Corrected',
      text: `Reissued on ${formatDate(version.issuedAt, customer)}. It replaces every earlier version.`,
    },
  ];
}

/** What the order asked for. A place or a name says what it is, and any other value needs its label. */
function requestOf({ fields }: ReportedOrder, style: DateStyle): string[] {
  const place = ['City', 'County', 'State', 'Country'].flatMap((type) =>
    fields.filter((field) => field.type === type),
  );
  const rest = fields.filter((field) => !place.includes(field));
  return [
    ...rest.map(({ name, label, type, value }, at) => {
      const shown = type === 'Date' ? formatDate(value, style) : value;
      return at === 0 && type === 'Text' && !/number|name$/i.test(name)
        ? shown
        : `${label}: ${shown}`;
    }),
    place.map(({ value }) => value).join(', '),
  ].filter(Boolean);
}

/** A summary that only counts a search's records adds nothing to its line. */
const isWorthSaying = (summary: string): boolean =>
  !/^(No reportable records|\d+ reportable records?)\.$/.test(summary);

const hasOwnEntry = ({ result, isSearch }: ReportedOrder): boolean =>
  result?.outcome === 'Finding' && !isSearch;

const MAX_LINE_SUMMARY = 160;

function lineOf(order: ReportedOrder, style: DateStyle): SearchLine {
  const { id: orderId, orderNumber, serviceName: name, status, caution, result } = order;
  const waiting =
    status === ORDER_STATUS.Draft
      ? 'Not yet ordered'
      : status === ORDER_STATUS.Cancelled
        ? 'Canceled'
        : 'In progress';
  const [text, tone] = result ? OUTCOMES[result.outcome] : [waiting, 'neutral' as const];
  const said =
    result &&
    !hasOwnEntry(order) &&
    isWorthSaying(result.summary) &&
    result.summary.length <= MAX_LINE_SUMMARY;
  const searched = result ? describeCheck(result, style).scope : [];
  const scope = [
    // A court search names whom it searched by itself.
    ...requestOf(order, style).filter(
      (part) =>
        !(
          part.startsWith('Name searched') && searched.some((one) => one.startsWith('searched as'))
        ),
    ),
    ...searched,
    ...(said ? [result.summary] : []),
  ];
  return {
    orderId,
    orderNumber,
    name,
    scope: scope.join(' · ').replace(/^./, (letter) => letter.toUpperCase()),
    caution,
    result: text,
    tone,
    completedOn: result ? formatDate(result.completedAt, style) : null,
  };
}

const NOTHING = { text: null, charges: [], facts: [], comparisons: [], tables: [] };

/** A record's entry, apart from the order and the statements that go with it. */
export function wordRecord(
  record: ReportedRecord,
  style: DateStyle,
): Omit<ReportEntry, 'key' | 'orderId' | 'statements'> {
  const { title, facts, identity, charges } = describeRecord(record, style);
  return {
    ...NOTHING,
    title,
    subtitle: '',
    charges: charges.map((charge) => chargeLine(charge, style)),
    facts: asFacts([...facts, ...identity]),
  };
}

/** The gravest first: a conviction before any other outcome, and then by level. */
function gravityOf({ charges }: ReportedRecord): number {
  const weigh = ({ level, disposition }: Charge): number =>
    (disposition === 'Convicted' || disposition === 'Pending' || disposition === 'Recorded'
      ? 10
      : 0) + { Felony: 4, Misdemeanor: 3, None: 2, Infraction: 1 }[level];
  return Math.max(...charges.map(weigh));
}

function entriesOf({
  orders,
  context,
  customer: style,
}: ReportSource): Pick<WordedReport, 'findings' | 'details'> {
  const about = (
    order: ReportedOrder,
    key: string,
  ): Pick<ReportEntry, 'key' | 'orderId' | 'statements'> => ({
    key,
    orderId: order.id,
    statements: context.filter(({ itemKey }) => itemKey === key),
  });
  const records = orders
    .flatMap((order) => (order.result?.records ?? []).map((record) => ({ order, record })))
    .toSorted(
      (one, other) =>
        gravityOf(other.record) - gravityOf(one.record) ||
        other.record.filedOn.localeCompare(one.record.filedOn),
    )
    .map(({ order, record }) => ({
      ...wordRecord(record, style),
      ...about(order, keyOfRecord(order.id, record)),
      subtitle: order.serviceName,
    }));
  const [findings, details]: [ReportEntry[], ReportEntry[]] = [records, []];
  for (const order of orders) {
    const { result } = order;
    if (!result) continue;
    const { facts, comparisons, tables } = describeCheck(result, style);
    const isFinding = hasOwnEntry(order);
    const entry: ReportEntry = {
      ...about(order, String(order.id)),
      title: order.serviceName,
      subtitle: requestOf(order, style)[0] ?? '',
      text: isFinding || result.summary.length > MAX_LINE_SUMMARY ? result.summary : null,
      charges: [],
      facts: asFacts(facts),
      comparisons: [...comparisons],
      tables: tables.map(({ title, columns, rows }) => ({
        title,
        columns: [...columns],
        rows: rows.map((row) => [...row]),
      })),
    };
    if (isFinding) findings.push(entry);
    else if (
      entry.text ||
      facts.length + comparisons.length + tables.length + entry.statements.length > 0
    )
      details.push(entry);
  }
  return { findings, details };
}

export function wordReport(source: ReportSource): WordedReport {
  const { profile, subject, version, identifiers, customer, orders } = source;
  const date = (value: string | null): string | null => value && formatDate(value, customer);
  const [address] = subject.addresses;
  const entries = entriesOf(source);
  return {
    ...entries,
    name: subject.name,
    reference: `Profile ${profile.profileNumber}${version ? ` · Version ${version.id}` : ''}`,
    notices: noticesOf(source),
    summary: source.isPartial ? PARTIAL : summaryOf(source, entries.findings.length),
    unsearched: unsearchedIn(source),
    subject: asFacts(
      factsOf({
        'Other names': source.otherNames.join('; '),
        'Date of birth': identifiers.birthDate?.includes('*')
          ? 'On file, not shown'
          : date(identifiers.birthDate),
        SSN: identifiers.ssn,
        ITIN: identifiers.itin,
        Address: address && formatAddress(address),
        Position: subject.jobPosition,
        'Job location': formatJobLocation(subject.jobLocation),
      }),
    ),
    searches: orders.map((order) => lineOf(order, customer)),
    basis: asFacts(
      factsOf({
        'Requested by': customer.name,
        Ordered: date(profile.transmittedAt),
        Completed: date(profile.completedAt),
        'Rules applied': source.places.join('; '),
      }),
    ),
    isSample: source.isSample,
  };
}
