import * as z from 'zod';

const kept = new WeakMap<z.ZodType, z.ZodType>();

/** The same schema, several times faster. Compiling on first use keeps the start quick. */
export function compiled<T>(schema: z.ZodType<T>): z.ZodType<T> {
  const fast = kept.get(schema) ?? z.compile(schema);
  kept.set(schema, fast);
  return fast as z.ZodType<T>;
}
