import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, Ids, line, orNull, UsState } from '../../platform/fields.ts';
import { pageOf, pageQuery } from '../../platform/paging.ts';

const PATH = '/gateway-api/v1/operations/routes';
const access = 'Operations.Configure';

export const ROUTE_LIMITS = { suppliers: 5, days: 60, dollars: 10_000, rows: 20_000 } as const;

export const RouteCost = z
  .number()
  .min(0)
  .max(ROUTE_LIMITS.dollars)
  .multipleOf(0.01, 'Enter dollars and cents');

export const RouteDays = z.int().min(0).max(ROUTE_LIMITS.days);

const Step = z.object({
  vendorId: Id,
  cost: orNull(RouteCost).meta({ description: 'US dollars for one search, without court fees' }),
  days: orNull(RouteDays).meta({
    description: "Business days until the next takes over. If null, the order's own date counts",
  }),
});

const SupplyRoute = z.object({
  id: z.string(),
  serviceId: Id,
  serviceName: z.string(),
  state: z.string().nullable(),
  county: z.string().nullable(),
  place: z.string().nullable().meta({ description: 'Null for the default route' }),
  steps: z
    .array(Step.extend({ vendorName: z.string(), isActive: z.boolean() }))
    .meta({ description: 'In order of preference' }),
});
export type SupplyRoute = z.infer<typeof SupplyRoute>;

const RouteInput = z.object({
  serviceId: Id,
  state: orNull(UsState),
  county: orNull(line(100)),
  steps: z
    .array(Step)
    .max(ROUTE_LIMITS.suppliers, `A place can have at most ${ROUTE_LIMITS.suppliers} suppliers`),
  isNew: z.boolean().default(false).meta({ description: 'Refuse it if the place has a route' }),
});
export type RouteInput = z.infer<typeof RouteInput>;

export const listSupplyRoutes = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'Which suppliers get each service, by place',
  access,
  query: z.object({
    ...pageQuery(),
    'Filter.ServiceIds': Ids.default([]),
    'Filter.VendorIds': Ids.default([]),
    'Filter.Keyword': z.string().trim().max(255).default(''),
  }),
  response: pageOf(SupplyRoute),
});

export const setRoute = endpoint({
  method: 'PUT',
  path: PATH,
  summary: 'Set the suppliers of a service in a county, a state or by default. None removes it',
  access,
  body: RouteInput,
});

export const exportRoutes = endpoint({
  method: 'GET',
  path: `${PATH}/sheet`,
  summary: 'Every route, as a workbook that can be changed and imported',
  access,
  download: true,
});

const RouteImport = z.object({
  isSaved: z.boolean(),
  added: z.int(),
  changed: z.int(),
  removed: z.int(),
  unchanged: z.int(),
  unread: z.array(z.string()).meta({ description: 'The columns whose titles are not known' }),
  errorCount: z.int(),
  errors: z
    .array(z.object({ row: z.int(), message: z.string() }))
    .meta({ description: 'The first 100' }),
});
export type RouteImport = z.infer<typeof RouteImport>;

export const importRoutes = endpoint({
  method: 'POST',
  path: `${PATH}/sheet`,
  summary: 'Replace the routes of the places in a sheet. With any error, nothing is saved',
  access,
  upload: { maxBytes: 5 * 1024 * 1024 },
  body: z.object({ isPreview: z.boolean().default(false) }),
  response: RouteImport,
});
