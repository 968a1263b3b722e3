import { CATEGORIES } from '../../../contract/catalog/charges/categories.ts';
import type { WeighingLimit } from '../../../contract/catalog/legal-rules/weighing-limits.ts';
import { CheckKind } from '../../../contract/catalog/services/check-kinds.ts';
import { wordsForStatus } from '../../../contract/orders/checks/driving.ts';
import {
  Charge,
  DISPOSITION_NAMES,
  ReportedRecord,
} from '../../../contract/orders/orders/records.ts';
import { PolicyOutcome, PolicyReason } from '../../../contract/screening/policies/policies.ts';
import { PolicyRule, RuleSubject } from '../../../contract/screening/policies/terms.ts';
import { ReportItem } from '../../../contract/screening/report/report-items.ts';
import { longestCustody } from '../../catalog/legal-rules/index.ts';
import { addDays } from '../../platform/clock.ts';
import { barOn, isOlderThan, offensesIn } from './weighing.ts';

export const CAUSES = {
  noRule: 'No rule covers it',
  reduced: 'The report does not say what it was reduced to',
  unconfirmed: 'Its category is not confirmed',
  listing: 'A listing always needs a person',
  gaps: 'A report with searches left out always needs a person',
} as const;

/** It is no item of the report, so nothing can be cited or hidden by its key. */
const NOT_SEARCHED: PolicyReason = {
  itemKey: 'not-searched',
  item: 'Searches that the address trace points to were not run',
  effect: 'Person',
  cause: CAUSES.gaps,
};

/** All that a policy may know of a report: its released items, and whether it is whole. */
export interface Judged {
  readonly items: readonly (ReportItem & { readonly kind: CheckKind })[];
  /** Whether a search that its address trace points to was not run. */
  readonly hasGaps: boolean;
  readonly birthDate: string | null;
  readonly limits: readonly WeighingLimit[];
  /** The day from which years are counted back. */
  readonly today: string;
}

/** One charge, driving event or result. */
interface Point {
  readonly item: Judged['items'][number];
  readonly about: RuleSubject | null;
  readonly words: string;
  readonly charge?: Charge;
  readonly lastOn: string;
}

function subjectOf({ kind, driving }: ReportedRecord): RuleSubject | null {
  if (kind === 'Driving') return driving?.event === 'LicenseStatus' ? 'License' : 'Driving';
  if (kind === 'Registry') return null;
  return kind === 'Criminal' ? 'Charge' : 'Civil';
}

function pointsIn(item: Point['item']): Point[] {
  const { record, outcome, serviceName } = item;
  if (!record) {
    const words = `${serviceName}: ${outcome === 'Finding' ? 'something to consider' : 'could not be verified'}`;
    return outcome === 'Clear' ? [] : [{ item, about: 'Check', words, lastOn: '' }];
  }
  const offenses = offensesIn(record);
  const breaches = record.charges.filter((charge) => !offenses.includes(charge));
  return offenses.map((charge) => {
    const days = [charge, ...breaches].flatMap(({ disposedOn, releasedOn }) => [
      disposedOn ?? '',
      releasedOn ?? '',
    ]);
    const lastOn = [record.filedOn, record.driving?.endedOn ?? '', ...days].toSorted().at(-1) ?? '';
    const facts = [
      charge.level !== 'None' && charge.level,
      charge.disposition !== 'Recorded' && DISPOSITION_NAMES[charge.disposition],
      lastOn.slice(0, 4),
    ];
    const words = `${charge.description} (${facts.filter(Boolean).join(', ').toLowerCase()})`;
    return { item, about: subjectOf(record), words, charge, lastOn };
  });
}

const isAmong = (wanted: readonly string[], ...values: (string | undefined)[]): boolean =>
  wanted.length === 0 || values.some((value) => value !== undefined && wanted.includes(value));

/** Whether a point meets all of a rule's conditions but the count. */
function meets(
  rule: PolicyRule,
  { item, about, charge, lastOn }: Point,
  { birthDate, today }: Judged,
): boolean {
  const { record, kind, outcome } = item;
  const { withinYears, olderThanYears, ageUnder, isAtFault, statuses } = rule;
  const category = charge?.category;
  // Someone who may still be serving a sentence has no years behind them yet.
  const mayBeServing =
    charge?.disposition === 'Convicted' && !charge.releasedOn
      ? addDays(lastOn, Math.min(longestCustody(charge.sentence), 36_600))
      : lastOn;
  return (
    rule.about === about &&
    isAmong(rule.categories, category, category && CATEGORIES[category].top) &&
    isAmong(rule.levels, charge?.level) &&
    isAmong(rule.dispositions, charge?.disposition) &&
    isAmong(rule.events, record?.driving?.event ?? 'Violation') &&
    isAmong(statuses.map(wordsForStatus), charge?.description) &&
    isAmong(rule.recordKinds, record?.kind) &&
    isAmong(rule.checks, kind) &&
    isAmong(rule.outcomes, outcome) &&
    (isAtFault === null || record?.driving?.isAtFault === isAtFault) &&
    (withinYears === null || !isOlderThan(withinYears, mayBeServing, today)) &&
    (olderThanYears === null || isOlderThan(olderThanYears, mayBeServing, today)) &&
    (ageUnder === null ||
      (birthDate !== null &&
        !isOlderThan(ageUnder, addDays(birthDate, -1), record?.filedOn ?? today)))
  );
}

const needsCategory = ({ about, item }: Point): boolean =>
  about === 'Charge' ||
  (about === 'Driving' && (item.record?.driving?.event ?? 'Violation') === 'Violation');

const lacksCategory = (point: Point): boolean =>
  needsCategory(point) &&
  (!point.charge?.isCategoryConfirmed ||
    (point.charge.category ?? 'Unclassifiable') === 'Unclassifiable');

/** Pure. The law comes before every rule, and whatever no rule sets aside needs a person. */
export function judge(
  rules: readonly PolicyRule[],
  report: Judged,
): { outcome: PolicyOutcome; reasons: PolicyReason[] } {
  const points = report.items.flatMap(pointsIn);
  const barOf = ({ item: { record }, charge }: Point): string | null =>
    record && charge ? barOn(report.limits, record, charge, report.today) : null;
  const weighed = points.filter((point) => !barOf(point));

  const counts = new Map<PolicyRule, number>();

  function fits(rule: PolicyRule, point: Point): boolean {
    if (!meets(rule, point, report)) return false;
    if (rule.count === null) return true;
    const size =
      counts.get(rule) ??
      new Set(weighed.filter((one) => meets(rule, one, report)).map(({ item }) => item.key)).size;
    counts.set(rule, size);
    return rule.effect === 'Ignore' ? size <= rule.count : size >= rule.count;
  }

  function rulingOn(point: Point): Pick<PolicyReason, 'effect' | 'cause'> {
    const bar = barOf(point);
    if (bar) return { effect: 'Ignore', cause: bar };
    if (point.about === null) return { effect: 'Person', cause: CAUSES.listing };
    if (lacksCategory(point)) return { effect: 'Person', cause: CAUSES.unconfirmed };
    if (point.item.record?.charges.every(({ disposition }) => disposition === 'Reduced'))
      return { effect: 'Person', cause: CAUSES.reduced };
    const rule = rules.find((one) => fits(one, point));
    return rule
      ? { effect: rule.effect, cause: rule.name }
      : { effect: 'Person', cause: CAUSES.noRule };
  }

  const reasons = points.map((point) => ({
    ...rulingOn(point),
    itemKey: point.item.key,
    item: point.words,
  }));
  if (report.hasGaps) reasons.push(NOT_SEARCHED);
  return {
    reasons,
    outcome: reasons.some(({ effect }) => effect === 'Person') ? 'NeedsPerson' : 'MeetsPolicy',
  };
}

/** The causes that gave the outcome. */
export const causesOf = ({ outcome, reasons }: ReturnType<typeof judge>): string[] => [
  ...new Set(
    reasons
      .filter(({ effect }) => outcome === 'MeetsPolicy' || effect === 'Person')
      .map(({ cause }) => cause),
  ),
];
