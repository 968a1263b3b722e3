import * as calls from '../../../src/contract/compliance/standing-links/standing-links.ts';
import type { Customer } from '../../../src/server/accounts/customers/index.ts';
import type { Given } from '../../support/given.ts';
import type { Portal } from '../../support/portal.ts';
import { positionWithPackage, applyThrough } from '../../support/standing-links.ts';
import { filtered, hidden } from './case.ts';

const toCreate = async (given: Given, customer: Customer) => ({
  body: { positionId: (await positionWithPackage(given, customer)).id, cap: 500 },
});

const linkOf = async (given: Given, customer: Customer) =>
  (await given.admin(customer)).call(calls.createStandingLink, await toCreate(given, customer));

const ofLink = async (given: Given, customer: Customer) => ({
  params: { id: (await linkOf(given, customer)).id },
});

async function ofRequest(given: Given, customer: Customer, portal: Portal) {
  await applyThrough(portal, await linkOf(given, customer));
  const { items } = await (await given.admin(customer)).call(calls.listLinkRequests, { query: {} });
  return { params: { id: items[0]!.id } };
}

export const cases = [
  hidden(calls.createStandingLink, toCreate),
  hidden(calls.changeStandingLink, async (given, customer) => ({
    ...(await ofLink(given, customer)),
    body: { cap: 900 },
  })),
  hidden(calls.setStandingLinkStatus, async (given, customer) => ({
    ...(await ofLink(given, customer)),
    body: { status: 'Paused' },
  })),
  hidden(calls.replaceStandingLink, ofLink),
  hidden(calls.approveLinkRequest, async (given, customer, portal) => ({
    ...(await ofRequest(given, customer, portal)),
    body: {},
  })),
  hidden(calls.declineLinkRequest, ofRequest),
  filtered(calls.listStandingLinks, async (given, customer) => {
    await linkOf(given, customer);
    return { query: { 'Filter.CustomerIds': [customer.id] } };
  }),
  filtered(calls.listLinkRequests, async (given, customer, portal) => {
    await ofRequest(given, customer, portal);
    return { query: { 'Filter.CustomerIds': [customer.id] } };
  }),
];
