// Stand-ins for the two hiring systems, written from their documents. Each holds the portal to its
// contract, and keeps what a recruiter would see on a stage.

import { randomInt, randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import * as z from 'zod';
import { listen } from './loopback.ts';
import { unique } from './unique.ts';

export type Send = (
  method: string,
  path: string,
  authorization: string,
  body?: object,
) => Promise<{ status: number; body: unknown }>;

export const ASHBY_KEY = 'the-customers-ashby-key';

const basic = (key: string) => `Basic ${btoa(`${key}:`)}`;

const candidateOf = (more = {}) => ({
  first_name: 'Robin',
  last_name: unique(),
  email: `${unique()}@example.com`,
  ...more,
});

type Answer = [status: number, body?: object];

async function system(
  basePath: string,
  receive: (
    request: { method?: string; url?: string; headers: Record<string, unknown> },
    body: string,
  ) => Promise<Answer>,
) {
  let link: { send: Send; key: string };
  let outage: Answer | null = null;
  const received: string[] = [];
  const server = await listen((request, response) => {
    void text(request).then(async (sent) => {
      received.push(sent);
      const [status, body] = outage ?? (await receive(request, sent).catch((): Answer => [400]));
      return response.writeHead(status).end(JSON.stringify(body));
    });
  });
  const send = (method: string, path: string, body?: object) =>
    link.send(method, basePath + path, basic(link.key), body);
  return {
    ...server,
    received,
    send,
    key: () => link.key,
    connect: (via: Send, key: string) => void (link = { send: via, key }),
    failWith: (answer: Answer | null) => void (outage = answer),
    async call(method: string, path: string, body?: object) {
      const answer = await send(method, path, body);
      if (answer.status !== 200)
        throw Object.assign(new Error(JSON.stringify(answer.body)), { status: answer.status });
      return answer.body as ReturnType<JSON['parse']>;
    },
  };
}

export interface Stage {
  id: string;
  /** Whether the stage still waits. */
  isOpen: boolean;
  status?: string;
  link?: string;
}

const TestStatus = z.strictObject({
  partner_status: z.string(),
  partner_profile_url: z.url(),
  partner_score: z.null(),
  metadata: z.record(z.string(), z.string()),
});

export async function startGreenhouse() {
  const stages = new Map<string, Stage>();
  const own: Awaited<ReturnType<typeof system>> = await system(
    '/greenhouse-api/v1',
    async ({ method, url, headers }, body) => {
      if (headers.authorization !== basic(own.key())) return [401];
      const stage = stages.get(own.url + url);
      if (!stage || method !== 'PATCH' || body) return [404];
      const told = TestStatus.parse(
        await own.call('GET', `/test_status?partner_interview_id=${stage.id}`),
      );
      Object.assign(stage, {
        isOpen: told.partner_status !== 'complete',
        status: told.metadata.Status,
        link: told.partner_profile_url,
      });
      return [200];
    },
  );
  const choices = async () =>
    z
      .array(z.strictObject({ partner_test_id: z.string(), partner_test_name: z.string() }))
      .parse(await own.call('GET', '/list_tests'))
      .map((one) => ({ id: one.partner_test_id, name: one.partner_test_name }));
  return {
    ...own,
    choices,
    async requestFor(name: string, { candidate = {}, sender = null as string | null } = {}) {
      const applicationId = String(randomInt(1e9));
      const greenhouse_profile_url = `${own.url}/people/1?application_id=${applicationId}`;
      return {
        applicationId,
        partner_test_id: (await choices()).find((one) => one.name.startsWith(name))!.id,
        candidate: candidateOf({
          preferred_name: 'Bobby',
          resume_url: null,
          phone_number: null,
          greenhouse_profile_url,
          ...candidate,
        }),
        sent_by: sender,
        url: `${own.url}/integrations/testing_partners/take_home_tests/${randomInt(1e9)}`,
      };
    },
    async start(request: Record<string, unknown>): Promise<Stage> {
      const url = String(request.url);
      const { partner_interview_id: id } = z
        .strictObject({ partner_interview_id: z.string() })
        .parse(await own.call('POST', '/send_test', request));
      if (stages.get(url)?.id !== id) stages.set(url, { id, isOpen: true });
      return stages.get(url)!;
    },
  };
}

const Value = z.strictObject({
  identifier: z.string(),
  label: z.string(),
  type: z.enum(['string', 'url']),
  value: z.string(),
});

const Update = z
  .strictObject({
    assessment_id: z.uuid(),
    timestamp: z.int(),
    assessment_status: Value.optional(),
    assessment_profile_url: Value.extend({ type: z.literal('url') }).optional(),
    assessment_result: Value.optional(),
    cancelled_reason: Value.optional(),
    metadata: z.array(Value).optional(),
  })
  .refine((one) => one.assessment_status ?? one.cancelled_reason)
  .refine((one) => !one.assessment_result || one.assessment_profile_url);

export async function startAshby() {
  const stages = new Map<string, Stage>();
  function apply(given: unknown) {
    const update = Update.parse(given);
    const end = update.cancelled_reason ?? update.assessment_result;
    return Object.assign(stages.get(update.assessment_id)!, {
      isOpen: !end,
      status: (end ?? update.assessment_status)!.value,
      link: update.assessment_profile_url?.value,
    });
  }
  const own = await system('/ashby-api/v1', async ({ method, url, headers }, body) => {
    if (headers.authorization !== basic(ASHBY_KEY)) return [401];
    if (method !== 'POST' || url !== '/assessment.update') return [404];
    apply(JSON.parse(body));
    return [200, { success: true }];
  });
  const choices = async () =>
    z
      .array(
        z.strictObject({ assessment_type_id: z.uuid(), name: z.string(), description: z.string() }),
      )
      .parse((await own.call('POST', '/assessment.list', {})).results)
      .map((one) => ({ id: one.assessment_type_id, name: one.name }));
  return {
    ...own,
    choices,
    async requestFor(name: string, { candidate = {}, sender = null as string | null } = {}) {
      const applicationId: string = randomUUID();
      const hiringTeam = sender
        ? [
            {
              userId: randomUUID(),
              firstName: 'A',
              lastName: 'B',
              email: sender,
              role: 'Recruiter',
            },
          ]
        : [];
      return {
        applicationId,
        assessment_type_id: (await choices()).find((one) => one.name.startsWith(name))!.id,
        candidate: candidateOf({
          ashby_id: randomUUID(),
          ashby_profile_url: own.url,
          ...candidate,
        }),
        application: { ashby_id: applicationId, status: 'Active' },
        job: { ashby_id: randomUUID(), name: 'Dispatcher', ashby_job_url: own.url, hiringTeam },
      };
    },
    async start(request: Record<string, unknown>): Promise<Stage> {
      const { assessment_id: id, update_request } = (
        await own.call('POST', '/assessment.start', request)
      ).results;
      if (!stages.has(id)) stages.set(id, { id, isOpen: true });
      return apply(update_request);
    },
    cancel: async ({ id }: Stage) =>
      apply(
        (await own.call('POST', '/assessment.cancel', { assessment_id: id })).results
          .update_request,
      ),
  };
}

export const HIRING_SYSTEMS = {
  Greenhouse: { start: startGreenhouse, setting: 'GREENHOUSE_URL' },
  Ashby: { start: startAshby, setting: 'ASHBY_URL' },
} as const;
