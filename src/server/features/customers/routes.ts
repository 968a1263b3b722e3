import { listAllCustomers, listDisclaimers } from '../../../contract/customers.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { certificationFor } from './certification.ts';
import { listReachableCustomers, requireCustomer } from './queries.ts';

export const routes: Route[] = [
  handle(listAllCustomers, async ({ db }) => ({ items: await listReachableCustomers(db) })),

  handle(listDisclaimers, async ({ db }, { query }) => ({
    items: certificationFor(await requireCustomer(db, query.customerId), query.recheck),
  })),
];
