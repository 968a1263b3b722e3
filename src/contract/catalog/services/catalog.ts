import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, Ids, Money } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';
import { isMilitaryState, US_STATES } from '../../platform/states.ts';
import { CheckKind } from './check-kinds.ts';
import { ServiceField } from './service-fields.ts';

/** The lists whose format is known, and which can be fetched from their publishers. */
export const PublishedListId = z.enum(['ofac', 'leie', 'ofac-non-sdn', 'csl', 'sam', 'un']);
export type PublishedListId = z.infer<typeof PublishedListId>;

export const medicaidListOf = (state: string): `medicaid-${string}` =>
  `medicaid-${state.toLowerCase()}`;

export const MEDICAID_STATES = US_STATES.filter(({ code }) => !isMilitaryState(code));

export const StateListId = z.enum(MEDICAID_STATES.map(({ code }) => medicaidListOf(code)));
export type StateListId = z.infer<typeof StateListId>;

export const isStateList = (list: string): list is StateListId => list.startsWith('medicaid-');

export const ListId = z.enum([...PublishedListId.options, ...StateListId.options]);
export type ListId = z.infer<typeof ListId>;

/** A search of records passes the release gate. A verification compares a claim with its source. */
export const ResultKind = z.enum(['Records', 'Verification']);
export type ResultKind = z.infer<typeof ResultKind>;

export const ServiceType = z.enum(['Simple', 'Location', 'NonLocation', 'Package']);
export type ServiceType = z.infer<typeof ServiceType>;

export const ServiceFeature = z.enum(['Mvr', 'ClearMd', 'Interview', 'Monitoring']);
export type ServiceFeature = z.infer<typeof ServiceFeature>;

export const ServiceSubject = z.enum(['Individual', 'Business', 'Any']);
export type ServiceSubject = z.infer<typeof ServiceSubject>;

/** What a service needs on the profile, besides a name, before it can be transmitted. */
export const Requirement = z.enum(['birthDate', 'ssn']);
export type Requirement = z.infer<typeof Requirement>;

/** Monitoring is started on a profile, not ordered. Its item holds the price of a month. */
export const isOrderable = ({ feature }: { feature: ServiceFeature | null }): boolean =>
  feature !== 'Monitoring';

interface Searchable {
  readonly type: ServiceType;
  readonly feature: ServiceFeature | null;
  readonly resultKind: ResultKind;
  readonly fields: readonly ServiceField[];
  readonly watchlist?: string | null;
}

/** How far one order of a record search reaches, if names and addresses are all that it needs. */
export function streamlineLevel(service: Searchable): 'County' | 'State' | 'Nation' | null {
  const { type, feature, resultKind, fields } = service;
  if (resultKind !== 'Records' || feature !== null || service.watchlist) return null;
  if (type === 'Simple') return 'Nation';
  const needed = fields.filter(({ required }) => required);
  if (type !== 'Location' || needed.some(({ hidden }) => hidden)) return null;
  const kinds = needed.map((field) => field.type).toSorted();
  if (kinds.join() === 'County,State') return 'County';
  return kinds.join() === 'State' ? 'State' : null;
}

const Service = z.object({
  id: Id,
  serviceNumber: z.string(),
  name: z.string(),
  description: z.string(),
  type: ServiceType,
  kind: CheckKind,
  feature: ServiceFeature.nullable(),
  subject: ServiceSubject,
  cost: Money,
  turnaroundDays: z.int(),
  requires: z.array(Requirement),
  fields: z.array(ServiceField),
  services: z.array(z.object({ serviceNumber: z.string(), name: z.string() })),
});
export type Service = z.infer<typeof Service>;

export const listServices = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/services',
  summary: 'The services and packages that a customer can order, at its prices',
  access: 'Profiles.View',
  query: z.object({ customerId: Id }),
  response: listOf(Service),
});

export const listPackages = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profiles/packages',
  summary: 'The packages on offer to some customers, or to any of yours',
  access: 'Profiles.View',
  query: z.object({ customerIds: Ids.default([]) }),
  response: listOf(Service.pick({ id: true, serviceNumber: true, name: true })),
});
