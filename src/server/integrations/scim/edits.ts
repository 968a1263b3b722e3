import { filter as matcherOf } from 'scim2-parse-filter';
import * as z from 'zod';
import { SCIM_LIMITS } from '../../../contract/integrations/scim/definition.ts';
import { invalidField } from '../../platform/problems.ts';
import { attributeName, badRequest, URNS } from './dialect.ts';
import { parseFilter } from './filter.ts';

/** One change to one attribute. The body of a POST, PUT or PATCH is read as a list of these. */
export interface Edit {
  readonly op: 'add' | 'replace' | 'remove';
  /** In lower case, and without its filter: `emails.value`. */
  readonly name: string;
  /** Which values of a list the path's filter picks. */
  readonly picks?: (item: object) => boolean;
  readonly value: unknown;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** SCIM's names match in any case. */
export const withLowerKeys = (value: unknown): unknown =>
  isRecord(value)
    ? Object.fromEntries(Object.entries(value).map(([key, one]) => [key.toLowerCase(), one]))
    : value;

const ENTERPRISE = URNS.Enterprise.toLowerCase();

/** By the name of each attribute that is read part by part, what stands before its parts' names. */
const PREFIXES = new Map([
  ['', ''],
  ['name', 'name.'],
  [ENTERPRISE, `${ENTERPRISE}:`],
]);

function editsAt(op: Edit['op'], path: string, value: unknown): Edit[] {
  const [, list, condition, part = ''] = /^([^[\]]+)\[(.*)\](\.[\w$]+)?$/s.exec(path) ?? [];
  if (list && condition !== undefined) {
    // Lists hold only ids and types here, and both are kept in lower case.
    const picks = matcherOf(parseFilter(condition.toLowerCase(), 'InvalidPath'));
    return [{ op, name: attributeName(list + part), picks, value }];
  }
  if (/[[\]]/.test(path)) throw badRequest('InvalidPath', 'A path cannot be read');
  const name = attributeName(path);
  const prefix = PREFIXES.get(name);
  if (prefix !== undefined && op !== 'remove' && isRecord(value))
    return Object.entries(value).flatMap(([key, one]) => editsAt(op, prefix + key, one));
  if (name !== '') return [{ op, name, value }];
  throw op === 'remove'
    ? badRequest('NoTarget', 'A remove operation needs a path')
    : invalidField('value', 'An operation without a path needs an object as its value');
}

export const Resource = z.record(z.string().max(SCIM_LIMITS.pathLength), z.unknown());

export const editsOfResource = (resource: z.infer<typeof Resource>): Edit[] =>
  editsAt('replace', '', resource);

const Operation = z.object({
  op: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['add', 'replace', 'remove'])),
  path: z.string().max(SCIM_LIMITS.pathLength).nullish(),
  value: z.unknown().optional(),
});

export const Patch = z.preprocess(
  withLowerKeys,
  z.object({
    operations: z.array(z.preprocess(withLowerKeys, Operation)).min(1).max(SCIM_LIMITS.operations),
  }),
);

export function editsOfPatch({ operations }: z.infer<typeof Patch>): Edit[] {
  return operations.flatMap(({ op, path, value }) => {
    if (op !== 'remove' && value === undefined)
      throw invalidField('value', 'An add or replace operation needs a value');
    return editsAt(op, path ?? '', value);
  });
}
