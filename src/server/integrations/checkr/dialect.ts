import qs from 'qs';
import { basicUserOf } from '../../platform/http/access-check.ts';
import type { Dialect } from '../../platform/http/foreign-api.ts';
import { parseJson } from '../../platform/http/server.ts';
import { invalidField, Refusal } from '../../platform/problems.ts';
import { timeOf } from './objects.ts';

const NESTING = {
  depth: 4,
  strictDepth: true,
  parameterLimit: 400,
  arrayLimit: 400,
  throwOnLimitExceeded: true,
};

/** Forms nest as in Rails: `work_locations[][state]=CA`. */
function readForm(text: string): unknown {
  try {
    return qs.parse(text, NESTING);
  } catch {
    throw invalidField('body', 'A form can have 400 values, nested four deep');
  }
}

/** By how a field of the portal's own API ends, what Checkr's callers know it as. */
const FIELD_NAMES: readonly (readonly [RegExp, string])[] = [
  [/birthDate$/, 'dob'],
  [/emailAddress$/, 'email'],
  [/phoneNumber$/, 'phone'],
  [/^profile\.ssn$/, 'ssn'],
  [/jobLocation/, 'work_locations'],
  [/addresses/, 'postal_address'],
  [/^serviceNumbers/, 'package'],
  [/licenseNumber$/, 'driver_license_number'],
  [/^itemKeys/, 'adverse_item_ids'],
  [/^adverseDate$/, 'post_notice_scheduled_at'],
  [/^(profile|body)$/, ''],
];

function messageOf({ title, errors }: Refusal): string {
  const lines = Object.entries(errors).flatMap(([path, messages]) => {
    const [, name = path] = FIELD_NAMES.find(([pattern]) => pattern.test(path)) ?? [];
    return messages.map((message) => (name ? `${name}: ${message}` : message));
  });
  return lines.slice(0, 20).join('; ') || title;
}

/** Checkr keeps 409 for what is done twice, and answers 400 to both bad input and a wrong state. */
function statusOf({ status, code }: Refusal): number {
  if (status === 409) return ['InFlight', 'Busy', 'Duplicate'].includes(code) ? 409 : 400;
  return { 410: 404, 422: 400 }[status] ?? status;
}

export const CHECKR_DIALECT: Dialect = {
  keyOf: basicUserOf,
  challenge: 'Basic',
  bodyFormats: {
    'application/x-www-form-urlencoded': (bytes) => readForm(bytes.toString()),
    'application/json': parseJson,
  },
  readQuery: readForm,
  errorOf: (refusal) => ({ status: statusOf(refusal), body: { error: messageOf(refusal) } }),
  quotaHeaders: (limit, left, resetsAt) => ({
    'x-ratelimit-limit': limit,
    'x-ratelimit-remaining': left,
    'x-ratelimit-reset': timeOf(resetsAt),
  }),
};
