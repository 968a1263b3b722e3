import * as z from 'zod';
import { Email, line, orNull } from '../../platform/fields.ts';
import { TypedName } from '../hiring/definition.ts';

const Loose = orNull(z.string().max(2000));

export const SendTest = z.object({
  partner_test_id: line(100),
  candidate: z.object({
    first_name: TypedName,
    last_name: TypedName,
    email: Email,
    phone_number: Loose,
    greenhouse_profile_url: Loose,
  }),
  sent_by: Loose,
  url: line(500),
});

export const TestStatusQuery = z.object({ partner_interview_id: line(100) });

/** Its other members can hold personal data, so they are not read. */
export const ResponseError = z.object({ api_call: line(100) });
