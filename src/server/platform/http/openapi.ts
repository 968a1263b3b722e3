import * as z from 'zod';
import type { Access, Endpoint, OutgoingMessage } from '../../../contract/platform/endpoint.ts';
import { Problem } from '../../../contract/platform/errors.ts';
import { VERSION } from '../paths.ts';
import { membersOf, toJsonSchema } from './json-schema.ts';

const BINARY = { type: 'string', format: 'binary' };
const EncodedFile = z.object({
  fileName: z.string(),
  contentType: z.string(),
  content: z.base64(),
});

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'A repeat with the same key, within a day, gets the first answer',
  schema: { type: 'string', maxLength: 255 },
};

const ifMatch = ({ path }: Endpoint): object => ({
  name: 'If-Match',
  in: 'header',
  description: `The ETag of GET ${path}. The call is refused if that answer has changed since`,
  schema: { type: 'string' },
});

function describeAccess(access: Access): string {
  if (access === 'public') return 'Needs no token.';
  if (access === 'ownAccount') return 'Open to every signed-in user and outside researcher.';
  if (access === 'signedIn') return 'Open to every signed-in user.';
  if (typeof access === 'string') return `Needs ${access}.`;
  if ('roles' in access) return `Needs the role ${access.roles.join(' or ')}.`;
  return `Needs ${access.join(' and ')}.`;
}

function parameters(schema: z.ZodObject | undefined, place: 'path' | 'query' | 'header'): object[] {
  const required = schema ? (toJsonSchema(schema, 'input').required ?? []) : [];
  return membersOf(schema).map(([name, member]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: member,
  }));
}

function requestBody({ body, upload }: Endpoint): object | undefined {
  if (!body && !upload) return undefined;
  const schema = toJsonSchema(body ?? z.object({}), 'input');
  if (!upload) return { required: true, content: { 'application/json': { schema } } };
  const form = {
    ...schema,
    properties: { ...schema.properties, file: BINARY },
    required: [...(schema.required ?? []), 'file'],
  };
  return { required: true, content: { 'multipart/form-data': { schema: form } } };
}

function success({ response, download }: Endpoint): object {
  const schema = download ? EncodedFile : response;
  if (!schema) return { 204: { description: 'Done' } };
  const content = {
    'application/json': { schema: toJsonSchema(schema, 'output') },
    ...(download && { 'application/octet-stream': { schema: BINARY } }),
  };
  return { 200: { description: 'Done', content } };
}

function operation(endpoint: Endpoint): object {
  return {
    operationId: `${endpoint.method}${endpoint.path}`.toLowerCase().replaceAll(/\W+/g, '_'),
    summary: endpoint.summary,
    description: describeAccess(endpoint.access),
    tags: [endpoint.path.split('/')[3]],
    security: endpoint.access === 'public' ? [] : [{ bearer: [] }],
    parameters: [
      ...parameters(endpoint.params, 'path'),
      ...parameters(endpoint.query, 'query'),
      ...parameters(endpoint.headers, 'header'),
      ...(endpoint.method === 'POST' ? [IDEMPOTENCY_KEY] : []),
      ...(endpoint.replaces ? [ifMatch(endpoint.replaces)] : []),
    ],
    requestBody: requestBody(endpoint),
    responses: { ...success(endpoint), default: { $ref: '#/components/responses/Problem' } },
  };
}

const webhook = ({ type, summary, headers, body }: OutgoingMessage): object => ({
  post: {
    operationId: `webhook_${type.replaceAll(/\W+/g, '_')}`,
    summary,
    tags: ['webhook messages'],
    security: [],
    parameters: parameters(headers, 'header'),
    requestBody: {
      required: true,
      // As input, so that the schema lets a later release add members.
      content: { 'application/json': { schema: toJsonSchema(body, 'input') } },
    },
    responses: { '2XX': { description: 'Accepted. After any other answer it is sent again' } },
  },
});

/** The OpenAPI 3.1 document, from the same declarations that validate each call. */
export function describeApi(
  endpoints: readonly Endpoint[],
  messages: readonly OutgoingMessage[],
): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const endpoint of endpoints) {
    (paths[endpoint.path] ??= {})[endpoint.method.toLowerCase()] = operation(endpoint);
  }
  const problem = { 'application/problem+json': { schema: toJsonSchema(Problem, 'output') } };
  return {
    openapi: '3.1.0',
    info: {
      title: 'screening-portal',
      version: VERSION,
      description:
        'To try a call, create a key under [API keys](/api-keys) and paste it under **Authorize**. ' +
        'A script sends it as `Authorization: Bearer KEY`, and acts with the permissions of its owner.',
      license: { name: 'MIT' },
    },
    paths,
    webhooks: Object.fromEntries(messages.map((message) => [message.type, webhook(message)])),
    components: {
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer', description: 'An access token or an API key' },
      },
      responses: { Problem: { description: 'A refusal, with its cause', content: problem } },
    },
  };
}
