import { listAllCustomers, listDisclaimers } from '../../../contract/customers.ts';
import { createFolder, listCustomProfileStatuses, listFolders } from '../../../contract/folders.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { certificationFor } from './certification.ts';
import { insertFolder, labelsOf } from './labels.ts';
import { listReachableCustomers, requireCustomer } from './queries.ts';

export const routes: Route[] = [
  handle(listAllCustomers, async ({ db }) => ({ items: await listReachableCustomers(db) })),

  handle(listDisclaimers, async ({ db }, { query }) => ({
    items: certificationFor(await requireCustomer(db, query.customerId), query.recheck),
  })),

  handle(listFolders, async (ctx, { query }) => ({
    items: await labelsOf(ctx, 'folders', query.customerIds),
  })),

  handle(createFolder, async (ctx, { body }) => {
    const customer = await requireCustomer(ctx.db, body.customerId);
    return insertFolder(ctx, customer.id, body.name);
  }),

  handle(listCustomProfileStatuses, async (ctx, { query }) => ({
    items: await labelsOf(ctx, 'customProfileStatuses', query.customerIds),
  })),
];
