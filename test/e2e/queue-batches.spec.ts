import { newSsn } from '../support/given.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';
import { orderOf } from './support/screening.ts';

test('30 searches of one county are cleared in at most 10 clicks', async ({ signIn, demo }) => {
  for (let count = 0; count < 30; count += 1)
    await orderOf(demo, 'COUNTY', {
      ssn: `${newSsn().slice(0, 7)}4004`,
      fields: { state: 'TX', county: 'Loving' },
    });
  const page = await signIn('owner', '/operations/queue?size=50');
  let clicks = 0;
  const click = (role: 'button' | 'checkbox', name: string | RegExp) => (
    (clicks += 1),
    page.getByRole(role, { name }).last().click()
  );

  // A row that has scrolled under the table's head would count as too near its tick box.
  async function checkFromTop(name: string) {
    await page.evaluate(() => scrollTo(0, 0));
    await checkScreen(page, name);
  }

  await page.getByLabel('Search by name, place or order').fill('Loving');
  await expect(page.getByRole('row')).toHaveCount(31);
  await click('checkbox', /Select all/);
  const download = page.waitForEvent('download');
  await click('button', 'Print court list');
  await (await download).saveAs(test.info().outputPath('court-list.pdf'));
  await checkFromTop('queue-batch');
  await click('button', 'Clear 30 searches');
  await page.getByLabel('Court searched').fill('Loving County Court');
  await click('checkbox', /I searched each/);
  await checkFromTop('queue-clear');
  await click('button', 'Clear 30 searches');

  await expect(page.getByText('30 of 30 done')).toBeVisible({ timeout: 60_000 });
  expect(clicks).toBe(5);
});

test('a court list names nobody for a drug test', async ({ signIn }) => {
  const page = await signIn('owner', '/operations/queue?size=100');
  const tick = (name: RegExp) =>
    page.getByRole('row', { name }).first().getByRole('checkbox').check();
  const print = page.getByRole('button', { name: 'Print court list' });
  await tick(/Drug test/);
  await expect(page.getByText('1 selected')).toBeVisible();
  await expect(print).toHaveCount(0);

  await tick(/criminal search/);
  const asked = page.waitForRequest(/orderIds=/i);
  await print.click();
  expect((await asked).url().match(/orderIds=/gi)).toHaveLength(1);
});
