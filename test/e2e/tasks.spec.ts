import { addServices } from '../../src/contract/orders/orders/orders.ts';
import { createProfile } from '../../src/contract/profiles/profiles/create.ts';
import { unique } from '../support/unique.ts';
import { apiOf } from './support/api.ts';
import { checkScreen, SIZES } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

test('a transmit and a print go on through a reload, and are found again with their file', async ({
  signIn,
  demo,
}) => {
  const { call, customerId } = apiOf(demo, 'admin');
  const lastName = unique();
  for (const [place, firstName] of ['Ada', 'Ben', 'Cleo', 'Dev'].entries()) {
    const applicant = { firstName, lastName, birthDate: '1988-04-02' };
    const ssn = `812-${(Date.now() % 80) + 10}-${5000 + place}`;
    const { id: profileId } = await call(createProfile, { body: { customerId, applicant, ssn } });
    if (firstName !== 'Dev')
      await call(addServices, { params: { profileId }, body: { serviceNumbers: ['FEDERAL'] } });
  }
  const page = await signIn('admin', '/profiles');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const [dialog, tray] = [
    page.getByRole('dialog'),
    page.getByRole('region', { name: 'Your tasks' }),
  ];

  // The real task ends within a second, so the page is told for now that it is half done.
  const progress = /\/tasks\/\d+$/;
  const holdProgress = () =>
    page.route(progress, async (route) => {
      const task = await (await route.fetch()).json();
      const halfway = { state: 'Running', done: task.total / 2, refused: 0, file: null };
      await route.fulfill({ json: { ...task, ...halfway } });
    });
  await holdProgress();
  await page.getByRole('main').getByRole('textbox').first().fill(lastName);
  await expect(page.getByRole('row')).toHaveCount(5);
  await page.getByRole('checkbox', { name: 'Select all on this page' }).check();
  await button('Transmit').click();
  await dialog.getByRole('checkbox', { name: /I certify/ }).check();
  await dialog.getByRole('button', { name: 'Transmit' }).click();
  await expect(dialog).toContainText('2 of 4 done');
  await page.reload();
  await expect(dialog.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '50');
  await checkScreen(page, 'task-progress');
  await page.unrouteAll({ behavior: 'wait' });
  await expect(dialog).toContainText('3 of 4 done, 1 refused');
  await expect(dialog.getByRole('listitem').first()).toContainText(/Dev.*service.*Refused/);
  await checkScreen(page, 'task-summary');
  await button('OK').click();
  await expect(page.getByRole('row', { name: 'Draft' })).toHaveCount(1);

  await holdProgress();
  await page.goto('/profiles/print-report');
  await page.getByLabel('Outside reference').fill('REQ-2041');
  await button('Download batch').click();
  await expect(tray).toContainText('Batch print · REQ-2041');
  await page.goto('/dashboard');
  await expect(tray.getByRole('progressbar')).toBeVisible();
  await checkScreen(page, 'task-tray');

  await page.goto('/profiles');
  const next = page.getByRole('button', { name: 'Next page' });
  const bar = page.getByRole('region', { name: 'Actions for the selection' });
  await expect(next).toBeEnabled();
  await page.getByRole('checkbox', { name: 'Select all on this page' }).check();
  await expect(tray.getByRole('progressbar')).toBeVisible();
  for (const size of [SIZES.narrow, SIZES.wide]) {
    await page.setViewportSize(size);
    await expect(async () => {
      await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
      const [pager, card, actions] = await Promise.all(
        [next, tray, bar].map(async (one) => (await one.boundingBox())!),
      );
      expect(pager!.y + pager!.height).toBeLessThan(card!.y);
      expect(card!.y + card!.height).toBeLessThan(actions!.y);
    }).toPass({ timeout: 20_000 });
  }
  const saved = page.waitForEvent('download');
  await page.unrouteAll({ behavior: 'wait' });
  expect((await saved).suggestedFilename()).toBe('batch-REQ-2041.zip');
  await expect(tray).toBeHidden();

  await page.getByRole('button', { name: /^Account/ }).click();
  await page.getByRole('menuitem', { name: 'Background tasks' }).click();
  await expect(page.getByRole('row', { name: 'Transmit' }).first()).toContainText('Partly done');
  await checkScreen(page, 'tasks');
  await page.route(progress, (route) => route.abort());
  await button('Transmit').first().click();
  await expect(dialog.getByRole('button', { name: 'Try again' })).toBeVisible();
  await page.unrouteAll({ behavior: 'wait' });
  await button('OK').click();

  const prints = button('Batch print · REQ-2041');
  const count = await prints.count();
  await prints.first().click();
  await expect(dialog.getByRole('listitem').first()).toContainText('Done');
  await checkScreen(page, 'task-file');
  const savedAgain = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'Download' }).click();
  expect((await savedAgain).suggestedFilename()).toBe('batch-REQ-2041.zip');
  await button('Remove task').click();
  await expect(dialog).toContainText('Its summary and its file are deleted');
  await button('Remove task').click();
  await expect(prints).toHaveCount(count - 1);
  await expect(dialog).toBeHidden();
});
