import { SENDERS } from '../../../contract/compliance/consent/invitations.ts';
import {
  CancelAssessment,
  StartAssessment,
} from '../../../contract/integrations/ashby/requests.ts';
import { US_STATES } from '../../../contract/platform/states.ts';
import { requireProfileConfig } from '../../accounts/customers/index.ts';
import type { UserContext } from '../../platform/context.ts';
import type { ForeignRoute } from '../../platform/http/foreign-api.ts';
import { invalidField } from '../../platform/problems.ts';
import { type Connector, serve } from '../connections/index.ts';
import {
  type Asked,
  cancelRequest,
  checkHiringSettings,
  choicesOf,
  type HiringRequest,
  KEYED_JSON,
  messageOf,
  requireRequest,
  startRequest,
} from '../hiring/index.ts';
import { updateOf, updates } from './update.ts';

/** A recruiter fills these in when starting an assessment, if Ashby has turned custom fields on. */
const CUSTOM_FIELDS = [
  {
    id: 'job_state',
    name: 'State where the job is',
    type: 'ValueSelect',
    possible_values: US_STATES.map(({ code, name }) => ({ key: code, value: name })),
    isRequired: false,
  },
  { id: 'job_city', name: 'City where the job is', type: 'String', isRequired: false },
  { id: 'job_county', name: 'County where the job is', type: 'String', isRequired: false },
];

/** Ashby does not say who pressed the button. A hiring manager is not made the recruiter. */
const sendersOf = ({ job: { hiringTeam } }: StartAssessment): string[] =>
  ['recruiter', 'recruiting coordinator'].flatMap((wanted) =>
    (hiringTeam ?? []).flatMap(({ role, email }) =>
      role?.toLowerCase() === wanted && email ? email : [],
    ),
  );

function placeOf({ additional_fields: fields }: StartAssessment): Asked['place'] {
  if (fields?.job_state)
    return { state: fields.job_state, county: fields.job_county, city: fields.job_city };
  if (fields?.job_city || fields?.job_county)
    throw invalidField('additional_fields.job_state', 'Choose the state too');
  return undefined;
}

const answerOf = async (ctx: UserContext, request: HiringRequest): Promise<object> => ({
  success: true,
  results: { assessment_id: request.publicId, update_request: await updateOf(ctx, request) },
});

const routes: ForeignRoute[] = [
  serve(
    'Ashby',
    { method: 'POST', path: '/assessment.list', access: 'Profiles.View' },
    async (ctx, { connection }) => ({
      success: true,
      results: (await choicesOf(ctx, connection, { namesJob: true })).map(
        ({ id, name, description }) => ({ assessment_type_id: id, name, description }),
      ),
    }),
  ),

  // A repeat gets the first one's id and not a 409, since Ashby may never have had the first answer.
  serve(
    'Ashby',
    { method: 'POST', path: '/assessment.start', access: SENDERS, body: StartAssessment },
    async (ctx, { connection, body }) => {
      const { candidate, application, job } = body;
      const request = await startRequest(ctx, connection, {
        stage: application.ashby_id,
        choiceId: body.assessment_type_id,
        firstName: candidate.first_name,
        lastName: candidate.last_name,
        email: candidate.email,
        jobName: job.name,
        place: placeOf(body),
        senders: sendersOf(body),
        applicationId: application.ashby_id,
      });
      return answerOf(ctx, request);
    },
  ),

  serve(
    'Ashby',
    { method: 'POST', path: '/assessment.cancel', access: 'Profiles.View', body: CancelAssessment },
    async (ctx, { connection, body }) => {
      const request = await requireRequest(ctx, connection, body.assessment_id);
      await cancelRequest(ctx, connection, request);
      return answerOf(ctx, { ...request, isClosed: true });
    },
  ),

  // Ashby has renamed this call, and its newer page gives the name without the path.
  ...['/assessment.customField.list', '/assessment.customFields.fetch', '/customFields.fetch'].map(
    (path) =>
      serve(
        'Ashby',
        { method: 'POST', path, access: 'Profiles.View' },
        async ({ db }, { connection }) => {
          const { hiddenFields } = await requireProfileConfig(db, connection.customerId);
          return {
            success: true,
            fields: hiddenFields.includes('jobLocation') ? [] : CUSTOM_FIELDS,
          };
        },
      ),
  ),
];

export const ashby: Connector<'Ashby'> = {
  checkSettings: checkHiringSettings,
  inbound: {
    ...KEYED_JSON,
    // Ashby shows its user the message of a 422, and takes any 409 for a candidate who is being assessed.
    errorOf: (refusal) => ({
      status: refusal.status === 409 ? 422 : refusal.status,
      body: { success: false, errors: [refusal.code], message: messageOf(refusal) },
    }),
    routes,
  },
  outbound: updates,
};
