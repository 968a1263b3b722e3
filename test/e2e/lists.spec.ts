import { demoAccount } from '../support/command.ts';
import { listedPerson, ofacFiles } from '../support/lists.ts';
import { unique } from '../support/unique.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

test('a monitored person turns up on an uploaded list, and a reviewer confirms it', async ({
  signIn,
  demo,
}) => {
  const page = await signIn('owner');
  const { apiKey, customerIds } = demoAccount(demo.folder, 'user');
  const headers = { authorization: `Bearer ${apiKey}` };
  const api = async (method: string, path: string, data?: object) =>
    (await page.request.fetch(`/gateway-api/v1/${path}`, { method, data, headers })).json();
  const press = (name: string | RegExp) => page.getByRole('button', { name }).last().click();
  const applicant = { firstName: 'Yusuf', lastName: unique(), birthDate: '1988-04-02' };
  const { id, name } = await api('POST', 'profiles', {
    customerId: customerIds[0],
    emailAddress: `${unique()}@example.com`,
    applicant,
  });
  await api('POST', `orders/${id}/services`, { serviceNumbers: ['OFAC'] });
  await api('PUT', `profile-actions/${id}/transmit`, { disclaimerAccepted: true });
  await expect
    .poll(async () => (await api('GET', `profiles/${id}`)).status, { timeout: 60_000 })
    .toBe('Completed');

  await page.goto(`/profiles/${id}`);
  await press('Start monitoring');
  await page.getByRole('radio', { name: 'We hold their written consent' }).check();
  await page.getByRole('checkbox', { name: /^I certify/ }).check();
  await checkScreen(page, 'monitoring-start');
  await press('Start monitoring');
  await expect(page.getByRole('button', { name: 'Stop monitoring' })).toBeVisible();

  async function chooseEdition(daysOld: number, ...rows: string[]) {
    await page.goto('/operations/lists');
    await press(/^Upload OFAC Specially/);
    const files = Object.entries(ofacFiles(...rows)).map(([file, text]) => ({
      name: file,
      mimeType: 'text/csv',
      buffer: Buffer.from(text),
    }));
    await page.locator('input[type=file]').setInputFiles(files);
    const day = new Date(Date.now() - daysOld * 86_400_000);
    await page
      .getByLabel('Downloaded on')
      .fill(day.toLocaleDateString('en-US', { timeZone: 'UTC' }));
  }
  const listedName = `${applicant.lastName.toUpperCase()}, Youssef`;
  await chooseEdition(1, listedPerson(7, listedName, 'DOB 1988; POB Malta.'));
  await checkScreen(page, 'list-upload');
  await press('Load list');
  await expect(page.getByText('Loaded 2 entries')).toBeVisible();
  await expect(page.getByRole('link', { name })).toBeVisible({ timeout: 60_000 });
  await checkScreen(page, 'lists');

  await page.getByRole('link', { name }).click();
  await page.getByRole('radio', { name: 'Yes, report it' }).check();
  await page.getByLabel("Reviewer's note").fill('The passport shows the same place of birth.');
  await checkScreen(page, 'list-review');
  await press('Record decision');
  await expect(page.getByText('Confirmed as the subject')).toBeVisible();

  await page.getByRole('link', { name: 'Open profile' }).click();
  await page.getByRole('tab', { name: 'Overview' }).click();
  await expect(page.getByText('Monitoring has added a result.')).toBeVisible();
  await checkScreen(page, 'monitored-profile');
  await page
    .getByRole('link', { name: /Read result/ })
    .last()
    .click();
  await expect(page.getByText('SDGT', { exact: true })).toBeVisible();

  await chooseEdition(2, listedPerson(8, 'TARBUNI, Nabil'));
  await press('Load list');
  await page.getByRole('checkbox', { name: /loaded by mistake/ }).check();
  await checkScreen(page, 'list-older');
  await press('Load list');
  await expect
    .poll(async () => (await api('GET', `profiles/${id}/monitoring`)).removals, { timeout: 60_000 })
    .toHaveLength(1);
  await page.goto(`/profiles/${id}`);
  await page.getByText(`The reported entry ${listedName} is no longer`).scrollIntoViewIfNeeded();
  await checkScreen(page, 'list-removal');
});

test("a state's list is mapped and loaded, and a person on two lists is one review", async ({
  signIn,
}) => {
  const page = await signIn('owner');
  const press = (name: string | RegExp) => page.getByRole('button', { name }).last().click();
  await page.goto('/operations/lists');
  await press('Add a state Medicaid list');
  await page.getByRole('combobox', { name: 'State', exact: true }).selectOption('Ohio');
  const rows = [
    'Last Name,First Name,Firm,NPI,Exclusion Date',
    'Quast,Corwin,,1000000004,3/18/2021',
    ',,Elm Care LLC,,5/2/2019',
  ];
  await page.locator('input[type=file]').setInputFiles({
    name: 'ohio.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(rows.join('\r\n')),
  });
  await expect(page.getByRole('combobox', { name: 'Last name' })).toHaveValue('Last Name');
  await checkScreen(page, 'state-list-mapping');
  const yesterday = new Date(Date.now() - 86_400_000);
  await page
    .getByLabel('Downloaded on')
    .fill(yesterday.toLocaleDateString('en-US', { timeZone: 'UTC' }));
  await press('Load list');
  await expect(page.getByRole('dialog').getByText('The file has no name in row 3.')).toBeVisible();
  await page.getByRole('combobox', { name: 'Business name' }).selectOption('Firm');
  await press('Load list');
  await expect(page.getByText('MEDICAID-OH')).toBeVisible();

  await page.getByRole('link', { name: 'Marisol Ashgrove' }).click();
  await expect(page.getByText('License S-40417')).toBeVisible();
  await checkScreen(page, 'several-lists');
  await page.getByRole('radio', { name: 'Yes, report it' }).first().check();
  await press('Mark the unanswered as namesakes');
  await page.getByRole('navigation', { name: 'Breadcrumbs' }).getByRole('link').click();
  await press('Keep editing');
  await page.getByLabel("Reviewer's note").fill('Her license has the same NPI.');
  await press('Record decision');
  await expect(page.getByText('Cleared as a namesake')).toHaveCount(2);
});
