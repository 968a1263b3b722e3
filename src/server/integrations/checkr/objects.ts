import { CHECKR } from '../../../contract/integrations/checkr/definition.ts';
import type { ListQuery } from '../../../contract/integrations/checkr/requests.ts';
import { Id } from '../../../contract/platform/fields.ts';
import type { Environment } from '../../platform/context.ts';
import { invalidField, notFound, Refusal } from '../../platform/problems.ts';
import type { OpenConnection } from '../connections/index.ts';

export type Checkr = OpenConnection<'Checkr'>;

/** Each object's address, and the tag that its ids begin with. Callers store ids, so never change a tag. */
const OBJECTS = {
  account: ['account', 'acc0'],
  candidate: ['candidates', 'ca4d'],
  invitation: ['invitations', '14f1'],
  report: ['reports', '4e90'],
  package: ['packages', '9ac6'],
  adverse_action: ['adverse_actions', 'ad7e'],
  webhook: ['webhooks', 'eb00'],
  ssn_trace: ['ssn_traces', '5c01'],
  national_criminal_search: ['national_criminal_searches', '5c02'],
  sex_offender_search: ['sex_offender_searches', '5c03'],
  global_watchlist_search: ['global_watchlist_searches', '5c04'],
  county_criminal_search: ['county_criminal_searches', '5c05'],
  state_criminal_search: ['state_criminal_searches', '5c06'],
  federal_criminal_search: ['federal_criminal_searches', '5c07'],
  federal_civil_search: ['federal_civil_searches', '5c08'],
  motor_vehicle_report: ['motor_vehicle_reports', '5c09'],
  employment_verification: ['employment_verifications', '5c0a'],
  education_verification: ['education_verifications', '5c0b'],
} as const;

export type ObjectName = keyof typeof OBJECTS;

export const pluralOf = (object: ObjectName): string => OBJECTS[object][0];

const hex = (number: number): string => number.toString(16).padStart(10, '0');

/** 24 hex digits, as Checkr's are: the tag, a part of the record if one is meant, and the record. */
export const idOf = (object: ObjectName, id: number, partId = 0): string =>
  OBJECTS[object][1] + hex(partId) + hex(id);

export const missing = (object: ObjectName): Refusal =>
  notFound(object.replaceAll('_', ' ').replace(/^ssn|^./, (first) => first.toUpperCase()));

export function readId(object: ObjectName, text: string): { id: number; partId: number } {
  const [id, partId] = [
    Number.parseInt(text.slice(14), 16),
    Number.parseInt(text.slice(4, 14), 16),
  ];
  if (!Id.safeParse(id).success || idOf(object, id, partId) !== text) throw missing(object);
  return { id, partId };
}

/** For an object that has no parts. */
export function readWholeId(object: ObjectName, text: string): number {
  const { id, partId } = readId(object, text);
  if (partId !== 0) throw missing(object);
  return id;
}

/** What every object has. */
export interface Head {
  readonly id: string;
  readonly object: string;
  readonly uri: string;
  readonly [member: string]: unknown;
}

export function headOf(object: ObjectName, id: number, partId = 0): Head {
  const text = idOf(object, id, partId);
  return { id: text, object, uri: `/v1/${pluralOf(object)}/${text}` };
}

/** Checkr's times have no fraction of a second. */
export const timeOf = (instant: string): string => `${instant.slice(0, 19)}Z`;

export const timeOrNull = (instant: string | null | undefined): string | null =>
  instant ? timeOf(instant) : null;

export const secondsBetween = (start: string | null, end: string | null): number | null =>
  start && end ? Math.max(0, Math.round((Date.parse(end) - Date.parse(start)) / 1000)) : null;

export const skippedBy = ({ page, per_page }: ListQuery): number => (page - 1) * per_page;

export function envelope(
  { publicUrl }: Environment,
  path: string,
  query: ListQuery,
  data: object[],
  count: number,
): object {
  const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value === null ? [] : [[name, String(value)]],
  );
  const hrefOf = (page: number): string =>
    `${publicUrl}${CHECKR.basePath}${path}?${new URLSearchParams({ ...Object.fromEntries(given), page: String(page) }).toString()}`;
  return {
    object: 'list',
    data,
    count,
    next_href: skippedBy(query) + query.per_page < count ? hrefOf(query.page + 1) : null,
    previous_href: query.page > 1 ? hrefOf(query.page - 1) : null,
  };
}

/** One page of a list that is held whole. */
export const envelopeOfAll = (
  environment: Environment,
  path: string,
  query: ListQuery,
  all: object[],
): object =>
  envelope(
    environment,
    path,
    query,
    all.slice(skippedBy(query), skippedBy(query) + query.per_page),
    all.length,
  );

/** The related objects that `?include=` asks for, by name. */
export async function included(
  names: readonly string[],
  related: Record<string, () => Promise<unknown>>,
): Promise<object> {
  const embedded: Record<string, unknown> = {};
  for (const name of new Set(names)) {
    const read = Object.hasOwn(related, name) ? related[name] : undefined;
    if (!read)
      throw invalidField(
        'include',
        `This portal can include only ${Object.keys(related).join(', ')}`,
      );
    embedded[name] = await read();
  }
  return embedded;
}

export const notSupported = (message: string): Refusal => new Refusal(400, 'NotSupported', message);
