import * as z from 'zod';
import { SCIM } from '../../../contract/integrations/scim/definition.ts';
import type { Environment } from '../../platform/context.ts';
import { bearerTokenOf } from '../../platform/http/access-check.ts';
import type { Dialect } from '../../platform/http/foreign-api.ts';
import { parseJson } from '../../platform/http/server.ts';
import { conflict, Refusal } from '../../platform/problems.ts';

export const URNS = {
  User: 'urn:ietf:params:scim:schemas:core:2.0:User',
  Group: 'urn:ietf:params:scim:schemas:core:2.0:Group',
  Enterprise: 'urn:ietf:params:scim:schemas:extension:enterprise:2.0:User',
  List: 'urn:ietf:params:scim:api:messages:2.0:ListResponse',
  Error: 'urn:ietf:params:scim:api:messages:2.0:Error',
} as const;

/** By a refusal's code, its `scimType` (RFC 7644, section 3.12). */
const SCIM_TYPES: Partial<Record<string, string>> = {
  InvalidInput: 'invalidValue',
  InvalidJson: 'invalidSyntax',
  InvalidFilter: 'invalidFilter',
  InvalidPath: 'invalidPath',
  NoTarget: 'noTarget',
  SuspendedHere: 'mutability',
  BeyondConnection: 'mutability',
  Duplicate: 'uniqueness',
};

export const badRequest = (code: string, title: string): Refusal => new Refusal(400, code, title);

export const duplicate = (title: string): Refusal => conflict(title, 'Duplicate');

const Created = z.object({ id: z.string() });

export const SCIM_DIALECT: Dialect = {
  keyOf: bearerTokenOf,
  challenge: 'Bearer',
  bodyFormats: { 'application/scim+json': parseJson, 'application/json': parseJson },
  mediaType: 'application/scim+json',
  idOf: (created) => Created.parse(created).id,
  errorOf(refusal) {
    const status = refusal.status === 422 ? 400 : refusal.status;
    const body = {
      schemas: [URNS.Error],
      status: String(status),
      scimType: SCIM_TYPES[refusal.code],
      detail: refusal.title,
    };
    return { status, body };
  },
};

export const locationOf = ({ publicUrl }: Environment, path: string): string =>
  publicUrl + SCIM.basePath + path;

export const listResponse = (
  Resources: readonly object[],
  totalResults = Resources.length,
  startIndex = 1,
): object => ({
  schemas: [URNS.List],
  totalResults,
  startIndex,
  itemsPerPage: Resources.length,
  Resources,
});

/** An attribute's name as it is compared: in lower case, and without the URN of a core schema. */
export const attributeName = (path: string): string =>
  path
    .trim()
    .toLowerCase()
    .replace(/^urn:ietf:params:scim:schemas:core:2\.0:(user|group)(:|$)/, '');

/** A directory counts "True" and "False" as text among its booleans. */
export const Flag = z.union(
  [z.boolean(), z.stringbool({ truthy: ['true'], falsy: ['false'] })],
  'Send true or false',
);
