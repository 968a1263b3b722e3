import * as z from 'zod';
import { UserStatus } from '../../accounts/auth/sign-in.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Email, Id, IdParams, Instant, line } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';

const PATH = '/gateway-api/v1/operations/vendors/{id}/people';
const access = 'Operations.Configure';

export const MOST_PEOPLE = 50;

export const PersonAction = z.enum([
  'resend',
  'unlock',
  'reset-password',
  'reset-factor',
  'remove',
]);
export type PersonAction = z.infer<typeof PersonAction>;

const SupplierPerson = z.object({
  id: Id,
  name: z.string(),
  email: z.string(),
  status: UserStatus,
  lastSignedInAt: Instant.nullable(),
  allowedActions: z.array(PersonAction),
});
export type SupplierPerson = z.infer<typeof SupplierPerson>;

const link = z
  .string()
  .nullable()
  .meta({ description: 'To pass on, where the portal sends no mail' });

export const listSupplierPeople = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'The people who sign in for an outside researcher',
  access,
  params: IdParams,
  response: listOf(SupplierPerson),
});

export const inviteSupplierPerson = endpoint({
  method: 'POST',
  path: PATH,
  summary: "Invite a person to work an outside researcher's orders",
  access,
  params: IdParams,
  body: z.object({ firstName: line(50), lastName: line(50), email: Email }),
  response: z.object({ id: Id, link }),
});

export const changeSupplierPerson = endpoint({
  method: 'PUT',
  path: `${PATH}/{personId}/{action}`,
  summary: "Invite an outside researcher's person again, let them back in, or end their access",
  access,
  params: IdParams.extend({ personId: Id, action: PersonAction }),
  response: z.object({ link }),
});
