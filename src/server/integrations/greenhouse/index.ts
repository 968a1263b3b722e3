import { SENDERS } from '../../../contract/compliance/consent/invitations.ts';
import {
  ResponseError,
  SendTest,
  TestStatusQuery,
} from '../../../contract/integrations/greenhouse/requests.ts';
import type { ForeignRoute } from '../../platform/http/foreign-api.ts';
import { invalidField } from '../../platform/problems.ts';
import { type Connector, serve } from '../connections/index.ts';
import {
  checkHiringSettings,
  choicesOf,
  headersWith,
  KEYED_JSON,
  messageOf,
  requireRequest,
  startRequest,
  type Status,
  statusOf,
  statusUpdates,
} from '../hiring/index.ts';
import { callbackOf } from './callback.ts';

/** Greenhouse knows no ending but `complete`, so a check that stopped says that too, and then why. */
const testStatusOf = ({ phase, words, link, asOf }: Status): object => ({
  partner_status: phase === 'Open' ? words : 'complete',
  partner_profile_url: link,
  partner_score: null,
  metadata: { Status: words, ...(asOf && { 'Report as of': asOf }) },
});

const routes: ForeignRoute[] = [
  serve(
    'Greenhouse',
    { method: 'GET', path: '/list_tests', access: 'Profiles.View' },
    async (ctx, { connection }) =>
      (await choicesOf(ctx, connection, { namesJob: false })).map(({ id, name }) => ({
        partner_test_id: id,
        partner_test_name: name,
      })),
  ),

  serve(
    'Greenhouse',
    { method: 'POST', path: '/send_test', access: SENDERS, body: SendTest },
    async (ctx, { connection, body }) => {
      const { candidate } = body;
      const stage = callbackOf(body.url, ctx.settings.GREENHOUSE_URL);
      if (!stage)
        throw invalidField('url', "This is not one of Greenhouse's own addresses for a test");
      const { publicId } = await startRequest(ctx, connection, {
        stage,
        choiceId: body.partner_test_id,
        // The preferred name is left out, since records are filed under the legal one.
        firstName: candidate.first_name,
        lastName: candidate.last_name,
        email: candidate.email,
        phone: candidate.phone_number,
        senders: body.sent_by ? [body.sent_by] : [],
        applicationId:
          /[?&]application_id=(\d+)/.exec(candidate.greenhouse_profile_url ?? '')?.[1] ?? null,
      });
      return { partner_interview_id: publicId };
    },
  ),

  serve(
    'Greenhouse',
    { method: 'GET', path: '/test_status', access: 'Profiles.View', query: TestStatusQuery },
    async (ctx, { connection, query }) =>
      testStatusOf(
        await statusOf(ctx, await requireRequest(ctx, connection, query.partner_interview_id)),
      ),
  ),

  // Greenhouse's documents give this call both names.
  ...['/response_error', '/request_errors'].map((path) =>
    serve(
      'Greenhouse',
      { method: 'POST', path, access: 'Profiles.View', body: ResponseError },
      async ({ log }, { connection, body }) => {
        const call = ['list_tests', 'send_test', 'test_status'].find(
          (name) => name === body.api_call,
        );
        log.warn({ connectionId: connection.id, call }, 'Greenhouse could not read an answer');
        return { status: 200 };
      },
    ),
  ),
];

export const greenhouse: Connector<'Greenhouse'> = {
  checkSettings: checkHiringSettings,
  inbound: {
    ...KEYED_JSON,
    errorOf: (refusal) => ({ status: refusal.status, body: { errors: [messageOf(refusal)] } }),
    routes,
  },
  // The request has no body. It has Greenhouse call `test_status`.
  outbound: statusUpdates<'Greenhouse'>({
    setting: 'GREENHOUSE_URL',
    async postOf({ settings }, { key }, { stage }) {
      const url = callbackOf(stage, settings.GREENHOUSE_URL);
      return url ? { method: 'PATCH', url, headers: headersWith(key) } : null;
    },
  }),
};
