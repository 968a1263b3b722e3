import type * as z from 'zod';
import { invalidField } from '../problems.ts';
import { type JsonSchema, membersOf } from './json-schema.ts';

const withoutNull = (schema: JsonSchema): JsonSchema =>
  schema.anyOf?.find(({ type }) => type !== 'null') ?? schema;

/** What does not convert stays text, and the schema then names the problem. */
function convert(text: string, { type, enum: choices }: JsonSchema): unknown {
  const lower = text.toLowerCase();
  if (type === 'integer' || type === 'number') {
    return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
  }
  if (type === 'boolean' && (lower === 'true' || lower === 'false')) return lower === 'true';
  return choices?.find((choice) => String(choice).toLowerCase() === lower) ?? text;
}

/**
 * Gives the function that turns path, query or form values into the types that a schema expects.
 * Keys and enumerations match whatever their case; an empty value counts as absent.
 */
export function textReader(
  schema: z.ZodType | undefined,
): (pairs: Iterable<readonly [string, string]>) => Record<string, unknown> {
  const members = new Map(
    membersOf(schema).map(([name, member]) => [
      name.toLowerCase(),
      { name, member: withoutNull(member) },
    ]),
  );
  return (pairs) => {
    const values: Record<string, unknown> = {};
    for (const [key, text] of pairs) {
      const known = members.get(key.toLowerCase());
      if (!known || text === '') continue;
      const { name, member } = known;
      if (member.type === 'array') {
        ((values[name] ??= []) as unknown[]).push(convert(text, member.items as JsonSchema));
      } else if (name in values) {
        throw invalidField(name, `${name} was given more than once`);
      } else {
        values[name] = convert(text, member);
      }
    }
    return values;
  };
}
