import { TOTP } from 'otpauth';
import { activateAccount } from '../../src/contract/accounts/auth/account.ts';
import * as people from '../../src/contract/catalog/vendors/people.ts';
import { createVendor } from '../../src/contract/catalog/vendors/vendors.ts';
import { createOrder } from '../../src/contract/orders/orders/orders.ts';
import { listAssignedOrders } from '../../src/contract/screening/outside-research/research.ts';
import { getWorkOrder } from '../../src/contract/screening/work-queue/work-queue.ts';
import { transmitProfile } from '../../src/contract/screening/workflow/actions.ts';
import { clientOf } from './client.ts';
import { newSsn, PASSWORD } from './given.ts';
import { route } from './routes.ts';
import { browserOf } from './sign-in.ts';
import { unique } from './unique.ts';

export const mailTo = ({ mail }: Portal, email: string) => mail.filter(({ to }) => to === email);

/** Goes through the password and the code, and sets up an app when the portal asks for one. */
export async function signInWithCode(portal: Portal, email: string, known?: string) {
  const browser = browserOf(portal);
  const address = await browser.begin();
  const progress = (await browser.visit('POST', address, { email, password: PASSWORD })).json();
  const secret: string = progress.secret ?? known;
  if (!progress.step) throw Object.assign(new Error(progress.title), progress);
  // No code works twice.
  portal.clock.advance({ seconds: 31 });
  const passCode = new TOTP({ secret }).generate({ timestamp: Date.parse(portal.clock.now()) });
  const { continueAt } = (await browser.visit('POST', `${address}/code`, { passCode })).json();
  const { location } = (await browser.visit('GET', continueAt)).headers;
  const tokens = (await browser.redeem(new URL(location!).searchParams.get('code')!)).json();
  return { ...clientOf(portal, tokens.access_token), step: progress.step, secret };
}

/** A person whom staff invited, who chose a password and is signed in with a second factor. */
export async function invitedPerson(
  portal: Portal,
  staff: Client,
  vendorId: number,
  email = `${unique()}@example.com`,
) {
  const lastName = unique();
  const { id } = await staff.call(people.inviteSupplierPerson, {
    params: { id: vendorId },
    body: { firstName: 'Dale', lastName, email },
  });
  await portal.runJobs();
  const activationToken = /activationToken=(\S+)/.exec(mailTo(portal, email).at(-1)!.text)![1]!;
  await clientOf(portal).call(activateAccount, { body: { activationToken, password: PASSWORD } });
  return { id, email, lastName, ...(await signInWithCode(portal, email)) };
}

/** An outside researcher with one person, who gets a state's county searches at $5.50. */
export async function researching(portal: Portal, given: Given, state = 'OH') {
  const [staff, customer] = [await given.staff(), await given.customer()];
  const vendor = await staff.call(createVendor, { body: { name: unique(), type: 'Researcher' } });
  await route(portal, 'COUNTY', [{ id: vendor.id, costCents: 550, days: 3 }], state);
  const runner = await invitedPerson(portal, staff, vendor.id);
  const admin = await given.admin(customer);
  const list = async () => (await runner.call(listAssignedOrders)).items;

  async function search(county = 'Franklin', applicant = {}) {
    const ssn = newSsn();
    const profile = await given.draft(customer, ['COUNTY'], {
      ssn,
      applicant: { jobPosition: 'Night auditor', jobLocation: { state: 'TX' }, ...applicant },
    });
    const { id: orderId, orderNumber } = await admin.call(createOrder, {
      body: {
        profileId: profile.id,
        serviceId: profile.services[0]!.id,
        fields: { state, county },
      },
    });
    await admin.call(transmitProfile, {
      params: { id: profile.id },
      body: { disclaimerAccepted: true },
    });
    await portal.runJobs();
    const assigned = (await list()).find((one) => one.orderNumber === orderNumber)!;
    const work = () => staff.call(getWorkOrder, { params: { id: orderId } });
    return { ...assigned, params: { id: assigned.id }, profile, orderId, ssn, work };
  }
  return { staff, customer, admin, vendor, runner, list, search };
}
