import type { Page } from '@playwright/test';
import {
  getCustomerSettings,
  updateCustomerSettings,
} from '../../src/contract/accounts/customers/customer-admin.ts';
import * as users from '../../src/contract/accounts/users/users.ts';
import { addServices } from '../../src/contract/orders/orders/orders.ts';
import { transmitProfile } from '../../src/contract/screening/workflow/actions.ts';
import { createProfile } from '../../src/contract/profiles/profiles/create.ts';
import {
  addAddresses,
  correctIdentity,
  updateAddresses,
  updateJob,
  updateSettings,
} from '../../src/contract/profiles/profiles/edit.ts';
import { getProfile } from '../../src/contract/profiles/profiles/profile.ts';
import { unique } from '../support/unique.ts';
import { apiOf } from './support/api.ts';
import { expect, test } from './support/fixtures.ts';
import { whenSaved } from './support/saved.ts';

async function save(page: Page, place = 0, form = page.locator('body')) {
  const answer = whenSaved(page);
  await form.getByRole('button', { name: /^Save/ }).nth(place).click();
  await answer;
}

test("an open form does not undo a colleague's change to a user", async ({ signIn, demo }) => {
  const { call, customerId } = apiOf(demo, 'admin');
  const person = { firstName: 'Sam', lastName: unique(), email: `${unique()}@example.com` };
  const permissions = ['Profiles.View', 'Reports.View'];
  const { id } = await call(users.createUser, {
    body: { ...person, customerIds: [customerId], permissions },
  });
  const params = { id };
  const page = await signIn('owner', `/admin/users/${id}`);

  await page.getByLabel('Department').fill(' Payroll ');
  await call(users.updateUserProfile, { params, body: { ...person, ipRanges: ['10.0.0.0/8'] } });
  await save(page);
  await expect(page.getByLabel('Department')).toHaveValue('Payroll');
  await expect(page.getByLabel('IP address ranges')).toHaveValue('10.0.0.0/8');

  // This change comes between the form's read and its write.
  await page.getByLabel('Department').fill('Benefits');
  let isFirst = true;
  await page.route('**/profile', async (route) => {
    if (route.request().method() === 'PUT' && isFirst) {
      isFirst = false;
      await call(users.updateUserProfile, {
        params,
        body: { ...person, department: 'Payroll', position: 'Clerk' },
      });
    }
    await route.continue();
  });
  await save(page);
  expect(await call(users.getUserProfile, { params })).toMatchObject({
    department: 'Benefits',
    position: 'Clerk',
    ipRanges: ['10.0.0.0/8'],
  });

  await page.getByRole('tab', { name: 'Permissions' }).click();
  await page.getByRole('checkbox', { name: /invoices/i }).check();
  await call(users.setUserPermissions, { params, body: ['Profiles.View'] });
  await save(page);
  const held = await call(users.getUserPermissions, { params });
  expect(held.items.toSorted()).toEqual(['Invoices.View', 'Profiles.View']);
});

test("a customer's settings merge too", async ({ signIn, demo }) => {
  const { call, customerId: id } = apiOf(demo, 'outsider');
  const page = await signIn('outsider', `/admin/customers/${id}`);
  await page.getByRole('tab', { name: 'Rules' }).click();
  const before = await call(getCustomerSettings, { query: { customerId: id } });
  await page.locator('[data-path=storeAfterMonths]').fill('30');
  await call(updateCustomerSettings, { params: { id }, body: { emailDomains: ['example.org'] } });
  await save(page, 0, page.locator('form:has([data-path=storeAfterMonths])'));
  expect(await call(getCustomerSettings, { query: { customerId: id } })).toMatchObject({
    storeAfterMonths: 30,
    emailDomains: ['example.org'],
  });
  await call(updateCustomerSettings, { params: { id }, body: before });
});

test('an edit of a profile survives a second tab, a lost connection and other changes', async ({
  signIn,
  demo,
}) => {
  const { call, customerId } = apiOf(demo, 'user');
  const home = { addressLine1: '1 Elm St', city: 'Waco', state: 'TX', zipCode: '76701' };
  const applicant = { lastName: unique(), addresses: [{ ...home, type: 'Current' }] };
  const { id } = await call(createProfile, { body: { customerId, applicant } });
  const params = { id };
  const page = await signIn('user', `/profiles/${id}/edit-address`);
  await page.getByLabel('City').fill('Bellmead');
  await page.getByLabel('ZIP code').fill('76705');

  const tab = await page.context().newPage();
  await tab.goto(`/profiles/${id}/edit-name`);
  await expect(tab.getByLabel('Last name')).toBeVisible();
  const retaken = page.waitForResponse(/\/lock$/);
  await tab.getByRole('link', { name: 'Cancel' }).click();
  await retaken;
  expect((await call(getProfile, { params })).isLocked).toBe(true);
  await tab.close();

  await page.context().setOffline(true);
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByText('did not receive a timely response')).toBeVisible();
  await call(updateSettings, { params, body: { highlighted: true } });
  await call(updateJob, { params, body: { jobPosition: 'Driver' } });
  await call(addAddresses, {
    params,
    body: { addresses: [{ ...home, addressLine1: '2 Oak St' }] },
  });
  await page.context().setOffline(false);
  await save(page);

  expect(await call(getProfile, { params })).toMatchObject({
    flags: { highlighted: true },
    applicant: {
      jobPosition: 'Driver',
      addresses: [{ city: 'Bellmead', zipCode: '76705' }, { addressLine1: '2 Oak St' }],
    },
  });
});

test('an address that two people changed is kept in both versions, and the message says so', async ({
  signIn,
  demo,
}) => {
  const { call, customerId } = apiOf(demo, 'user');
  const home = { addressLine1: '1 Elm St', city: 'Waco', state: 'TX', zipCode: '76701' };
  const applicant = { lastName: unique(), addresses: [home] };
  const { id } = await call(createProfile, { body: { customerId, applicant } });
  const page = await signIn('user', `/profiles/${id}/edit-address`);
  await page.getByLabel('City').fill('Bellmead');
  const addresses = [{ ...home, addressLine1: '9 Elm St' }];
  await call(updateAddresses, { params: { id }, body: { addresses } });

  await page.getByRole('button', { name: 'Save changes' }).click();

  await expect(page.getByText('has your changes and theirs').last()).toBeInViewport();
  await expect(page.getByText('save again to keep it')).toBeHidden();
  await expect(page.getByLabel('Street address')).toHaveCount(2);
});

test("correcting a job's place does not undo a colleague's correction of the name", async ({
  signIn,
  demo,
}) => {
  const [{ call, customerId }, firm] = [apiOf(demo, 'user'), apiOf(demo, 'owner')];
  const name = { firstName: 'Robin', lastName: unique() };
  const applicant = { ...name, birthDate: '1988-04-02', jobLocation: { state: 'TX' } };
  const { id } = await call(createProfile, { body: { customerId, ssn: '801-11-1077', applicant } });
  const params = { id };
  await call(addServices, { params: { profileId: id }, body: { serviceNumbers: ['FEDERAL'] } });
  await call(transmitProfile, { params, body: { disclaimerAccepted: true } });
  const page = await signIn('owner', `/profiles/${id}`);
  await page.getByRole('button', { name: 'Correct details or job location' }).click();
  await page.getByLabel('Job city').fill('Austin');
  await page.getByLabel('How you confirmed it').fill('The offer letter');
  const primaryName = { ...name, firstName: 'Robyn' };
  await firm.call(correctIdentity, { params, body: { primaryName, reason: 'Her license' } });

  await page.getByRole('dialog').getByRole('button', { name: 'Correct' }).click();

  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await call(getProfile, { params })).toMatchObject({
    names: { primaryName },
    applicant: { jobLocation: { city: 'Austin' } },
  });
});
