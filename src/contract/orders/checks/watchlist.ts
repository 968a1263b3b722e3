import * as z from 'zod';
import { formatDate } from '../../platform/dates.ts';
import { Day } from '../../platform/fields.ts';
import type { Check } from './check.ts';

export const WatchlistCheck = z.object({
  kind: z.literal('Watchlist'),
  listName: z.string().max(200),
  publishedOn: Day.meta({ description: 'The edition that was searched' }),
  sha256: z.string().max(64),
  parts: z
    .array(z.string().max(200))
    .max(50)
    .default([])
    .meta({ description: 'The lists within it, if it gathers several' }),
  isFromMonitoring: z.boolean().default(false),
});
export type WatchlistCheck = z.infer<typeof WatchlistCheck>;

export const watchlistCheck: Check<WatchlistCheck> = {
  gate: 'Records',

  describe: ({ listName, publishedOn, sha256, parts, isFromMonitoring }, style) => ({
    scope: [
      listName,
      `edition of ${formatDate(publishedOn, style)}`,
      isFromMonitoring ? 'found by monitoring' : 'every name',
    ],
    facts: [['List SHA-256', sha256]],
    tables:
      parts.length > 0
        ? [
            {
              title: 'Lists within it',
              columns: ['List searched'],
              rows: parts.map((part) => [part]),
            },
          ]
        : [],
    comparisons: [],
  }),
};
