import * as z from 'zod';
import { Email, line, orNull, UsState } from '../../platform/fields.ts';
import { TypedName } from '../hiring/definition.ts';

const TeamMember = z.object({
  email: orNull(z.string().max(500)),
  role: orNull(z.string().max(500)),
});

export const StartAssessment = z.object({
  assessment_type_id: line(100),
  candidate: z.object({ first_name: TypedName, last_name: TypedName, email: Email }),
  application: z.object({ ashby_id: line(100) }),
  job: z.object({ name: TypedName, hiringTeam: orNull(z.array(TeamMember).max(200)) }),
  additional_fields: orNull(
    z.object({
      job_state: orNull(UsState),
      job_county: orNull(line(100)),
      job_city: orNull(line(100)),
    }),
  ),
});
export type StartAssessment = z.output<typeof StartAssessment>;

export const CancelAssessment = z.object({ assessment_id: line(100) });
