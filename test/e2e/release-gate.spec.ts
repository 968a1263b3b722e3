import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';
import { orderOf } from './support/screening.ts';

test('an eight-year-old conviction is withheld for a California job, and the firm sees why', async ({
  signIn,
  demo,
}) => {
  const page = await signIn('owner');
  const { id, name, orderId } = await orderOf(demo, 'FEDERAL', { state: 'CA' });
  const longAgo = `01/15/${new Date().getFullYear() - 8}`;

  await page.goto(`/operations/queue/${orderId}`);
  await page.getByRole('button', { name: 'Take order' }).click();
  await page.getByRole('radio', { name: 'Records found', exact: true }).check();
  await page.getByLabel('Kind of record').selectOption('Criminal case');
  await page.getByLabel('Court or agency').fill('Eastern District Court');
  await page.getByLabel('Case number').fill('CR-77');
  await page.getByLabel('Filed').fill(longAgo);
  await page.getByLabel('Name on record').fill(name);
  await page.getByLabel('Birth date on record').fill('04/02/1988');
  await page.getByRole('checkbox', { name: 'Address' }).check();
  await page.getByRole('textbox', { name: 'Charge' }).fill('Mail theft');
  await page.getByLabel('Level').selectOption('Felony');
  await page.getByRole('combobox', { name: 'Disposition' }).selectOption('Convicted');
  await page.getByRole('button', { name: 'Complete order' }).click();
  await expect(page.getByText('A conviction needs its date')).toBeVisible();
  await page.getByLabel('Date of disposition').fill(longAgo);
  await page.getByRole('button', { name: 'Put back' }).click();
  await expect(page.getByRole('dialog')).toContainText('will be lost');
  await page.getByRole('button', { name: 'Keep editing' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('button', { name: 'Assign' }).click();
  await expect(page.getByRole('dialog')).toContainText('will be lost');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await checkScreen(page, 'record-entry');
  await page.getByRole('button', { name: 'Complete order' }).click();

  await expect(
    page.getByText('Mail theft is more than 7 years old, the limit under California law'),
  ).toBeVisible();
  await checkScreen(page, 'withheld');
  const recruiter = await signIn('user', `/profiles/${id}`);
  await recruiter.getByRole('link', { name: /Read result/ }).click();
  await expect(recruiter.getByText('No reportable records.')).toBeVisible();
  await expect(recruiter.getByText(/Mail theft|Consider/)).toHaveCount(0);
});

test("a vendor's thin match waits for a reviewer, and the rules can be overridden", async ({
  signIn,
  demo,
}) => {
  const page = await signIn('owner');
  const { id, name } = await orderOf(demo, 'NATIONAL', { ssn: '801-11-6006' });
  await page.getByRole('button', { name: 'Operations' }).click();
  await page.getByRole('menuitem', { name: 'Review', exact: true }).click();
  // The list of profiles has the same name.
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Review');
  await page.getByRole('link', { name }).click();
  await expect(page.getByText('Only 2 of the 3 identifiers needed match')).toBeVisible();
  await page.getByRole('radio', { name: /^Yes/ }).check();
  await page.getByLabel("Reviewer's note").fill('The clerk confirmed the address.');
  await page.getByRole('button', { name: 'Send back' }).click();
  await expect(page.getByRole('dialog')).toContainText('The clerk confirmed the address.');
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('link', { name: 'Back to review' }).click();
  await page.getByRole('button', { name: 'Keep editing' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await checkScreen(page, 'review');
  await page.getByRole('button', { name: 'Release result' }).click();

  const printing = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the notice' }).click();
  expect((await printing).suggestedFilename()).toBe('public-record-notice.pdf');
  await page.getByRole('button', { name: 'Mark as posted' }).click();
  await expect(page.getByRole('button', { name: 'Mark as posted' })).toBeHidden();
  await page.goto(`/profiles/${id}?tab=4`);
  await page.getByRole('link', { name: /Read result.*County/ }).click();
  await expect(page.getByText('Petty theft')).toBeVisible();
  await checkScreen(page, 'result-with-record');

  await page.goto('/operations/rules');
  const montana = page.getByRole('row', { name: /Montana.*Felony/ });
  await montana.getByRole('button').click();
  await page.getByLabel('Withhold after this many years').fill('5');
  await page.getByLabel('Why').fill('Advice of counsel');
  await checkScreen(page, 'override-rule');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(montana).toContainText('After 5 years');
  await checkScreen(page, 'rules');
  await montana.getByRole('button').click();
  await page.getByRole('button', { name: "Restore the pack's rule" }).click();
  await expect(montana).toContainText('After 7 years');
});

test("a failed vendor's order falls to the queue and is assigned, and a vendor is added", async ({
  signIn,
  demo,
}) => {
  const page = await signIn('owner');
  const { name } = await orderOf(demo, 'NATIONAL', { ssn: '801-11-4004' });
  await page.goto('/operations/queue');
  await page.getByLabel('Search by name, place or order').fill(name);
  await expect(page.getByRole('row')).toHaveCount(2);
  await expect(page.getByText('Back from Sandbox')).toBeVisible();
  await checkScreen(page, 'queue-filtered');
  await page.getByRole('link', { name }).click();
  await expect(page.getByText('Sandbox could not do it')).toBeVisible();
  await page.getByRole('button', { name: 'Assign' }).click();
  await page.getByLabel('Give to').selectOption({ index: 1 });
  await page.getByRole('dialog').getByRole('button', { name: 'Assign' }).click();
  await expect(page.getByText('In progress')).toBeVisible();

  await page.getByRole('button', { name: 'Operations' }).click();
  await page.getByRole('menuitem', { name: 'Suppliers' }).click();
  await page.getByRole('button', { name: 'Add supplier' }).click();
  await page.getByLabel('Name', { exact: true }).fill(`Runner of ${name}`);
  await page.getByLabel('Address for orders').fill(`${demo.url}/unused`);
  await page.getByRole('dialog').getByRole('button', { name: 'Add supplier' }).click();
  await expect(page.getByText(/^whsec_/)).toBeVisible();
  await page.keyboard.press('Escape');
  await checkScreen(page, 'vendors');
});

test('a reviewer settles copies that disagree and a prison sentence, and sees a conflict of names', async ({
  signIn,
}) => {
  const page = await signIn('owner', '/operations/review');
  const rows = page.getByRole('row').filter({ hasText: 'Federal criminal search' });
  await expect(rows.first()).toBeVisible();
  const queue = await rows
    .getByRole('link')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')!));
  const asked = new Set<string>();
  for (const address of queue) {
    await page.goto(address);
    await expect(page.getByText(/The release gate cannot decide|Proposed amendment/)).toBeVisible();
    const has = (text: string) => page.getByText(text).first().isVisible();
    if (await has('The suffix on the record')) {
      asked.add('name');
      await expect(page.getByRole('row', { name: /Name Conflict.* Sr$/ })).toBeVisible();
      await checkScreen(page, 'review-name');
    } else if (await has('Are the two records of one case?')) {
      asked.add('copies');
      await page.getByRole('radio', { name: 'Yes, one case' }).check();
      await page.getByLabel("Reviewer's note").fill('The clerk confirmed the number.');
      await checkScreen(page, 'review-same-case');
      await page.getByRole('button', { name: 'Release result' }).click();
      await expect(page.getByText('Your answers raised a further question')).toBeVisible();
      await page.getByRole('radio', { name: /Misdemeanor/ }).check();
      await page.getByLabel("Reviewer's note").fill('The clerk read me the docket.');
      await checkScreen(page, 'review-copies');
      await page.getByRole('button', { name: 'Release result' }).click();
      await expect(page.getByText('1 reportable record.')).toBeVisible();
    } else if (await has('How did the sentence of custody end?')) {
      asked.add('custody');
      await page.getByRole('radio', { name: 'The subject was released or paroled' }).check();
      await page.getByRole('button', { name: 'Release result' }).click();
      await expect(page.getByText('Enter the date')).toBeVisible();
      await page
        .getByLabel('Release or parole, whichever')
        .fill(`01/15/${new Date().getFullYear() - 2}`);
      await page.getByLabel("Reviewer's note").fill('From the inmate locator.');
      await checkScreen(page, 'review-custody');
      await page.getByRole('button', { name: 'Release result' }).click();
      await expect(page.getByText('1 reportable record.')).toBeVisible();
    } else if (await has('Proposed amendment')) {
      asked.add('amendment');
      await checkScreen(page, 'amendment');
      await page.getByRole('button', { name: 'Approve' }).click();
      await page.getByRole('button', { name: 'Amend the result' }).click();
      await expect(page.getByLabel('Level')).toHaveValue('Infraction');
      await page.getByLabel('Case number').fill('SAMPLE-77');
      await page.getByLabel('What was wrong').fill('Two digits were swapped.');
      await checkScreen(page, 'amend');
      await page.getByRole('button', { name: 'Send for approval' }).click();
      await page.getByRole('button', { name: 'Withdraw' }).click();
      await expect(page.getByText('Not approved')).toBeVisible();
    }
  }
  expect([...asked].toSorted()).toEqual(['amendment', 'copies', 'custody', 'name']);
});

test('an outdated report is reissued, and a customer is recorded as exempt', async ({ signIn }) => {
  const page = await signIn('owner', '/dashboard');
  await page.getByRole('link', { name: /^Outdated reports [1-9]/ }).click();
  const row = page.getByRole('row', { name: /sealed or expunged/ });
  await expect(row).toContainText('Removed');
  await page.getByRole('button', { name: 'Check all reports' }).click();
  await expect(page.getByText('The latest check began')).toBeVisible({ timeout: 60_000 });
  // The bar of a selection floats over whatever is scrolled under it, which depends on the rows.
  await checkScreen(page, 'outdated-reports');
  await row.getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Reissue', exact: true }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Reissue' }).click();
  await expect(page.getByRole('dialog')).toContainText('1 of 1 done');
  await page.getByRole('button', { name: 'OK' }).click();
  await expect(row).toBeHidden();

  await page.goto('/operations/rules');
  await page.getByRole('button', { name: 'Record an exemption' }).click();
  await page.getByRole('dialog').getByLabel('Customer').selectOption({ index: 1 });
  await page.getByLabel('Exempt from').selectOption('Hawaii');
  await page.getByLabel('Why').fill('It runs a school.');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Remove' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('No customer is recorded as exempt.')).toBeVisible();
});
