import { readFileSync } from 'node:fs';
import { pdfText } from '../support/pdf-text.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

test('a recruiter orders, a researcher fulfills, and the report downloads', async ({
  signIn,
  visit,
}) => {
  const recruiter = await signIn('user');
  await expect(recruiter).toHaveURL('/profiles');
  await expect(recruiter.getByRole('row')).toHaveCount(26);

  await recruiter.getByRole('link', { name: 'New profile' }).click();
  await recruiter.getByRole('textbox', { name: 'SSN', exact: true }).fill('000 12 3456');
  await recruiter.getByRole('button', { name: 'Create profile' }).click();
  await expect(recruiter.getByRole('combobox', { name: 'Customer' })).toBeFocused();
  await expect(recruiter.getByText('This number is never issued as an SSN')).toBeVisible();
  await expect(recruiter.getByLabel('Last name')).toHaveAccessibleDescription(/Field is required/);

  await recruiter.getByRole('combobox', { name: 'Customer' }).selectOption('Tallgrass Freight');
  await recruiter.getByLabel('First name').fill('Łucja');
  await recruiter.getByLabel('Last name').fill('Nguyễn-Varga');
  await recruiter.getByLabel('Date of birth').fill('4/2/1988');
  await recruiter.getByLabel('SSN').fill('801111001');
  await expect(recruiter.getByLabel('SSN')).toHaveValue('801-11-1001');
  await recruiter.getByLabel('Phone').fill('+1 202 555 0147');
  await expect(recruiter.getByLabel('Phone')).toHaveValue('(202) 555-0147');
  await recruiter.getByLabel('Street address').fill('18 Mill Road');
  await recruiter.getByLabel('ZIP code').fill('77002');
  await recruiter.getByLabel('City', { exact: true }).fill('Houston');
  await recruiter.getByLabel('State', { exact: true }).selectOption('Texas');
  await recruiter.getByRole('combobox', { name: 'County', exact: true }).fill('Harris');
  await checkScreen(recruiter, 'new-profile');
  await recruiter.getByRole('button', { name: 'Create profile' }).click();

  await recruiter.getByRole('checkbox', { name: 'Standard', exact: true }).check();
  await expect(recruiter.getByRole('checkbox', { name: 'SSN trace' })).toBeDisabled();
  await checkScreen(recruiter, 'add-services');
  await recruiter.getByRole('button', { name: 'Add to profile' }).click();

  await recruiter.getByRole('link', { name: 'Add details to County criminal search' }).click();
  await expect(recruiter.getByRole('combobox', { name: 'County' })).toHaveValue('Harris');
  await checkScreen(recruiter, 'new-order');
  await recruiter.getByRole('button', { name: 'Add order' }).click();
  await expect(recruiter.getByText('***-**-1001')).toBeVisible();
  await expect(recruiter.getByRole('button', { name: 'Show SSN' })).toBeHidden();
  await checkScreen(recruiter, 'profile-draft');

  await recruiter.getByRole('button', { name: 'Review and transmit' }).click();
  const review = recruiter.getByRole('dialog');
  await expect(review.getByText('$44.99')).toHaveCount(2);
  await review.getByRole('button', { name: 'Transmit' }).click();
  await expect(review.getByText('Accept the certification to transmit this profile')).toBeVisible();
  await review.getByRole('checkbox', { name: /I certify/ }).check();
  await checkScreen(recruiter, 'transmit');
  // The page learns late of the transmit, which removes the button that the focus has returned to.
  await recruiter.route(
    /\/profiles\/\d+$/,
    async (route) => {
      await new Promise((resolve) => setTimeout(resolve, 500));
      await route.continue();
    },
    { times: 1 },
  );
  await review.getByRole('button', { name: 'Transmit' }).click();
  await expect(recruiter.getByText('Waiting for 1 search', { exact: true })).toBeVisible();
  await expect(recruiter.getByRole('main')).toBeFocused();

  const researcher = await signIn('owner');
  await researcher.goto('/operations/queue');
  await expect(researcher.getByRole('table')).toBeVisible();
  await checkScreen(researcher, 'queue');
  await researcher.getByLabel('Search by name, place or order').fill('varga lucja');
  await expect(researcher).toHaveURL(/keyword=varga/);
  await researcher.getByRole('link', { name: 'Łucja Nguyễn-Varga' }).last().click();
  await researcher.getByRole('button', { name: 'Take order' }).click();
  await researcher.getByRole('button', { name: 'Show Date of birth' }).click();
  await expect(researcher.getByText('04/02/1988')).toBeVisible();
  await researcher.getByRole('radio', { name: 'No records found' }).check();
  await researcher.getByLabel('Internal note').fill('Clerk was slow to answer');
  await checkScreen(researcher, 'work-order');
  await researcher.getByRole('button', { name: 'Complete order' }).click();
  await researcher.getByRole('link', { name: 'Back to the queue' }).click();
  await expect(researcher).toHaveURL(/keyword=varga/);

  await expect(recruiter.getByText('The report is ready')).toBeVisible();
  await checkScreen(recruiter, 'profile-completed');
  await recruiter.getByRole('tab', { name: 'Services' }).click();
  await expect(recruiter).toHaveURL(/tab=4/);
  await checkScreen(recruiter, 'profile-services');
  const readResult = recruiter.getByRole('link', {
    name: 'Read result of County criminal search',
  });
  await readResult.click();
  await expect(recruiter.getByText('No reportable records.')).toBeVisible();
  await checkScreen(recruiter, 'result');
  await recruiter.goBack();

  const downloading = recruiter.waitForEvent('download');
  await recruiter.getByRole('button', { name: 'Download report' }).click();
  const report = await pdfText(readFileSync(await (await downloading).path()));
  expect(report).toContain('Łucja Nguyễn-Varga');
  expect(report).toContain('Clear Searches finished: 4 of 4. Nothing to report.');
  expect(report).toContain('SAMPLE');
  expect(report).not.toMatch(/801-11-1001|Clerk was slow/);

  const mailbox = await visit('/demo/mailbox');
  await expect(mailbox.getByText(/The screening of Łucja Nguyễn-Varga/).first()).toBeVisible();
  await checkScreen(mailbox, 'mailbox');
});
