import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { Day, Id, Ids, line, Money, orNull, UsState } from './fields.ts';
import { listOf } from './paging.ts';

export const ServiceType = z.enum(['Simple', 'Location', 'NonLocation', 'Package']);
export type ServiceType = z.infer<typeof ServiceType>;

export const ServiceFeature = z.enum(['Mvr', 'ClearMd', 'Monitoring']);
export type ServiceFeature = z.infer<typeof ServiceFeature>;

export const ServiceSubject = z.enum(['Individual', 'Business', 'Any']);
export type ServiceSubject = z.infer<typeof ServiceSubject>;

/** What a service needs on the profile, besides a name, before it can be transmitted. */
export const Requirement = z.enum(['birthDate', 'ssn']);
export type Requirement = z.infer<typeof Requirement>;

export const ServiceField = z.object({
  name: z.string(),
  label: z.string(),
  type: z.enum(['Text', 'Date', 'State']),
  required: z.boolean(),
  displayOrder: z.int(),
});
export type ServiceField = z.infer<typeof ServiceField>;

export type FieldValues = Record<string, string | null>;

const FIELD_RULES = { Text: line(200), Date: Day, State: UsState };

/** The rule for an order's values, which the order form and the server both apply. */
export function fieldValuesSchema(fields: readonly ServiceField[]): z.ZodType<FieldValues> {
  const rules = fields.map(({ name, type, required }): [string, z.ZodType<string | null>] => [
    name,
    required ? FIELD_RULES[type] : orNull(FIELD_RULES[type]),
  ]);
  return z.strictObject(Object.fromEntries(rules));
}

const Service = z.object({
  id: Id,
  serviceNumber: z.string(),
  name: z.string(),
  description: z.string(),
  type: ServiceType,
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
