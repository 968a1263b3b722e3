import type {
  Deadline,
  DeadlineStep,
  Period,
} from '../../../contract/catalog/legal-rules/waiting-rules.ts';
import { addBusinessDays, federalHolidays } from '../../platform/business-days.ts';
import { addDays } from '../../platform/clock.ts';
import { foldWords } from '../../platform/fold.ts';
import { countiesOfCity } from '../places/index.ts';
import { citationOf } from './citation.ts';
import type { PackedWaitingRule } from './waiting-pack.ts';

export interface Locality {
  readonly state: string | null;
  readonly county: string | null;
  readonly city: string | null;
}

const MINIMUM_DAYS = 10;
const DAYS_IN_THE_POST = 5;

const nameKey = (name: string): string =>
  foldWords(name)
    .filter((word) => !['the', 'county'].includes(word))
    .join('');

const isAmong = (name: string | null, names: readonly string[]): boolean =>
  name !== null && names.some((other) => nameKey(other) === nameKey(name));

/** Whether a rule surely reaches a place. */
export function reaches(rule: PackedWaitingRule, { state, county, city }: Locality): boolean {
  if (rule.state !== state || isAmong(city, rule.exceptCities)) return false;
  const isLocal = rule.cities.length + rule.counties.length > 0;
  return !isLocal || isAmong(city, rule.cities) || isAmong(county, rule.counties);
}

/** The same, but an unknown part of the place could be anywhere. */
export function mayApplyTo(rule: PackedWaitingRule, place: Locality): boolean {
  if (place.state === null) return true;
  const city = place.city ?? (place.county === null ? rule.cities[0] : undefined) ?? null;
  const county = place.county ?? rule.counties[0] ?? null;
  const isInItsCounty = place.city === null && isAmong(place.county, rule.cities);
  return reaches(rule, { ...place, city, county }) || (isInItsCounty && rule.state === place.state);
}

/** The same again, but a city that is known stands for its own counties rather than for any. */
export function mayBind(rule: PackedWaitingRule, place: Locality): boolean {
  const { state, county, city } = place;
  const counties = state === rule.state && city && !county ? countiesOfCity(state, city) : [];
  if (counties.length === 0) return mayApplyTo(rule, place);
  return counties.some((one) => reaches(rule, { ...place, county: one }));
}

function holidaysBetween(start: string, end: string): string[] {
  const year = Number(start.slice(0, 4));
  return [year, year + 1, year + 2]
    .flatMap(federalHolidays)
    .filter((day) => day > start && day <= end);
}

function stepsOf(
  source: Pick<DeadlineStep, 'place' | 'citation'>,
  sentOn: string,
  periods: readonly (readonly [DeadlineStep['kind'], Period] | false)[],
): DeadlineStep[] {
  let day = sentOn;
  return periods.flatMap((entry) => {
    if (!entry || entry[1].days === 0) return [];
    const [kind, period] = entry;
    const start = day;
    day = (period.areBusinessDays ? addBusinessDays : addDays)(start, period.days);
    const holidays = period.areBusinessDays ? holidaysBetween(start, day) : [];
    return {
      place: source.place,
      citation: source.citation,
      kind,
      ...period,
      endsOn: day,
      holidays,
    };
  });
}

export interface Notice {
  readonly sentOn: string;
  readonly isDisputed: boolean;
  readonly isPosted: boolean;
  /** Where it is posted to. An unknown address is taken to be in another state. */
  readonly address?: { readonly state: string | null; readonly country: string } | undefined;
}

function daysInThePost({ address }: Notice, rule?: PackedWaitingRule): number {
  if (!rule?.post) return DAYS_IN_THE_POST;
  if (address && address.country !== 'US') return rule.post.abroad;
  return address?.state === rule.state ? DAYS_IN_THE_POST : rule.post.outOfState;
}

const POLICY = {
  place: 'Everywhere',
  citation: "The portal's policy. Federal law sets no number of days",
};

/** The later of ten days after the notice, and the day after every local period has ended. */
export function deadlineOf(rules: readonly PackedWaitingRule[], notice: Notice): Deadline {
  const { sentOn, isDisputed, isPosted } = notice;
  const post = (rule?: PackedWaitingRule): readonly ['Post', Period] | false =>
    isPosted && ['Post', { days: daysInThePost(notice, rule), areBusinessDays: false }];
  const everywhere = stepsOf(POLICY, sentOn, [
    post(),
    // The final notice may go on the tenth day, so the wait ends on the ninth.
    ['Wait', { days: MINIMUM_DAYS - 1, areBusinessDays: false }],
  ]);
  const waiting = rules.filter(
    ({ delivery, wait, ifDisputed }) => delivery.days + wait.days + ifDisputed.days > 0,
  );
  const local = waiting.flatMap((rule) =>
    stepsOf({ place: rule.place, citation: citationOf(rule) }, sentOn, [
      post(rule),
      ['Delivery', rule.delivery],
      ['Wait', rule.wait],
      isDisputed && ['Disputed', rule.ifDisputed],
    ]),
  );
  const steps = [...everywhere, ...local];
  const lastDay = steps.reduce((last, { endsOn }) => (endsOn > last ? endsOn : last), sentOn);
  return { earliestFinalNotice: addDays(lastDay, 1), steps };
}
