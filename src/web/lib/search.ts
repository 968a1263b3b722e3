import * as z from 'zod';
import { DatePreset } from '../../contract/platform/date-ranges.ts';

export function parseSearch(text: string): Record<string, string | string[]> {
  const pairs = new URLSearchParams(text);
  return Object.fromEntries(
    [...pairs].map(([key, value]) => [
      key,
      pairs.getAll(key).length > 1 ? pairs.getAll(key) : value,
    ]),
  );
}

/** Plain query strings, in which a list repeats its key, so that an address can be read and typed. */
export function stringifySearch(search: Record<string, unknown>): string {
  const pairs = Object.entries(search).flatMap(([key, value]) =>
    [value ?? []]
      .flat()
      .map((item): [string, string] => [key, String(item as string | number | boolean)]),
  );
  return pairs.length > 0 ? `?${new URLSearchParams(pairs).toString()}` : '';
}

type Param<T> = z.ZodOptional<z.ZodType<T | undefined, T | undefined>>;

/** A value in the address. One that makes no sense is dropped rather than shown as an error. */
function lenient<T>(schema: z.ZodType<T>, read: (value: unknown) => unknown): Param<T> {
  return z
    .custom<T | undefined>()
    .transform((value) => schema.safeParse(read(value)).data)
    .optional();
}

export const param = {
  one: <T>(schema: z.ZodType<T>): Param<T> => lenient(schema, (value) => value),
  many: <T>(schema: z.ZodType<T>): Param<T[]> =>
    lenient(z.array(schema).min(1), (value) => [value].flat()),
  text: (): Param<string> => lenient(z.string().min(1).max(255), (value) => value),
  count: (max = 1_000_000): Param<number> => lenient(z.int().min(1).max(max), Number),
  flag: (): Param<boolean> => lenient(z.literal(true), (value) => String(value) === 'true'),
};

/** What every paged table keeps in the address. */
export const PAGE_PARAMS = { page: param.count(), size: param.count(500) };

/** What a report keeps of its period in the address. */
export const PERIOD_PARAMS = {
  preset: param.one(DatePreset),
  start: param.one(z.iso.date()),
  end: param.one(z.iso.date()),
};
