import * as z from 'zod';
import { line, orNull } from '../../platform/fields.ts';
import { JobLocationInput } from '../../profiles/profiles/create.ts';

/** What a request needs and a hiring system does not send. */
export const HiringSettings = z.object({
  jobLocation: JobLocationInput.prefault({}),
  accountingCode: orNull(line(100)),
});
export type HiringSettings = z.infer<typeof HiringSettings>;

/** Orders.View is not on offer, so such a connection cannot read a result, let alone tell one. */
export const INVITING = [
  'Profiles.View',
  'Profiles.Edit',
  'Profiles.Create',
  'Profiles.SendApplicantRequests',
] as const;

/** Hiring systems let a name hold anything, or nothing. */
export const TypedName = orNull(z.string().max(500));
