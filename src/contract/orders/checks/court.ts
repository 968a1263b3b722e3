import * as z from 'zod';
import { line, orNull } from '../../platform/fields.ts';
import type { Check } from './check.ts';

/** How far back a search goes, unless its order says otherwise. */
export const USUAL_YEARS = 7;

export const EnteredCourtSearch = z.object({
  kind: z.literal('Court'),
  court: orNull(line(200)).meta({ description: 'The court or index that was searched' }),
  yearsSearched: orNull(z.int().min(1).max(99)),
  namesSearched: z.array(z.string().max(400)).max(1).default([]).meta({
    description:
      "The portal fills this in with the order's name, since each name has an order of its own",
  }),
});
type CourtSearch = z.infer<typeof EnteredCourtSearch>;

export const courtSearch: Check<CourtSearch> = {
  gate: 'Records',

  conclude: (given, { name }) => ({
    ...given,
    details: {
      kind: 'Court',
      court: null,
      yearsSearched: null,
      ...given.details,
      namesSearched: [name],
    },
  }),

  describe: ({ court, yearsSearched, namesSearched }) => ({
    scope: [
      court,
      yearsSearched && (yearsSearched === 1 ? 'last year' : `last ${yearsSearched} years`),
      namesSearched.length > 0 && `searched as ${namesSearched.join(', ')}`,
    ].filter((part) => typeof part === 'string'),
  }),
};
