import { isDeepStrictEqual } from 'node:util';
import {
  exportRoutes,
  importRoutes,
  ROUTE_LIMITS,
  type RouteImport,
} from '../../../contract/catalog/routing/routes.ts';
import type { CatalogItem } from '../../../contract/catalog/services/catalog-editing.ts';
import { formatMoney, toCents, toDollars } from '../../../contract/platform/fields.ts';
import { findState } from '../../../contract/platform/states.ts';
import type { Context } from '../../platform/context.ts';
import { sortKey } from '../../platform/fold.ts';
import { handleInSteps, type Route } from '../../platform/http/route.ts';
import { invalidField, reasonsOf, Refusal } from '../../platform/problems.ts';
import { renderXlsx } from '../../platform/rendering/render.ts';
import type { Sheet, SheetColumn } from '../../platform/rendering/sheet.ts';
import {
  centsIn,
  type Layout,
  OVERLONG_ROW,
  readUpload,
  requireOneSheet,
  type Table,
} from '../../platform/spreadsheets/index.ts';
import { catalogItems, catalogToChange, itemAmong, placeOfKey } from '../services/index.ts';
import { type VendorChoice, vendorChoices } from '../vendors/index.ts';
import type { RouteStep } from './routes-of.ts';
import {
  allRoutes,
  keyOfRoute,
  type PlacedRoute,
  replaceRoutes,
  requirePlace,
  stepProblem,
} from './store.ts';

// Routes as a sheet: one row for each supplier of a place.

const COLUMNS = {
  service: {
    title: 'Service',
    synonyms: 'service number, service name, search, search type, product',
  },
  state: { title: 'State', synonyms: 'st, state code' },
  county: { title: 'County', synonyms: 'county name, parish, county parish, jurisdiction' },
  rank: { title: 'Preference', synonyms: 'rank, priority, order, choice', kind: 'amount' },
  supplier: { title: 'Supplier', synonyms: 'supplier name, vendor, vendor name, researcher' },
  cost: { title: 'Cost', synonyms: 'cost usd, our cost, price, rate', kind: 'amount' },
  days: {
    title: 'Days',
    synonyms: 'business days, expected days, turnaround, turnaround days, turn time, tat',
    kind: 'amount',
  },
} as const satisfies Layout['columns'];
type Field = keyof typeof COLUMNS;

const LAYOUT: Layout<Field> = {
  columns: COLUMNS,
  // A file whose place or cost column went unrecognized would replace routes that it did not mean.
  required: ['service', 'state', 'county', 'supplier', 'cost'],
  maxRows: ROUTE_LIMITS.rows,
  rowsAre: 'routes',
};

const ERRORS_SHOWN = 100;

async function routeSheet({ db }: Context): Promise<Sheet> {
  const services = await catalogItems(db);
  const names = new Map((await vendorChoices(db)).map(({ id, name }) => [id, name]));
  const types: Partial<Record<string, SheetColumn['type']>> = {
    rank: 'number',
    cost: 'money',
    days: 'number',
  };
  return {
    name: 'Routes',
    columns: Object.entries(COLUMNS).map(([field, { title }]) => ({ title, type: types[field] })),
    rows: (await allRoutes(db)).flatMap(({ serviceId, jurisdiction, steps }) => {
      const { state, county } = placeOfKey(jurisdiction);
      return steps.map(({ vendorId, costCents, days }, place) => [
        itemAmong(services, serviceId).serviceNumber,
        state || null,
        county,
        place + 1,
        names.get(vendorId) ?? null,
        costCents === null ? null : toDollars(costCents),
        days,
      ]);
    }),
  };
}

const refuse = (message: string): never => {
  throw invalidField('file', message);
};

function wholeNumber(text: string | null, title: string, most: number): number | null {
  if (text === null) return null;
  const number = Number(/^(\d+)([.,]0+)?( ?(business )?days?)?$/i.exec(text)?.[1]);
  return number <= most ? number : refuse(`${title} must be a whole number up to ${most}`);
}

/** An exact spelling comes first, since two names can differ only in their punctuation. */
function finder<Item>(
  items: readonly Item[],
  namesOf: (item: Item) => string[],
  what: string,
): (text: string) => Item {
  const byKey = new Map<string, Item[]>();
  for (const item of items)
    for (const key of new Set(namesOf(item).map(sortKey)))
      byKey.set(key, [...(byKey.get(key) ?? []), item]);
  return (text) => {
    const alike = byKey.get(sortKey(text)) ?? [];
    const exact = alike.find((item) => namesOf(item).includes(text));
    return (
      exact ??
      (alike.length === 1 ? alike[0] : undefined) ??
      refuse(`No one ${what} is called “${text}”`)
    );
  };
}

interface Line {
  readonly row: number;
  readonly service: CatalogItem;
  readonly jurisdiction: string;
  readonly rank: number;
  /** Null for a row that removes its route. */
  readonly vendor: VendorChoice | null;
  readonly costCents: number | null;
  readonly days: number | null;
}

function lineReader(
  services: readonly CatalogItem[],
  vendors: readonly VendorChoice[],
): (row: Table<Field>['rows'][number]) => Line {
  const serviceCalled = finder(
    services,
    ({ serviceNumber, name }) => [serviceNumber, name],
    'service',
  );
  const vendorCalled = finder(vendors, ({ name }) => [name], 'supplier');
  return ({ row, values }) => {
    const service = serviceCalled(values.service ?? refuse('The service is missing'));
    const state =
      values.state && (findState(values.state)?.code ?? refuse(`“${values.state}” is not a state`));
    const costCents = values.cost === null ? null : centsIn(values.cost);
    if (
      costCents === undefined ||
      (costCents ?? 0) < 0 ||
      (costCents ?? 0) > toCents(ROUTE_LIMITS.dollars)
    )
      return refuse(
        `The cost “${values.cost}” is not an amount from 0 to ${formatMoney(ROUTE_LIMITS.dollars)}`,
      );
    if (!values.supplier && (values.cost ?? values.days))
      refuse('The supplier is missing. To remove the route, leave its cost and days empty too');
    return {
      row,
      service,
      jurisdiction: requirePlace(service, { state, county: values.county }),
      rank: wholeNumber(values.rank, 'Preference', 99) ?? 100,
      vendor: values.supplier ? vendorCalled(values.supplier) : null,
      costCents,
      days: wholeNumber(values.days, 'Days', ROUTE_LIMITS.days),
    };
  };
}

async function importTable(
  ctx: Context,
  table: Table<Field>,
  isPreview: boolean,
): Promise<RouteImport> {
  const read = lineReader(await catalogToChange(ctx), await vendorChoices(ctx.db));
  const errors = table.overlongRows.map((row) => ({ row, message: OVERLONG_ROW }));
  const overlong = new Set(table.overlongRows);
  const lines: Line[] = [];
  for (const row of table.rows.filter((one) => !overlong.has(one.row))) {
    try {
      lines.push(read(row));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      errors.push({ row: row.row, message: reasonsOf(error).join('. ') });
    }
  }

  const stored = new Map(
    (await allRoutes(ctx.db)).map((route) => [keyOfRoute(route), route.steps]),
  );
  const wanted = new Map<string, PlacedRoute & { steps: RouteStep[] }>();
  for (const { row, service, jurisdiction, vendor, costCents, days } of lines.toSorted(
    (a, b) => a.rank - b.rank,
  )) {
    const place = { serviceId: service.id, jurisdiction };
    const route = wanted.get(keyOfRoute(place)) ?? { ...place, steps: [] };
    wanted.set(keyOfRoute(place), route);
    const message = vendor && stepProblem(service, vendor, route.steps);
    if (message) errors.push({ row, message });
    else if (vendor) {
      // A price list says nothing of days, and must not erase them.
      const kept = stored.get(keyOfRoute(place))?.find(({ vendorId }) => vendorId === vendor.id);
      const hasDays = table.fields.includes('days');
      route.steps.push({
        vendorId: vendor.id,
        costCents,
        days: hasDays ? days : (kept?.days ?? null),
      });
    }
  }

  const changes = [...wanted.values()].filter(
    (route) => !isDeepStrictEqual(route.steps, stored.get(keyOfRoute(route)) ?? []),
  );
  const isSaved = !isPreview && errors.length === 0;
  if (isSaved) await replaceRoutes(ctx, changes);
  const added = changes.filter((route) => !stored.has(keyOfRoute(route))).length;
  const removed = changes.filter(({ steps }) => steps.length === 0).length;
  return {
    isSaved,
    added,
    removed,
    changed: changes.length - added - removed,
    unchanged: wanted.size - changes.length,
    unread: table.ignoredColumns,
    errorCount: errors.length,
    errors: errors.toSorted((a, b) => a.row - b.row).slice(0, ERRORS_SHOWN),
  };
}

export const sheetRoutes: Route[] = [
  handleInSteps(exportRoutes, async (caller) =>
    renderXlsx([await caller.transaction(routeSheet)], 'routes'),
  ),

  handleInSteps(importRoutes, async (caller, { file, body }) => {
    const table = await readUpload(LAYOUT, file.bytes);
    requireOneSheet(table.ignoredSheets);
    return caller.transaction((ctx) => importTable(ctx, table, body.isPreview));
  }),
];
