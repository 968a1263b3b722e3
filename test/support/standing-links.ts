import { listServices } from '../../src/contract/catalog/services/catalog.ts';
import {
  confirmLinkRequest,
  openStandingLink,
  sendLinkCode,
} from '../../src/contract/compliance/standing-links/public-calls.ts';
import * as calls from '../../src/contract/compliance/standing-links/standing-links.ts';
import { addPosition } from '../../src/contract/profiles/positions/positions.ts';
import type { Customer } from '../../src/server/accounts/customers/index.ts';
import { visitorAt } from './applicants.ts';
import { clientOf } from './client.ts';
import { type Given, unique } from './given.ts';
import { lettersTo } from './letters.ts';
import type { Portal } from './portal.ts';

export const tokenOf = ({ url }: calls.StandingLink) => url!.split('#start.')[1]!;

export const positionWithPackage = async (given: Given, customer: Customer) =>
  (await given.admin(customer)).call(addPosition, {
    body: { customerId: customer.id, name: `Nurse ${unique()}`, packageNumber: 'PKG-STANDARD' },
  });

/** Fills in a link's form, and reads the code in the mail. */
export async function askThrough(portal: Portal, link: calls.StandingLink, person = {}) {
  const { call } = clientOf(portal);
  const token = tokenOf(link);
  const body = {
    firstName: 'Ana',
    lastName: 'Peña',
    emailAddress: `${unique()}@example.com`,
    ...person,
  };
  const { ticket } = await call(sendLinkCode, { body: { ...body, token } });
  const mails = await lettersTo(portal, body.emailAddress);
  const code = mails.map(({ text }) => /^\d{6}/.exec(text)?.[0]).findLast(Boolean)!;
  const confirm = (change = {}) =>
    call(confirmLinkRequest, { body: { token, ticket, code, ...change } });
  return { ...body, code, confirm };
}

export async function applyThrough(portal: Portal, link: calls.StandingLink, person = {}) {
  const asked = await askThrough(portal, link, person);
  const { outcome } = await asked.confirm();
  await portal.runJobs();
  return { ...asked, outcome };
}

export const AUTOMATIC = { needsApproval: false, startAtOnce: true };

/** A recruiter's link, whose cap has room for `places` packages. */
export async function linkToTry(
  given: Given,
  portal: Portal,
  { places = 10, ...terms }: Record<string, unknown> & { places?: number } = {},
) {
  const customer = await given.customer();
  const [admin, recruiter] = [await given.admin(customer), await given.user(customer)];
  const position = await positionWithPackage(given, customer);
  const { items } = await admin.call(listServices, { query: { customerId: customer.id } });
  const price = items.find(({ serviceNumber }) => serviceNumber === 'PKG-STANDARD')!.cost;
  const link = await recruiter.call(calls.createStandingLink, {
    body: { positionId: position.id, cap: price * places, ...terms },
  });
  const requests = async (isAnswered = false) =>
    (await admin.call(calls.listLinkRequests, { query: { 'Filter.IsAnswered': isAnswered } }))
      .items;
  return {
    customer,
    admin,
    recruiter,
    position,
    price,
    link,
    requests,
    params: { id: link.id },
    current: async () => (await admin.call(calls.listStandingLinks, { query: {} })).items[0]!,
    profiles: () =>
      portal.db
        .selectFrom('profiles')
        .selectAll()
        .where('customerId', '=', customer.id)
        .orderBy('id')
        .execute(),
    open: (token = tokenOf(link)) => clientOf(portal).call(openStandingLink, { body: { token } }),
    subjects: async (to: string) => (await lettersTo(portal, to)).map(({ subject }) => subject),
  };
}

export async function consentAs(portal: Portal, emailAddress: string, more = {}) {
  const visitor = await visitorAt(portal, emailAddress);
  await visitor.fillIn({}, more);
  await visitor.sign();
}
