import * as z from 'zod';
import { SCIM_LIMITS } from '../../../contract/integrations/scim/definition.ts';
import { attributeName, URNS } from './dialect.ts';

const Names = z
  .string()
  .max(SCIM_LIMITS.pathLength)
  .optional()
  .transform((text) => text?.split(',').map(attributeName).filter(Boolean) ?? []);

/** A number out of range counts as the nearest one within it (RFC 7644, section 3.4.2.4). */
const within = (least: number, most: number, usual: number): z.ZodType<number> =>
  z
    .string()
    .regex(/^-?\d+$/, 'Must be a whole number')
    .optional()
    .transform((text) => Math.min(most, Math.max(least, Number(text ?? usual))));

export const Shown = z.object({ attributes: Names, excludedAttributes: Names });
export type Shown = z.infer<typeof Shown>;

export const ListQuery = Shown.extend({
  filter: z.string().optional(),
  startIndex: within(1, 1_000_000, 1),
  count: within(0, SCIM_LIMITS.page, 100),
});
export type ListQuery = z.infer<typeof ListQuery>;

export const isWithin = (name: string, outer: string): boolean =>
  name === outer || name.startsWith(`${outer}.`) || name.startsWith(`${outer}:`);

export function isShown({ attributes, excludedAttributes }: Shown, name: string): boolean {
  if (name === 'id' || name === 'schemas') return true;
  if (excludedAttributes.some((one) => isWithin(name, one))) return false;
  return (
    attributes.length === 0 || attributes.some((one) => isWithin(name, one) || isWithin(one, name))
  );
}

/** The resource without what the caller left out, and without nulls, which Entra does not accept. */
export function project(resource: object, shown: Shown, prefix = ''): object {
  const entries = Object.entries(resource).flatMap(
    ([key, value]: [string, unknown]): [string, unknown][] => {
      const name = prefix + key.toLowerCase();
      if (value === null || value === undefined || !isShown(shown, name)) return [];
      const inner = (one: unknown): unknown =>
        typeof one === 'object' && one
          ? project(one, shown, name + (key === URNS.Enterprise ? ':' : '.'))
          : one;
      return [[key, Array.isArray(value) ? value.map(inner) : inner(value)]];
    },
  );
  return Object.fromEntries(entries);
}
