import type { ItemClass, ReportingRule } from '../../../contract/legal-rules.ts';
import {
  type Charge,
  type Decision,
  type FoundRecord,
  ReportedRecord,
} from '../../../contract/records.ts';
import { findState } from '../../../contract/states.ts';
import { foldWords } from '../../platform/fold.ts';
import { ruleAgainst, rulesInForce } from '../legal-rules/index.ts';
import type { Subject } from '../profiles/index.ts';
import { type Identity, matchIdentity } from './identity-match.ts';

type Reason = Decision['reasons'][number];

const ACCURACY = 'FTC v. HireRight; CFPB v. General Information Services';

export interface GateInput {
  readonly subject: Identity & Pick<Subject, 'jobLocation' | 'addresses' | 'salaryCents'>;
  readonly rules: readonly ReportingRule[];
  readonly today: string;
  /** What the orders transmitted with this one have reported. */
  readonly alreadyReported: readonly ReportedRecord[];
}

export interface Ruling extends Decision {
  /** What the customer would be shown: the record without its withheld charges. Null if withheld. */
  readonly reportable: ReportedRecord | null;
}

const isSealed = ({ disposition }: Charge): boolean =>
  disposition === 'Sealed' || disposition === 'Expunged';

/** Courts and case numbers are written with all sorts of spacing and punctuation. */
export const caseKey = ({ court, caseNumber }: ReportedRecord): string =>
  [court, caseNumber].map((text) => foldWords(text).join('')).join('|');

const latestDate = ({ filedOn, charges }: FoundRecord): string =>
  charges
    .map(({ disposedOn }) => disposedOn ?? filedOn)
    .toSorted()
    .at(-1) ?? filedOn;

/** A conviction ages from its date, and all else from the filing. A registry listing is current. */
function itemOf(
  { kind, filedOn }: FoundRecord,
  charge: Charge,
): { itemClass: ItemClass; datedOn: string } | null {
  const { disposition, level, disposedOn } = charge;
  if (kind === 'Registry') return null;
  if (kind === 'Bankruptcy') return { itemClass: 'Bankruptcy', datedOn: filedOn };
  const isCrime = level === 'Felony' || level === 'Misdemeanor';
  if (disposition === 'Convicted' && isCrime)
    return { itemClass: level, datedOn: disposedOn ?? filedOn };
  const isAccusation =
    kind !== 'Civil' && disposition !== 'Convicted' && (isCrime || disposition !== 'Recorded');
  if (!isAccusation) return { itemClass: 'Other', datedOn: filedOn };
  return { itemClass: disposition === 'Pending' ? 'Pending' : 'NonConviction', datedOn: filedOn };
}

function objectionTo(
  record: FoundRecord,
  charge: Charge,
  rules: readonly ReportingRule[],
  today: string,
): Reason | null {
  if (isSealed(charge))
    return { text: `${charge.description}: sealed or expunged`, citation: ACCURACY };
  const item = itemOf(record, charge);
  const rule = item && ruleAgainst(rules, item, today);
  if (!rule) return null;
  const law = rule.city ?? findState(rule.state ?? '')?.name ?? 'federal';
  const why =
    rule.years === 0 ? 'may not be reported' : `is more than ${rule.years} years old, the limit`;
  return { text: `${charge.description} ${why} under ${law} law`, citation: rule.citation };
}

/** Of several copies of one case only the latest stands, and none if any of them is sealed. */
function objectionToCopy(
  record: FoundRecord,
  all: readonly FoundRecord[],
  input: GateInput,
): string | null {
  if (input.alreadyReported.some((other) => caseKey(other) === caseKey(record))) {
    return 'Another order on this profile has already reported this case';
  }
  const copies = all.filter((other) => caseKey(other) === caseKey(record));
  if (copies.some((copy) => copy !== record && copy.charges.some(isSealed)))
    return 'Another copy of this case is sealed or expunged';
  const latest = copies
    .toSorted((one, other) => latestDate(one).localeCompare(latestDate(other)))
    .at(-1);
  return latest === record ? null : 'A later copy of this case stands in its place';
}

/** Decides, for each record found, whether it is released, withheld or needs a second person. */
export function applyGate(records: readonly FoundRecord[], input: GateInput): Ruling[] {
  const { subject, today } = input;
  const residence = subject.addresses.find(
    ({ type, country }) => type === 'Current' && country === 'US',
  );
  const rules = rulesInForce(input.rules, {
    job: subject.jobLocation,
    residence,
    salaryCents: subject.salaryCents,
  });
  const withheld = (reasons: Reason[]): Ruling => ({
    verdict: 'Withheld',
    reasons,
    reportable: null,
  });

  return records.map((record) => {
    const identity = matchIdentity(record, subject);
    if (identity.verdict === 'Withheld') return withheld(identity.reasons);
    const asCopy = objectionToCopy(record, records, input);
    if (asCopy) return withheld([{ text: asCopy, citation: ACCURACY }]);

    const objections = record.charges.map((charge) => objectionTo(record, charge, rules, today));
    const reasons = objections.filter((reason) => reason !== null);
    const charges = record.charges.filter((_, place) => objections[place] === null);
    if (charges.length === 0) return withheld(reasons);
    return {
      verdict: identity.verdict,
      reasons: [
        ...identity.reasons,
        ...reasons.map((reason) => ({ ...reason, text: `Left out: ${reason.text}` })),
      ],
      reportable: ReportedRecord.parse({ ...record, charges }),
    };
  });
}
