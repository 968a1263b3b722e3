import * as z from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export function toJsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
  });
  return described;
}

/** The members of an object schema, as a caller sends them. */
export function membersOf(schema: z.ZodType | undefined): [string, JsonSchema][] {
  const properties = schema ? (toJsonSchema(schema, 'input').properties ?? {}) : {};
  return Object.entries(properties).map(([name, member]) => [
    name,
    typeof member === 'object' ? member : {},
  ]);
}
