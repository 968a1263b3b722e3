import {
  listSupplyRoutes,
  type RouteInput,
  setRoute,
  type SupplyRoute,
} from '../../../contract/catalog/routing/routes.ts';
import type { CheckedRequest } from '../../../contract/platform/endpoint.ts';
import { toCents, toDollars } from '../../../contract/platform/fields.ts';
import { offsetOf, type Paged, paged } from '../../../contract/platform/paging.ts';
import type { Context } from '../../platform/context.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { found, invalidField } from '../../platform/problems.ts';
import {
  catalogItems,
  catalogToChange,
  isPlaceCalled,
  itemAmong,
  placeName,
  placeOfKey,
} from '../services/index.ts';
import { vendorChoices } from '../vendors/index.ts';
import { allRoutes, keyOfRoute, replaceRoutes, requirePlace, stepProblem } from './store.ts';

async function pageOfRoutes(
  { db }: Context,
  query: CheckedRequest<typeof listSupplyRoutes>['query'],
): Promise<Paged<SupplyRoute>> {
  const { 'Filter.ServiceIds': serviceIds, 'Filter.VendorIds': vendorIds } = query;
  const [services, vendors] = [await catalogItems(db), await vendorChoices(db)];
  const routes = (await allRoutes(db)).filter(
    ({ serviceId, jurisdiction, steps }) =>
      (serviceIds.length === 0 || serviceIds.includes(serviceId)) &&
      (vendorIds.length === 0 || steps.some(({ vendorId }) => vendorIds.includes(vendorId))) &&
      isPlaceCalled(jurisdiction, query['Filter.Keyword']),
  );
  const shown = routes.slice(offsetOf(query), offsetOf(query) + query.PageSize).map((route) => {
    const { serviceId, jurisdiction } = route;
    const { state, county } = placeOfKey(jurisdiction);
    const steps = route.steps.map(({ vendorId, costCents, days }) => {
      const { name, isActive } = found(
        vendors.find(({ id }) => id === vendorId),
        'Supplier',
      );
      const cost = costCents === null ? null : toDollars(costCents);
      return { vendorId, vendorName: name, isActive, cost, days };
    });
    return {
      id: keyOfRoute(route),
      serviceId,
      serviceName: itemAmong(services, serviceId).name,
      state: state || null,
      county,
      place: jurisdiction ? placeName(jurisdiction) : null,
      steps,
    };
  });
  return paged(query, shown, routes.length);
}

export async function storeRoute(ctx: Context, input: RouteInput): Promise<void> {
  const { serviceId } = input;
  const service = (await catalogToChange(ctx)).find(({ id }) => id === serviceId);
  if (!service) throw invalidField('serviceId', 'Choose a service');
  const jurisdiction = requirePlace(service, input);
  const taken = await ctx.db
    .selectFrom('supplierRoutes')
    .select('rank')
    .where((route) => route.and({ serviceId, jurisdiction }))
    .executeTakeFirst();
  if (input.isNew && taken)
    throw invalidField(
      (input.county && 'county') || (input.state && 'state') || 'serviceId',
      'This place has a route already. Edit that one instead',
    );
  const vendors = await vendorChoices(ctx.db);
  const steps = input.steps.map(({ vendorId, cost, days }, place) => {
    const vendor = vendors.find(({ id }) => id === vendorId);
    const problem = vendor
      ? stepProblem(service, vendor, input.steps.slice(0, place))
      : 'Choose a supplier';
    if (problem) throw invalidField(`steps.${place}.vendorId`, problem);
    return { vendorId, costCents: cost === null ? null : toCents(cost), days };
  });
  await replaceRoutes(ctx, [{ serviceId, jurisdiction, steps }]);
}

export const routes: Route[] = [
  handle(listSupplyRoutes, (ctx, { query }) => pageOfRoutes(ctx, query)),

  handle(setRoute, (ctx, { body }) => storeRoute(ctx, body)),
];
