import { readFileSync } from 'node:fs';
import { listContacts } from '../../../src/contract/accounts/customers/contacts.ts';
import { listUsers } from '../../../src/contract/accounts/users/users.ts';
import { listReports } from '../../../src/contract/activity/analytics/reports.ts';
import { listInvoices } from '../../../src/contract/billing/invoices/invoices.ts';
import { listCatalog } from '../../../src/contract/catalog/services/catalog-editing.ts';
import { listDisputes } from '../../../src/contract/compliance/disputes/disputes.ts';
import { listFileRequests } from '../../../src/contract/compliance/file-requests/file-requests.ts';
import { listRightsRequests } from '../../../src/contract/compliance/rights-requests/rights-requests.ts';
import { listConnections } from '../../../src/contract/integrations/connections/connections.ts';
import { listWebhooks } from '../../../src/contract/integrations/webhooks/webhooks.ts';
import { uploadDocument } from '../../../src/contract/orders/documents/documents.ts';
import { listHistory } from '../../../src/contract/orders/legacy-reports/legacy-reports.ts';
import { addServices, createOrder } from '../../../src/contract/orders/orders/orders.ts';
import type { Endpoint } from '../../../src/contract/platform/endpoint.ts';
import { createProfile } from '../../../src/contract/profiles/profiles/create.ts';
import { listProfiles } from '../../../src/contract/profiles/search/list.ts';
import { listMedicalReviews } from '../../../src/contract/screening/medical-review/medical-reviews.ts';
import { listPolicies } from '../../../src/contract/screening/policies/policies.ts';
import { listSupplierBills } from '../../../src/contract/screening/supplier-bills/bills.ts';
import { listListReviews } from '../../../src/contract/screening/watchlist-checks/list-reviews.ts';
import { listQueue } from '../../../src/contract/screening/work-queue/work-queue.ts';
import { unique } from '../../support/unique.ts';
import { apiOf } from './api.ts';

/** Every route that the build found, as its pattern, and whether it needs a sign-in. */
export function listRoutes() {
  const tree = readFileSync('src/web/route-tree.gen.ts', 'utf8');
  const [byAddress] = /interface FileRoutesByTo \{[^}]+/.exec(tree)!;
  return [...byAddress.matchAll(/'(.+)': typeof (\w+)/g)]
    .map(([, pattern, route]) => ({ pattern: pattern!, isPublic: route!.startsWith('Public') }))
    .toSorted((one, other) => one.pattern.localeCompare(other.pattern));
}

type Api = ReturnType<typeof apiOf>;

/** A draft of the tour's own, since edit screens lock their profile. */
async function draftOf({ call, customerId }: Api) {
  const applicant = { firstName: 'Dana', lastName: unique(), birthDate: '1988-04-02' };
  const { id: profileId } = await call(createProfile, { body: { customerId, applicant } });
  const services = { params: { profileId }, body: { serviceNumbers: ['DRIVING'] } };
  const serviceId = (await call(addServices, services)).items[0].id;
  const fields = { state: 'CA', licenseNumber: 'A1234567' };
  const order = await call(createOrder, { body: { profileId, serviceId, fields } });
  const body = new FormData();
  body.append('description', 'Offer letter');
  body.append('file', new File(['Dear Dana'], 'offer.txt'));
  const document = await call(uploadDocument, { params: { id: profileId }, body });
  return { profileId, serviceId, orderId: order.id, documentId: document.id };
}

/** Gives the function that fills in a pattern with records that the demo's first customer has. */
export async function addressesIn(demo: Parameters<typeof apiOf>[0]) {
  const [owner, admin] = [apiOf(demo, 'owner'), apiOf(demo, 'admin')];
  const first = async ({ call }: Api, list: Endpoint, address = {}) =>
    (await call(list, address)).items[0];
  const { customerId } = admin;
  const draft = await draftOf(admin);
  const flagged = { 'Filter.Status': ['Completed'], 'Filter.Flags': ['flagged'] };
  const decided = await first(admin, listProfiles, { query: flagged });
  const contact = await first(admin, listContacts, { params: { id: customerId } });

  // By the word before the parameter.
  const values: Record<string, unknown> = {
    'annual-contact-update': customerId,
    bills: (await first(owner, listSupplierBills)).id,
    catalogue: (await first(owner, listCatalog)).id,
    connections: (await first(admin, listConnections)).id,
    contacts: contact.contactNumber,
    customers: customerId,
    disputes: (await first(owner, listDisputes)).id,
    documents: draft.documentId,
    'file-requests': (await first(owner, listFileRequests)).id,
    flow: 'forgot-password',
    historical: (await first(admin, listHistory)).id,
    invoices: (await first(admin, listInvoices)).id,
    lists: (await first(owner, listListReviews)).id,
    'medical-review': (await first(owner, listMedicalReviews)).id,
    policies: (await first(admin, listPolicies)).id,
    profiles: draft.profileId,
    queue: (await first(owner, listQueue)).id,
    reports: (await first(admin, listReports)).id,
    research: 1,
    'rights-requests': (await first(owner, listRightsRequests)).id,
    services: draft.serviceId,
    users: (await first(admin, listUsers)).id,
    webhooks: (await first(admin, listWebhooks)).id,
  };
  return (pattern: string) => {
    const isAfterResults = /(profileId|adverse-action|assessment)$/.test(pattern);
    const address = pattern.replaceAll(/([\w-]+)\/\$\w+/g, (_, word) => {
      if (!(word in values)) throw new Error(`Give the tour a record for ${pattern}`);
      return `${word}/${word === 'profiles' && isAfterResults ? decided.id : values[word]}`;
    });
    return address.endsWith('edit-order') ? `${address}?orderId=${draft.orderId}` : address;
  };
}
