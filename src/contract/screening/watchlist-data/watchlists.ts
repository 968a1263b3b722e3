import * as z from 'zod';
import { ListId, PublishedListId } from '../../catalog/services/catalog.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Day, Id, Instant, orNull } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';

export const LISTS_PATH = '/gateway-api/v1/operations/lists';

export const OFAC_FOLDER =
  'https://sanctionslistservice.ofac.treas.gov/api/PublicationPreview/exports';
export const LEIE_FILE = 'https://oig.hhs.gov/exclusions/downloadables/UPDATED.csv';

export const CSL_FILE =
  'https://data.trade.gov/downloadable_consolidated_screening_list/v1/consolidated.csv';
export const SAM_SERVICE = 'https://sam.gov/api/prod/fileextractservices/v1/api';
export const UN_FILE = 'https://scsanctions.un.org/resources/xml/en/consolidated.xml';

/** The entries, aliases, addresses and long remarks of each of OFAC's lists. */
export const OFAC_FILES = {
  ofac: ['sdn.csv', 'alt.csv', 'add.csv', 'sdn_comments.csv'],
  'ofac-non-sdn': ['CONS_PRIM.CSV', 'CONS_ALT.CSV', 'CONS_ADD.CSV', 'CONS_COMMENTS.CSV'],
} as const;

/** The standard catalog has a service for each of these. Any other list is unused until it is loaded. */
export const STANDARD_LISTS: readonly ListId[] = ['ofac', 'leie'];

/** An upload or a download. */
export const MAX_LIST_BYTES = 40 * 1024 * 1024;
export const MAX_UNZIPPED_BYTES = 160 * 1024 * 1024;

/** A stale list has gone too long without being confirmed as the newest. Only a current one is used. */
export const ListState = z.enum(['Missing', 'Stale', 'Current']);
export type ListState = z.infer<typeof ListState>;

export const EditionSource = z.enum(['Publisher', 'Upload', 'Command', 'Sample']);
export type EditionSource = z.infer<typeof EditionSource>;

export const Edition = z.object({
  id: Id,
  publishedOn: z
    .string()
    .meta({ description: "The publisher's date, or else the day of the download" }),
  hash: z.string().meta({ description: 'SHA-256 of the files' }),
  entries: z.int(),
  parts: z.array(z.string()).meta({ description: 'The lists within it, if it gathers several' }),
  source: EditionSource,
  loadedAt: Instant,
});
export type Edition = z.infer<typeof Edition>;

const Watchlist = z.object({
  id: ListId,
  name: z.string(),
  publisher: z.string(),
  /** The service that searches it. Only a standard list has one before its first load. */
  serviceNumber: z.string().nullable(),
  state: ListState,
  /** The one in use comes first. */
  editions: z.array(Edition),
  usableThrough: z.string().nullable(),
  updates: z.enum(['Scheduled', 'NotStarted', 'Off']),
  failedAt: Instant.nullable(),
  failure: z.string().nullable().meta({ description: 'Why the last fetch failed, if it did' }),
});
export type Watchlist = z.infer<typeof Watchlist>;

export const listWatchlists = endpoint({
  method: 'GET',
  path: LISTS_PATH,
  summary: 'The sanctions and exclusion lists, each with its latest editions',
  access: { roles: ['BusinessOwner'] },
  response: listOf(Watchlist),
});

export const LOADING = {
  method: 'POST',
  access: 'Operations.Configure',
  params: z.object({ id: ListId }),
  response: z.object({ edition: Edition, isNew: z.boolean() }),
} as const;

export const UPLOAD_FIELDS = {
  publishedOn: orNull(Day).meta({
    description: "The day on which the files were downloaded. Only the UN's file can do without",
  }),
  allowSmaller: z.boolean().default(false),
  allowOlder: z.boolean().default(false),
};

export const uploadWatchlist = endpoint({
  ...LOADING,
  path: `${LISTS_PATH}/{id}/upload`,
  summary:
    "Replace a list with the publisher's file, or a zip of its files. A refusal changes nothing",
  upload: { maxBytes: MAX_LIST_BYTES },
  body: z.object(UPLOAD_FIELDS),
});

export const fetchWatchlist = endpoint({
  ...LOADING,
  path: `${LISTS_PATH}/{id}/fetch`,
  params: z.object({ id: PublishedListId }),
  summary: 'Load a list from its publisher now, and from then on by the schedule',
});
