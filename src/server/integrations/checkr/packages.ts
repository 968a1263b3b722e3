import { type CheckrSettings, slugOf } from '../../../contract/integrations/checkr/definition.ts';
import { ListQuery } from '../../../contract/integrations/checkr/requests.ts';
import { listServices, type Service } from '../../../contract/catalog/services/catalog.ts';
import { toCents } from '../../../contract/platform/fields.ts';
import { catalogFor } from '../../catalog/services/index.ts';
import type { UserContext } from '../../platform/context.ts';
import type { ForeignRoute } from '../../platform/http/foreign-api.ts';
import { found, invalidField } from '../../platform/problems.ts';
import { serve } from '../connections/index.ts';
import { type Checkr, envelopeOfAll, type Head, headOf } from './objects.ts';
import { screeningTypeOf } from './screenings.ts';

async function packagesOf(ctx: UserContext, customerId: number): Promise<Service[]> {
  const { items } = await ctx.call(listServices, { query: { customerId } });
  return items.filter(({ type, subject }) => type === 'Package' && subject !== 'Business');
}

export async function requirePackage(
  ctx: UserContext,
  { customerId, settings }: Checkr,
  slug: string,
): Promise<Service> {
  const offer = (await packagesOf(ctx, customerId)).find(
    ({ serviceNumber }) => slugOf(settings, serviceNumber) === slug,
  );
  if (!offer) throw invalidField('package', 'No package on offer has this slug');
  return offer;
}

export async function requireDistinctSlugs(
  ctx: UserContext,
  customerId: number,
  settings: CheckrSettings,
): Promise<void> {
  const offered = [...(await catalogFor(ctx.db, customerId)).values()].filter(
    ({ type }) => type === 'Package',
  );
  const slugs = offered.map(({ serviceNumber }) => slugOf(settings, serviceNumber));
  const repeated = slugs.find((slug, place) => slugs.indexOf(slug) < place);
  if (repeated)
    throw invalidField('settings.slugs', `Two packages would have the slug ${repeated}`);
}

async function presentPackages(
  ctx: UserContext,
  { customerId, settings }: Checkr,
): Promise<Head[]> {
  const catalog = [...(await catalogFor(ctx.db, customerId)).values()];
  return (await packagesOf(ctx, customerId)).map(({ id, name, serviceNumber, cost, services }) => ({
    ...headOf('package', id),
    name,
    slug: slugOf(settings, serviceNumber),
    price: toCents(cost),
    apply_url: null,
    created_at: null,
    deleted_at: null,
    screenings: catalog
      .filter((offer) => services.some((part) => part.serviceNumber === offer.serviceNumber))
      .map((offer) => ({
        type: screeningTypeOf(offer) ?? 'other',
        subtype: null,
        name: offer.name,
      })),
  }));
}

export const packageRoutes: ForeignRoute[] = [
  serve(
    'Checkr',
    { method: 'GET', path: '/packages', access: 'Profiles.View', query: ListQuery },
    async (ctx, { connection, query }) =>
      envelopeOfAll(ctx, '/packages', query, await presentPackages(ctx, connection)),
  ),
  serve(
    'Checkr',
    { method: 'GET', path: '/packages/{id}', access: 'Profiles.View' },
    async (ctx, { connection, params }) =>
      found(
        (await presentPackages(ctx, connection)).find(({ id }) => id === params.id),
        'Package',
      ),
  ),
];
