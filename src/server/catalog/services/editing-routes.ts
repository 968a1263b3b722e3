import {
  createCatalogItem,
  getCatalogItem,
  listCatalog,
  listCustomerTerms,
  restoreCatalogItem,
  retireCatalogItem,
  setCustomerTerms,
  updateCatalogItem,
} from '../../../contract/catalog/services/catalog-editing.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { vendorChoices } from '../vendors/index.ts';
import { createItem, setActive, updateItem } from './edit-items.ts';
import { catalogItems, requireItem } from './items.ts';
import { setTerms, termsFor } from './terms.ts';

export const editingRoutes: Route[] = [
  handle(listCatalog, async ({ db }) => ({
    items: await catalogItems(db),
    vendors: (await vendorChoices(db)).map(({ name }) => name),
  })),
  handle(getCatalogItem, ({ db }, { params }) => requireItem(db, params.id)),
  handle(createCatalogItem, (ctx, { body }) => createItem(ctx, body)),
  handle(updateCatalogItem, (ctx, { params, body }) => updateItem(ctx, params.id, body)),
  handle(retireCatalogItem, (ctx, { params }) => setActive(ctx, params.id, false)),
  handle(restoreCatalogItem, (ctx, { params }) => setActive(ctx, params.id, true)),
  handle(listCustomerTerms, async ({ db }, { params }) => ({
    items: await termsFor(db, params.id),
  })),
  handle(setCustomerTerms, (ctx, { params: { id, customerId }, body }) =>
    setTerms(ctx, { serviceId: id, customerId }, body),
  ),
];
