import { DateTime } from 'luxon';
import { toCents } from '../../../contract/fields.ts';
import type { ItemClass, ReportingRule } from '../../../contract/legal-rules.ts';
import { sortKey } from '../../platform/fold.ts';

export interface Place {
  readonly state: string | null;
  readonly city: string | null;
}

export interface Circumstances {
  readonly job: Place;
  readonly residence: Place | undefined;
  readonly salaryCents: number | null;
}

/** An unknown part of a place could be anywhere, so the rule is taken to reach it. */
function reaches(rule: ReportingRule, { state, city }: Place): boolean {
  if (rule.state === null || state === null) return true;
  if (rule.state !== state) return false;
  return rule.city === null || city === null || sortKey(rule.city) === sortKey(city);
}

/** The rules of both the job's location and the residence. An unknown salary lifts none. */
export function rulesInForce(
  rules: readonly ReportingRule[],
  { job, residence, salaryCents }: Circumstances,
): ReportingRule[] {
  const places = residence ? [job, residence] : [job];
  const isLifted = ({ liftsAtSalary }: ReportingRule): boolean =>
    liftsAtSalary !== null && salaryCents !== null && salaryCents >= toCents(liftsAtSalary);
  return rules.filter(
    (rule) => rule.isEnabled && !isLifted(rule) && places.some((place) => reaches(rule, place)),
  );
}

/** The first of the rules that forbids reporting an item. It may be reported up to its anniversary. */
export function ruleAgainst(
  rules: readonly ReportingRule[],
  item: { itemClass: ItemClass; datedOn: string },
  today: string,
): ReportingRule | undefined {
  const lastDay = (years: number): string =>
    DateTime.fromISO(item.datedOn, { zone: 'utc' }).plus({ years }).toFormat('yyyy-MM-dd');
  return rules.find(
    ({ covers, years }) =>
      covers.includes(item.itemClass) && (years === 0 || today > lastDay(years)),
  );
}
