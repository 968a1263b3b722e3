import type { ItemClass, ReportingRule } from '../../../contract/legal-rules.ts';

/** When the pack was last brought up to date. It is not legal advice; docs/release-gate.md says more. */
export const PACK_DATE = '2026-12-25';

type Terms = Pick<ReportingRule, 'id' | 'citation' | 'covers' | 'years'> & Partial<ReportingRule>;

const CONVICTIONS: ItemClass[] = ['Felony', 'Misdemeanor'];

/** Sources differ on whether an open case counts as a non-conviction, so the stricter reading holds. */
const NON_CONVICTIONS: ItemClass[] = ['NonConviction', 'Pending'];

const FEDERAL = { citation: 'FCRA §605', liftsAtSalary: 75_000 };
const UNCONFIRMED = { confidence: 'Unconfirmed' } as const;

/** For a limit that lifts only once the salary passes an amount. */
const above = (dollars: number): Partial<ReportingRule> => ({ liftsAtSalary: dollars + 0.01 });

const convictions = (
  state: string,
  citation: string,
  terms: Partial<ReportingRule> = {},
): Terms => ({
  id: `${state}-convictions`,
  state,
  citation,
  covers: CONVICTIONS,
  years: 7,
  ...terms,
});

const noNonConvictions = (
  state: string,
  citation: string,
  terms: Partial<ReportingRule> = {},
): Terms => ({
  id: `${state}-non-convictions`,
  state,
  citation,
  covers: NON_CONVICTIONS,
  years: 0,
  ...terms,
});

const PHILADELPHIA = { city: 'Philadelphia' };

const TERMS: Terms[] = [
  { id: 'US-non-convictions', ...FEDERAL, covers: NON_CONVICTIONS, years: 7 },
  { id: 'US-bankruptcies', ...FEDERAL, covers: ['Bankruptcy'], years: 10 },
  { id: 'US-other', ...FEDERAL, covers: ['Other'], years: 7 },
  noNonConvictions('AK', 'Alaska Stat. §12.62.160'),
  convictions('CA', 'Cal. Civ. Code §1786.18'),
  noNonConvictions('CA', 'Cal. Civ. Code §1786.18'),
  convictions('DC', 'D.C. Code §2-1402.66', { years: 10 }),
  convictions('HI', 'Haw. Rev. Stat. §378-2.5', { id: 'HI-felonies', covers: ['Felony'] }),
  convictions('HI', 'Haw. Rev. Stat. §378-2.5', {
    id: 'HI-misdemeanors',
    covers: ['Misdemeanor'],
    years: 5,
  }),
  convictions('KS', 'Kan. Stat. §50-704', above(20_000)),
  noNonConvictions('KY', 'Ky. Rev. Stat. §367.310', UNCONFIRMED),
  convictions('MA', 'Mass. Gen. Laws ch. 93, §52'),
  convictions('MD', 'Md. Code, Com. Law §14-1203', { ...above(75_000), ...UNCONFIRMED }),
  convictions('MT', 'Mont. Code §31-3-112'),
  convictions('NH', 'N.H. Rev. Stat. §359-B:5', above(20_000)),
  convictions('NM', 'N.M. Stat. §56-3-6'),
  noNonConvictions('NM', 'N.M. Stat. §56-3-6', UNCONFIRMED),
  convictions('NY', 'N.Y. Gen. Bus. Law §380-j', above(25_000)),
  noNonConvictions('NY', 'N.Y. Gen. Bus. Law §380-j', UNCONFIRMED),
  convictions('PA', 'Phila. Code ch. 9-3500', {
    ...PHILADELPHIA,
    id: 'PA-Philadelphia-felonies',
    covers: ['Felony'],
  }),
  convictions('PA', 'Phila. Code ch. 9-3500', {
    ...PHILADELPHIA,
    id: 'PA-Philadelphia-misdemeanors',
    covers: ['Misdemeanor'],
    years: 4,
  }),
  convictions('WA', 'Wash. Rev. Code §19.182.040', above(20_000)),
];

/** A stored override names its rule by id, so an id never changes. */
export const RULE_PACK: readonly ReportingRule[] = TERMS.map((terms) => ({
  isEnabled: true,
  state: null,
  city: null,
  liftsAtSalary: null,
  confidence: 'Sourced',
  override: null,
  ...terms,
}));
