import type { PermissiblePurpose } from '../../src/contract/accounts/customers/customers.ts';
import type { Exemption } from '../../src/contract/catalog/legal-rules/legal-rules.ts';
import type { Charge, FoundRecord } from '../../src/contract/orders/orders/records.ts';
import { placesOf, rulesInForce } from '../../src/server/catalog/legal-rules/index.ts';
import { RULE_PACK } from '../../src/server/catalog/legal-rules/rule-pack.ts';
import { before } from '../../src/server/platform/clock.ts';
import { decideReport } from '../../src/server/screening/release-gate/decide/decide-report.ts';
import type {
  CaseFact,
  Identity,
  Search,
} from '../../src/server/screening/release-gate/decide/model.ts';
import { chargeOf, recordOf } from './records.ts';

// Builds the input of the pure release gate, without a database.

export const TODAY = '2026-10-19';

export const ago = (years: number, days = 0) => before(TODAY, { years, days }).slice(0, 10);

export const nameOf = (text: string) => {
  const [firstName, middleName, lastName, suffix] = text.split('|').map((part) => part || null);
  return {
    firstName: firstName ?? null,
    middleName: middleName ?? null,
    lastName: lastName ?? null,
    suffix: suffix ?? null,
  };
};

/** A name is written as "first|middle|last|suffix". */
export function person(
  name = 'Dana|Marie|Whitlock',
  { birthDate = '1979-04-12', aliases = [] as string[] } = {},
): Identity {
  return {
    name: name.split('|').filter(Boolean).join(' '),
    isBusiness: false,
    primaryName: nameOf(name),
    aliases: aliases.map(nameOf),
    dbas: [],
    identifiers: { birthDate, ssn: '801111001' },
  };
}

/** A felony conviction, two years old unless told otherwise. */
export const felony = (change: Partial<Charge> = {}) =>
  chargeOf({ description: 'Burglary', level: 'Felony', disposedOn: ago(2), ...change });

export const found = (charges: Charge | Charge[] = felony(), change: Partial<FoundRecord> = {}) =>
  recordOf('Dana Whitlock', {
    court: 'Harris County District Court',
    caseNumber: '2020-CR-48113',
    filedOn: ago(3),
    birthDateOnRecord: '1979-04-12',
    charges: [charges].flat(),
    ...change,
  });

export interface Setting {
  subject?: Identity;
  home?: string;
  job?: string | null;
  city?: string | null;
  salary?: number;
  purpose?: PermissiblePurpose;
  exemptions?: Exemption[];
  pack?: typeof RULE_PACK;
  facts?: CaseFact[];
  search?: Partial<Search>;
}

/** Each list of records is one order's. */
export function decide(finds: FoundRecord[][], setting: Setting = {}) {
  const {
    subject = person(),
    job = 'OH',
    home = job ?? 'OH',
    city = null,
    salary,
    purpose = 'Employment',
  } = setting;
  const address = {
    type: 'Current',
    country: 'US',
    state: home,
    city: 'Springfield',
    county: null,
  };
  const places = placesOf(
    { jobLocation: { state: job, city, county: null }, addresses: [address as never] },
    { state: 'TX', city: 'Houston' },
  );
  const salaryCents = salary === undefined ? null : salary * 100;
  const searches = finds.map((records, at): Search => ({
    orderId: at + 1,
    orderNumber: String(at + 1),
    serviceName: 'County search',
    kind: 'Records',
    check: 'Court',
    round: 1,
    isFinished: false,
    entry: { outcome: records.length > 0 ? 'Finding' : 'Clear', summary: '', items: [] },
    copies: records.map((record, place) => ({
      id: at * 100 + place,
      orderId: at + 1,
      record,
      answers: {},
    })),
    state: job,
    searchedAs: subject,
    follows: 'Name',
    isRepeated: false,
    isWaiting: false,
    ...setting.search,
  }));
  const { results, decisions } = decideReport({
    subject,
    isConfirmedSame: false,
    places,
    rules: rulesInForce(setting.pack ?? RULE_PACK, {
      places,
      purpose,
      salaryCents,
      exemptions: setting.exemptions ?? [],
    }),
    today: TODAY,
    searches,
    facts: setting.facts ?? [],
  });
  const records = [...results.values()].flatMap((result) => result.records);
  const outcomes = [...results.values()].map(({ outcome }) => outcome);
  return {
    records,
    outcomes,
    results: [...results.values()],
    decisions: [...decisions.values()],
    questions: [...new Set([...decisions.values()].flatMap(({ questions }) => questions))],
    charges: records.flatMap(({ charges }) =>
      charges.map((one) => `${one.description} ${one.level} ${one.disposition}`),
    ),
    verdict: outcomes.includes('InReview') ? 'Review' : records.length > 0 ? 'Report' : 'Withhold',
  };
}
