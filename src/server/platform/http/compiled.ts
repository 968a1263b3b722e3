import * as z from 'zod';

const kept = new WeakMap<z.ZodType, z.ZodType>();

/** The same schema, several times faster. Compiling on first use keeps the start quick. */
export function compiled(schema: z.ZodType): z.ZodType {
  const fast = kept.get(schema) ?? z.compile(schema);
  kept.set(schema, fast);
  return fast;
}
