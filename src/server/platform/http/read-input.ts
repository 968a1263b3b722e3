import type { FastifyRequest } from 'fastify';
import type * as z from 'zod';
import type { Endpoint } from '../../../contract/platform/endpoint.ts';
import { checked, invalid, invalidField, Refusal, tooLarge } from '../problems.ts';
import { compiled } from '../compiled.ts';
import type { Upload } from './route.ts';
import { textReader } from './text-input.ts';

const MAX_DEPTH = 12;

/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
function refuseUnstorable(value: unknown, path: readonly string[] = []): void {
  const refuse = (message: string): Refusal => invalid({ [path.join('.') || 'body']: [message] });
  if (path.length > MAX_DEPTH) throw refuse(`Must not be nested more than ${MAX_DEPTH} deep`);
  if (typeof value === 'string') {
    if (value.includes('\0')) throw refuse('Must not contain a NUL character');
    if (!value.isWellFormed()) throw refuse('Must be well-formed Unicode text');
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, member] of Object.entries(value)) {
      refuseUnstorable(key, path);
      refuseUnstorable(member, [...path, key]);
    }
  }
}

/** Reading stops at the limit, so an oversized file is never held whole. */
async function readMultipart(
  request: FastifyRequest,
  maxBytes: number,
): Promise<{ fields: [string, string][]; file: Upload }> {
  if (!request.isMultipart()) {
    throw new Refusal(415, 'UnsupportedMediaType', 'Send the file as multipart/form-data');
  }
  const fields: [string, string][] = [];
  let file: Upload | undefined;
  try {
    const limits = { fileSize: maxBytes, files: 1, fields: 100, fieldSize: 10_000 };
    for await (const part of request.parts({ limits })) {
      if (part.type === 'field') fields.push([part.fieldname, String(part.value)]);
      else file = { name: part.filename, bytes: await part.toBuffer() };
    }
  } catch (error) {
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError) {
      throw tooLarge(`The file is larger than ${maxBytes / 1024 / 1024} MB`);
    }
    throw invalidField('file', 'The upload is not well-formed multipart data with one file');
  }
  if (!file?.name) throw invalidField('file', 'Choose a file');
  refuseUnstorable(file.name, ['file']);
  return { fields, file };
}

export interface CheckedInput {
  params?: unknown;
  query?: unknown;
  headers?: unknown;
  body?: unknown;
  file?: Upload;
}

/** Gives the function that checks a request against its endpoint, or refuses it with 422. */
export function inputReader(
  endpoint: Endpoint,
): (request: FastifyRequest) => Promise<CheckedInput> {
  const readParams = textReader(endpoint.params);
  const readQuery = textReader(endpoint.query);
  const readHeaders = textReader(endpoint.headers);
  const readFields = textReader(endpoint.upload && endpoint.body);

  return async (request) => {
    const form = endpoint.upload && (await readMultipart(request, endpoint.upload.maxBytes));
    const queryStart = request.url.indexOf('?');
    const given = {
      params: readParams(Object.entries(request.params as Record<string, string>)),
      query: readQuery(new URLSearchParams(queryStart < 0 ? '' : request.url.slice(queryStart))),
      headers:
        endpoint.headers && readHeaders(Object.entries(request.headers as Record<string, string>)),
      body: form ? readFields(form.fields) : request.body,
    };
    return { ...checkedParts(endpoint, given), file: form?.file };
  };
}

/** Each part of a request that has a schema, once it has passed that. */
export function checkedParts(
  schemas: Partial<Record<'params' | 'query' | 'headers' | 'body', z.ZodType>>,
  given: CheckedInput,
): CheckedInput {
  const input: CheckedInput = {};
  for (const part of ['params', 'query', 'headers', 'body'] as const) {
    const schema = schemas[part];
    if (!schema) continue;
    refuseUnstorable(given[part]);
    input[part] = checked(
      part === 'body' ? schema : compiled(schema),
      given[part] === undefined ? {} : given[part],
    );
  }
  return input;
}
