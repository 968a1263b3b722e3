import type {
  ItemClass,
  ReportingRule,
} from '../../../../contract/catalog/legal-rules/legal-rules.ts';
import type { Charge, Custody, Question } from '../../../../contract/orders/orders/records.ts';
import { findState } from '../../../../contract/platform/states.ts';
import {
  citationOf,
  type Item,
  longestCustody,
  ruleAgainst,
} from '../../../catalog/legal-rules/index.ts';
import { addDays } from '../../../platform/clock.ts';
import { isUnder } from './identity.ts';
import type { MergedCase, MergedCharge } from './merge-copies.ts';
import type { Reason, ReportInput } from './model.ts';

const ADULTHOOD = 18;

/** What the copies of a case say, or a reviewer found, that bears on the law. */
export interface Setting {
  /** Undefined where nobody has said, and null for a federal court. */
  readonly courtState: string | null | undefined;
  /** Where the court may be, going by its name and by the order. */
  readonly hintedStates: readonly string[];
  readonly isJuvenile: boolean;
  readonly custody: Custody | undefined;
  /** A reviewer has looked at the subject's age, or has chosen among the copies. */
  readonly isConfirmed: boolean;
}

export interface Judgment {
  /** The charges that may be reported, with any violations. */
  readonly charges: Charge[];
  readonly objections: Reason[];
  /** Facts that are missing, where they would decide. */
  readonly doubts: (Reason & { question: Question })[];
}

function classesOf(merged: MergedCase, charge: Charge, isJuvenile: boolean): ItemClass[] {
  const { kind, driving } = merged.confirmed.record;
  const { disposition, level } = charge;
  // A listing and a license's status are current, so they have no age limit.
  if (kind === 'Registry' || driving?.event === 'LicenseStatus') return [];
  if (kind === 'Bankruptcy') return ['Bankruptcy'];
  if (kind === 'Civil') return ['Other'];
  const unproven = disposition === 'Pending' ? 'Pending' : 'NonConviction';
  // A juvenile adjudication is no conviction.
  if (isJuvenile) return ['Juvenile', unproven];
  const isCrime = level === 'Felony' || level === 'Misdemeanor';
  // A ticket on a driving record is not the kind of infraction that New York and Philadelphia bar.
  const conviction = isCrime ? level : kind === 'Criminal' ? 'Infraction' : 'Other';
  if (disposition === 'Convicted') return [conviction];
  if (disposition === 'Pardoned') return ['Pardoned', conviction];
  return disposition === 'Recorded' && !isCrime ? ['Other'] : [unproven];
}

function itemOf(merged: MergedCase, charge: MergedCharge, setting: Setting): Item {
  const { disposition, disposedOn, convictedOn, releasedOn } = charge;
  const isJudgment =
    merged.confirmed.record.kind === 'Civil' && ['Recorded', 'Convicted'].includes(disposition);
  // Neither a pardon nor a hearing in an open case starts a clock.
  const startsClock = disposition !== 'Pardoned' && disposition !== 'Pending';
  return {
    classes: classesOf(merged, charge, setting.isJuvenile),
    enteredOn: (isJudgment && disposedOn) || merged.filedOn,
    disposedOn: convictedOn ?? (startsClock ? disposedOn : null),
    releasedOn,
    courtState: setting.courtState ?? null,
  };
}

/** The release that is known, and the latest that the sentences allow. A revocation counts too. */
function releaseOf(
  sentences: readonly MergedCharge[],
  custody: Custody | undefined,
  today: string,
): { known: string | null; latest: string | null } {
  const last = (days: (string | null)[]): string | null =>
    days.reduce((latest, day) => (day && day > (latest ?? '') ? day : latest), null);
  const given = last(sentences.map(({ releasedOn }) => releasedOn));
  if (custody) {
    const found = custody.status === 'Released' ? custody.releasedOn : null;
    const known = custody.status === 'InCustody' ? today : last([given, found]);
    return { known, latest: known };
  }
  const ends = sentences.map(({ sentence, disposedOn, convictedOn = disposedOn }) => {
    const days = longestCustody(sentence);
    if (days === 0 || !convictedOn || (given ?? '') >= convictedOn) return null;
    return days > 100 * 366 ? today : addDays(convictedOn, days);
  });
  return { known: given, latest: last([given, ...ends]) };
}

function objectionOf({ description }: Charge, rule: ReportingRule): Reason {
  const law = rule.city ?? findState(rule.state ?? '')?.name ?? 'federal';
  const why =
    rule.years === 0 ? 'may not be reported' : `is more than ${rule.years} years old, the limit`;
  const source = rule.override ? `the firm's own terms for the ${law} rule` : `${law} law`;
  return { text: `${description} ${why} under ${source}`, citation: citationOf(rule) };
}

const isUpheld = ({ disposition }: Charge): boolean =>
  disposition === 'Convicted' || disposition === 'Recorded';

/** Which of a case's charges the law lets the firm report today. */
export function applyLaw(merged: MergedCase, setting: Setting, input: ReportInput): Judgment {
  const { rules, today, places, subject } = input;
  const { birthDate } = subject.identifiers;
  const against = (item: Item): ReportingRule | undefined =>
    ruleAgainst(rules, item, { today, birthDate });
  const judgment: Judgment = { charges: [], objections: [], doubts: [] };
  const doubt = (question: Question, text: string, rule: ReportingRule): number =>
    judgment.doubts.push({ question, text, citation: citationOf(rule) });

  for (const charge of merged.charges) {
    const { convictedOn: _, alsoDatedOn, ...shown } = charge;
    const isConviction = charge.disposition === 'Convicted';
    const { known, latest } = isConviction
      ? releaseOf([charge, ...merged.violations.filter(isUpheld)], setting.custody, today)
      : { known: charge.releasedOn, latest: null };
    const item = { ...itemOf(merged, charge, setting), releasedOn: known };
    const rule = against(item);
    if (rule) {
      if (latest && !against({ ...item, releasedOn: latest }))
        doubt(
          'Custody',
          `${charge.description}: the date of release decides, and is not known`,
          rule,
        );
      else judgment.objections.push(objectionOf(charge, rule));
      continue;
    }
    const served = setting.custody?.status === 'Released' && longestCustody(charge.sentence) > 0;
    judgment.charges.push(served && isConviction ? { ...shown, releasedOn: known } : shown);

    const ifEarlier = alsoDatedOn && against({ ...item, disposedOn: alsoDatedOn });
    if (ifEarlier)
      doubt(
        'Copies',
        `${charge.description}: the copies give different dates, and the date decides`,
        ifEarlier,
      );
    const ifLocal = [places.job?.state, places.residence?.state, ...setting.hintedStates]
      .map((state) => against({ ...item, courtState: state ?? null }))
      .find(Boolean);
    if (setting.courtState === undefined && ifLocal)
      doubt(
        'CourtState',
        `${charge.description}: the court's state decides, and is not known`,
        ifLocal,
      );
    const ifJuvenile = against({ ...item, classes: ['Juvenile'] });
    if (ifJuvenile && !setting.isConfirmed && isUnder(ADULTHOOD, birthDate, merged.filedOn))
      doubt(
        'Identity',
        'The subject was a minor at the filing. If it is a juvenile case, send it back to be marked so',
        ifJuvenile,
      );
  }

  // A violation is told only with its case, and has no level, so that it is not read as an offense.
  for (const violation of judgment.charges.length > 0 ? merged.violations : []) {
    const item = itemOf(merged, violation, setting);
    const rule =
      !isUpheld(violation) &&
      against({ ...item, enteredOn: violation.disposedOn ?? item.enteredOn });
    const disposition = isUpheld(violation) ? 'Recorded' : violation.disposition;
    if (rule) judgment.objections.push(objectionOf(violation, rule));
    else judgment.charges.push({ ...violation, level: 'None', disposition });
  }
  return judgment;
}
