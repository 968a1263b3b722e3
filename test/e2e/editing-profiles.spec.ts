import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { deleteDocument } from '../../src/contract/orders/documents/documents.ts';
import { demoAccount } from '../support/command.ts';
import { apiOf as callsOf } from './support/api.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

const unique = () => `Vale${Date.now().toString(36)}`;
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function save(page: Page) {
  await button(page, 'Save changes').click();
  await expect(page).toHaveURL(/profiles\/\d+$/);
}

/** Calls the API as the demo's recruiter, from outside any browser. */
function apiOf({ url, folder }: { url: string; folder: string }) {
  const { apiKey, customerIds } = demoAccount(folder, 'user');
  const headers = { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' };
  async function send(method: string, path: string, body?: object) {
    const init = { method, headers, body: JSON.stringify(body) };
    return (await fetch(`${url}/gateway-api/v1/${path}`, init)).json() as Promise<{
      id: number;
      isLocked: boolean;
    }>;
  }
  const person = (applicant: object) =>
    send('POST', 'profiles', { customerId: customerIds[0], ssn: '801-22-7345', applicant });
  return { send, person };
}

test('two users contend for the edit lock', async ({ signIn, demo }) => {
  const api = apiOf(demo);
  const { id } = await api.person({
    firstName: 'Noor',
    lastName: unique(),
    birthDate: '1990-01-02',
  });
  const first = await signIn('user', `/profiles/${id}`);
  const second = await signIn('admin', `/profiles/${id}`);

  await link(first, 'Edit personal information').click();
  await expect(button(first, 'Save changes')).toBeDisabled();
  await first.getByLabel('Email').fill('noor@example.com');
  await checkScreen(first, 'edit-personal');

  await link(second, 'Edit name').click();
  await expect(second.getByText('Riley Okonkwo is editing this profile. Try again')).toBeVisible();
  await expect(second).toHaveURL(`/profiles/${id}`);
  await checkScreen(second, 'profile-locked');

  await link(first, 'Cancel').click();
  await expect(first.getByText('You have not saved the form.')).toBeVisible();
  await button(first, 'Keep editing').click();

  // The same user saves from elsewhere, which their own lock does not stop.
  await api.send('PUT', `profiles/${id}/details`, {
    phoneNumber: '2025550147',
    emailAddress: 'n@example.com',
  });
  await button(first, 'Save changes').click();
  await expect(first.getByText('Someone else changed this to “n@example.com”')).toBeVisible();
  await expect(first.getByLabel('Email')).toHaveValue('noor@example.com');
  await checkScreen(first, 'edit-clash');
  await expect(first.getByLabel('Phone')).toHaveValue('(202) 555-0147');
  await first.getByLabel('Remove it: Date of birth').check();
  await save(first);
  await expect(first.getByText('***-**-7345')).toBeVisible();
  await expect(first.getByText('**/**/****')).toBeHidden();
  await expect(first.getByText('noor@example.com')).toBeVisible();

  const isLocked = async () => (await api.send('GET', `profiles/${id}`)).isLocked;
  await expect.poll(isLocked).toBe(false);
  await link(second, 'Edit name').click();
  await expect(second.getByLabel('First name')).toHaveValue('Noor');
  expect(await isLocked()).toBe(true);
  // Within the origin, so that the process which sends the release is not discarded meanwhile.
  await second.goto('/health/live');
  await expect.poll(isLocked).toBe(false);
});

test("a person's names, addresses, job, settings and eligibility", async ({ signIn, demo }) => {
  const lastName = unique();
  const { id } = await apiOf(demo).person({ firstName: 'Ines', lastName });
  const page = await signIn('admin', `/profiles/${id}`);

  await link(page, 'Add alias').click();
  await page.getByLabel('Last name').fill(lastName.toUpperCase());
  await button(page, 'Save changes').click();
  await expect(page.getByText('Alias name cannot be the same as the primary name')).toBeVisible();
  await checkScreen(page, 'add-alias');
  await page.getByLabel('Last name').fill('Duarte');
  await save(page);

  for (const screen of ['Edit addresses', 'Add addresses']) {
    await link(page, screen).click();
    await page.getByLabel('Street address').fill('18 Mill Road');
    await page.getByLabel('ZIP code').fill('77002');
    await expect(page.getByRole('combobox', { name: 'County' })).toHaveValue('Harris');
    if (screen === 'Add addresses') {
      await button(page, 'Save changes').click();
      await expect(page.getByLabel('Date To')).toHaveAccessibleDescription(/needs a Date To/);
      await checkScreen(page, 'add-addresses');
      await page.getByLabel('Date To').fill('12/31/2015');
    } else await page.getByLabel('Date From').fill('1/1/2020');
    await save(page);
  }

  await link(page, 'Edit position').click();
  await page.getByLabel('Yearly salary').pressSequentially('61,500.50');
  await page.getByRole('combobox', { name: 'Position' }).fill('nurse');
  await page.getByRole('option', { name: 'Registered nurse' }).click();
  await save(page);
  await link(page, 'Edit settings').click();
  await page.getByLabel('Highlight this profile').check();
  await save(page);
  await button(page, 'Set eligibility').click();
  await page.getByLabel('Decision').selectOption({ index: 1 });
  await button(page, 'Save').click();
  for (const text of ['Ines Duarte', 'Until 12/31/2015', '$61,500.50', 'Registered nurse']) {
    await expect(page.getByText(text)).toBeVisible();
  }
  await expect(page.getByText('Not decided')).toHaveCount(0);
  await checkScreen(page, 'profile-overview');

  await page.goto('/profiles/create-new-profile');
  await page.getByRole('combobox', { name: 'Customer' }).selectOption('Larkspur Health');
  await page.getByLabel('SSN').fill('801227345');
  await expect(link(page, `Ines ${lastName}`)).toBeVisible();
  await checkScreen(page, 'duplicate-warning');
  await page.getByRole('combobox', { name: 'Customer' }).selectOption('Tallgrass Freight');
  await expect(page.getByLabel('Passport number')).toBeHidden();
  await button(page, 'Create profile').click();
  await expect(page.getByLabel('Date of birth')).toHaveAccessibleDescription(/Field is required/);
});

test('a business is created, edited, commented on and given documents', async ({
  signIn,
  demo,
}) => {
  const page = await signIn('user', '/profiles/create-new-profile');
  await link(page, 'Screen a business instead').click();
  await page.getByLabel('Business name').fill('Fernhill Catering');
  await page.getByRole('combobox', { name: 'Customer' }).selectOption('Larkspur Health');
  await button(page, 'Create profile').click();
  await page.getByLabel('Breadcrumbs').getByRole('link', { name: 'Fernhill Catering' }).click();

  await link(page, 'Edit business details').click();
  await page.getByLabel('CAGE code').fill('X'.repeat(21));
  await expect(button(page, 'Save changes')).toBeDisabled();
  await expect(page.getByText('Max length for this field is 20')).toBeVisible();
  await page.getByLabel('CAGE code').fill(' 7QK42 ');
  await save(page);
  await expect(page.getByText('7QK42', { exact: true })).toBeVisible();

  await page.getByRole('tab', { name: 'Activity' }).click();
  await page.getByLabel('New comment').fill('<script>alert(1)</script>');
  await button(page, 'Add comment').click();
  await button(page, 'Edit comment').click();
  await page.getByLabel('Your comment').fill('<b>Insurance</b> certificate requested');
  await button(page, 'Save comment').click();
  await expect(page.getByLabel('Your comment')).toBeHidden();
  await expect(page.getByText('<b>Insurance</b> certificate requested')).toBeVisible();
  await expect(page.getByText('Changed the CAGE code')).toBeVisible();
  await checkScreen(page, 'profile-activity');

  const printer = await page.context().newPage();
  await printer.setContent('<h1>Certificate of insurance</h1><p>Fernhill Catering is covered.</p>');
  const pdf = await printer.pdf();
  const photo = await printer.screenshot();
  await printer.close();
  await page.getByRole('tab', { name: 'Documents' }).click();
  await link(page, 'Upload documents').click();
  await page.getByLabel('Files to upload').setInputFiles([
    { name: 'Insurance.pdf', mimeType: 'application/pdf', buffer: pdf },
    { name: 'Photo.png', mimeType: 'image/png', buffer: photo },
    {
      name: 'Notes.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from('Café <i>menu</i>', 'latin1'),
    },
    { name: 'Page.png', mimeType: 'image/png', buffer: Buffer.from('<html></html>') },
  ]);
  await button(page, 'Upload').click();
  await expect(page.getByText('3 of 4 uploaded')).toBeVisible();
  await expect(page.getByText('ends in .png, but its content is plain text')).toBeVisible();
  await checkScreen(page, 'upload');
  await button(page, 'Remove Page.png').click();
  await link(page, 'Close').click();
  await expect(page.getByRole('row')).toHaveCount(4);
  await checkScreen(page, 'profile-documents');

  await link(page, 'Notes').click();
  await expect(page.getByText('Café <i>menu</i>')).toBeVisible();
  await page.goBack();
  await link(page, 'Photo').click();
  await expect(page.getByAltText('Page 1 of Photo')).toHaveJSProperty('naturalWidth', 1440);
  await page.goBack();
  await link(page, 'Insurance').click();
  await expect(page.getByAltText('Page 1 of Insurance')).toHaveJSProperty('naturalHeight', 1600);
  await button(page, 'Edit description').click();
  await page.getByRole('textbox', { name: 'Description' }).fill('Certificate of insurance');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await checkScreen(page, 'document');
  const downloading = page.waitForEvent('download');
  await button(page, 'Download').click();
  expect(readFileSync(await (await downloading).path()).equals(pdf)).toBe(true);
  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('row')).toHaveCount(3);

  // A colleague deletes a document while it is open.
  await link(page, 'Notes').click();
  await expect(page.getByText('Café <i>menu</i>')).toBeVisible();
  await callsOf(demo, 'owner').call(deleteDocument, {
    params: { id: page.url().split('/').at(-1)! },
  });
  await button(page, 'Download').click();
  await expect(page.getByText('This document is no longer here')).toBeVisible();
  await page.reload();
  await expect(page.getByText('This document is no longer here')).toBeVisible();
  await checkScreen(page, 'document-gone');
  await link(page, 'See the other documents').click();
  await expect(page.getByRole('row')).toHaveCount(2);
});
