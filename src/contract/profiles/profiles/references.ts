import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, line } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';

export const REFERENCE_LIMITS = { perProfile: 20, source: 50, value: 200 } as const;

export const NewReference = z.object({
  source: line(REFERENCE_LIMITS.source).meta({ description: 'The other system, such as Workday' }),
  value: line(REFERENCE_LIMITS.value)
    .refine((value) => !/^\d{3}[ -]\d{2}[ -]\d{4}$/.test(value), 'Do not use an SSN as a reference')
    .meta({
      description: "Its id there. No two of a customer's profiles share a source and a value",
    }),
});
export type NewReference = z.infer<typeof NewReference>;

const OutsideReference = z.object({
  id: Id,
  source: z.string(),
  value: z.string(),
  isFixed: z.boolean().meta({ description: 'A connection set it, so it cannot be removed' }),
});
export type OutsideReference = z.infer<typeof OutsideReference>;

const PATH = '/gateway-api/v1/profiles/{id}/references';

export const listReferences = endpoint({
  method: 'GET',
  path: PATH,
  summary: "A profile's ids in other systems",
  access: 'Profiles.View',
  params: IdParams,
  response: listOf(OutsideReference),
});

export const addReference = endpoint({
  method: 'POST',
  path: PATH,
  summary: "Record a profile's id in another system. If another profile has it, the answer is 409",
  access: 'Profiles.Edit',
  params: IdParams,
  body: NewReference,
  response: listOf(OutsideReference),
});

export const removeReference = endpoint({
  method: 'DELETE',
  path: `${PATH}/{referenceId}`,
  summary: 'Remove an outside reference',
  access: 'Profiles.Edit',
  params: IdParams.extend({ referenceId: Id }),
});
