import * as z from 'zod';
import { StateListId } from '../../catalog/services/catalog.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { line, orNull } from '../../platform/fields.ts';
import { LISTS_PATH, LOADING, MAX_LIST_BYTES, UPLOAD_FIELDS } from './watchlists.ts';

const Title = orNull(line(200));

/** The title of the column that holds each detail. States share no format, so each has its own. */
const Columns = z.object({
  lastName: Title,
  firstName: Title,
  middleName: Title,
  businessName: Title,
  name: Title.meta({ description: 'A whole name, of a person or a business' }),
  aliases: Title,
  birthDate: Title,
  npi: Title,
  license: Title,
  providerType: Title,
  address: Title,
  city: Title,
  state: Title,
  excludedOn: Title,
  reinstatedOn: Title,
  endsOn: Title,
  status: Title,
});

export const ListColumn = Columns.keyof();
export type ListColumn = z.infer<typeof ListColumn>;

export const NAME_COLUMNS = ['lastName', 'businessName', 'name'] as const;

export const ListMapping = Columns.extend({
  skippedSheets: z.array(line(200)).max(50).default([]),
});
export type ListMapping = z.infer<typeof ListMapping>;

const StateFile = z.object({
  sheets: z.array(z.object({ name: z.string().nullable(), rows: z.int() })),
  columns: z.array(z.object({ title: z.string(), examples: z.array(z.string()) })),
  mapping: ListMapping,
  isRemembered: z.boolean().meta({ description: "Whether the state's last mapping fits the file" }),
});
export type StateFile = z.infer<typeof StateFile>;

const STATE_UPLOAD = {
  method: 'POST',
  access: 'Operations.Configure',
  params: z.object({ id: StateListId }),
  upload: { maxBytes: MAX_LIST_BYTES },
} as const;

export const inspectStateList = endpoint({
  ...STATE_UPLOAD,
  path: `${LISTS_PATH}/{id}/inspect`,
  summary: "The columns of a state's Medicaid list, and a mapping for them. Nothing is stored",
  response: StateFile,
});

export const uploadStateList = endpoint({
  ...STATE_UPLOAD,
  path: `${LISTS_PATH}/{id}/upload-mapped`,
  summary: "Replace a state's Medicaid list, and remember the mapping for later uploads",
  body: ListMapping.extend(UPLOAD_FIELDS)
    .refine((mapping) => NAME_COLUMNS.some((column) => mapping[column]), {
      path: ['lastName'],
      error: 'Choose the columns that hold the names',
    })
    .refine(({ lastName, firstName }) => !firstName || lastName, {
      path: ['lastName'],
      error: 'A first name needs a last name',
    })
    .refine(({ lastName, firstName }) => !lastName || firstName, {
      path: ['firstName'],
      error: 'Choose the first name too. For names in one column, use Whole name',
    }),
  response: LOADING.response,
});
