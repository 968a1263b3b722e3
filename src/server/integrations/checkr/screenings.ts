import { CheckKind } from '../../../contract/catalog/services/check-kinds.ts';
import { ServiceField } from '../../../contract/catalog/services/service-fields.ts';
import { getAdverseOverview } from '../../../contract/compliance/adverse-action/adverse-actions.ts';
import {
  getOrderResult,
  type Order,
  type OrderedItem,
  type OrderedService,
  type OrderResult,
} from '../../../contract/orders/orders/orders.ts';
import type { UserContext } from '../../platform/context.ts';
import { currentItem } from '../../screening/report/index.ts';
import { findingsOf } from './findings.ts';
import { headOf, secondsBetween, timeOf, timeOrNull } from './objects.ts';
import type { OpenReport } from './reports.ts';

export const SCREENING_TYPES = [
  'ssn_trace',
  'national_criminal_search',
  'sex_offender_search',
  'global_watchlist_search',
  'county_criminal_search',
  'state_criminal_search',
  'federal_criminal_search',
  'federal_civil_search',
  'motor_vehicle_report',
  'employment_verification',
  'education_verification',
] as const;
export type ScreeningType = (typeof SCREENING_TYPES)[number];

const BY_NAME: readonly ScreeningType[] = [
  'national_criminal_search',
  'sex_offender_search',
  'global_watchlist_search',
  'federal_criminal_search',
  'federal_civil_search',
];

const BY_KIND: Partial<Record<CheckKind, ScreeningType>> = {
  AddressTrace: 'ssn_trace',
  Database: 'national_criminal_search',
  Registry: 'sex_offender_search',
  Watchlist: 'global_watchlist_search',
  Driving: 'motor_vehicle_report',
  Employment: 'employment_verification',
  Education: 'education_verification',
};

/** Null for what Checkr has no screening for. Only its name tells what a court search looks for. */
export function screeningTypeOf({
  kind,
  name,
  fields,
}: Pick<OrderedItem, 'kind' | 'name'> & { fields: readonly ServiceField[] }): ScreeningType | null {
  if (kind !== 'Court') return BY_KIND[kind] ?? null;
  if (/bankrupt|evict|lien/i.test(name)) return null;
  if (/federal/i.test(name))
    return /civil/i.test(name) ? 'federal_civil_search' : 'federal_criminal_search';
  if (/civil/i.test(name)) return null;
  if (fields.some(({ type }) => type === 'County')) return 'county_criminal_search';
  return fields.some(({ type }) => type === 'State') ? 'state_criminal_search' : null;
}

export const isOnePerOrder = (type: ScreeningType | null): boolean =>
  type === null || type === 'county_criminal_search' || type === 'state_criminal_search';

/**
 * A report has one screening of most types, so that one holds every order of the type. A record
 * that was found under a former name therefore cannot hide behind a clear search of the present one.
 */
export interface Screening {
  readonly type: ScreeningType | null;
  readonly name: string;
  /** Its order's id, or 0 where it holds them all. */
  readonly partId: number;
  readonly orders: readonly Order[];
}

export function screeningsIn(services: readonly OrderedService[]): Screening[] {
  const screenings = new Map<string, Screening>();
  for (const item of services.flatMap((one): OrderedItem[] =>
    one.type === 'Package' ? one.services : [one],
  )) {
    const type = screeningTypeOf(item);
    const groups =
      isOnePerOrder(type) && item.orders.length > 0
        ? item.orders.map((order) => [order])
        : [item.orders];
    for (const orders of groups) {
      const partId = isOnePerOrder(type) ? (orders[0]?.id ?? 0) : 0;
      const key = `${type ?? item.serviceNumber} ${partId}`;
      screenings.set(key, {
        type,
        name: item.name,
        partId,
        orders: [...(screenings.get(key)?.orders ?? []), ...orders],
      });
    }
  }
  return [...screenings.values()];
}

interface ScreeningState {
  readonly status: 'pending' | 'complete' | 'canceled';
  readonly result: 'clear' | 'consider' | null;
}

/** A trace can bring other names, whose searches join a screening that holds all of its type. */
const mayGrow = ({ type }: Screening, { screenings }: OpenReport): boolean =>
  type !== null &&
  BY_NAME.includes(type) &&
  screenings.some(
    (one) => one.type === 'ssn_trace' && one.orders.some(({ outcome }) => outcome === null),
  );

/** A search of the package that was never run, such as a trace without an SSN, counts as canceled. */
export function screeningState(screening: Screening, report: OpenReport): ScreeningState {
  const { status, profile } = report;
  const outcomes = screening.orders.map(({ outcome }) => outcome);
  const unfinished =
    outcomes.length === 0 ||
    outcomes.some((one) => one === null || one === 'InReview') ||
    (status === 'pending' && mayGrow(screening, report));
  if (!unfinished)
    return {
      status: 'complete',
      result: outcomes.every((one) => one === 'Clear') ? 'clear' : 'consider',
    };
  const hasEnded = status === 'canceled' || (outcomes.length === 0 && profile.completedAt !== null);
  return { status: hasEnded ? 'canceled' : 'pending', result: null };
}

/** FCRA §611(c) wants the applicant's statement to go with the item that it is about. */
async function statementsOn(
  ctx: UserContext,
  profileId: number,
  results: readonly OrderResult[],
): Promise<string[]> {
  const ids = results.filter(({ outcome }) => outcome !== 'Clear').map(({ id }) => id);
  if (ids.length === 0) return [];
  const { items, statements } = await ctx.call(getAdverseOverview, { params: { id: profileId } });
  const isHere = (key: string | null): boolean =>
    key !== null && ids.includes(currentItem(items, key)?.orderId ?? 0);
  return statements.filter(({ itemKey }) => isHere(itemKey)).map(({ text }) => text);
}

export async function presentScreening(
  ctx: UserContext,
  report: OpenReport,
  type: ScreeningType,
  screening: Screening,
): Promise<object> {
  const { profile } = report;
  const state = screeningState(screening, report);
  const finished = state.status === 'complete' ? screening.orders : [];
  const results: OrderResult[] = [];
  for (const { id } of finished) results.push(await ctx.call(getOrderResult, { params: { id } }));
  const completedAt =
    finished
      .flatMap((order) => order.completedAt ?? [])
      .toSorted()
      .at(-1) ?? null;
  return {
    ...headOf(type, profile.id, screening.partId),
    ...state,
    created_at: timeOf(profile.transmittedAt ?? profile.enteredAt),
    completed_at: timeOrNull(completedAt),
    turnaround_time: secondsBetween(profile.transmittedAt, completedAt),
    cancellation_reason: null,
    cancellation_reason_description: null,
    ...findingsOf(type, { profile, orders: screening.orders, results }),
    summaries: results.map(({ summary }) => summary),
    candidate_statements: await statementsOn(ctx, profile.id, results),
    is_sample: ctx.isDemo,
  };
}
