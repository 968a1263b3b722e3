import { cpSync, rmSync } from 'node:fs';
import { startServer } from '../support/command.ts';
import { newSsn } from '../support/given.ts';
import { ASHBY_KEY, type Send, startAshby, startGreenhouse } from '../support/hiring-systems.ts';
import { listMailbox } from '../../src/contract/demo/demo.ts';
import { apiOf } from './support/api.ts';
import { checkScreen } from './support/check-screen.ts';
import { test as base, expect, newDataFolder } from './support/fixtures.ts';

async function startInstallation() {
  const systems = { Greenhouse: await startGreenhouse(), Ashby: await startAshby() };
  const folder = newDataFolder();
  cpSync(process.env.JOURNEY_DATA!, folder, { recursive: true });
  const server = await startServer('demo', folder, {
    GREENHOUSE_URL: systems.Greenhouse.url,
    ASHBY_URL: systems.Ashby.url,
  });
  return { ...server, folder, systems };
}

/** A demo of its own, whose operator has named the two stand-ins. */
const test = base.extend<object, { installation: Awaited<ReturnType<typeof startInstallation>> }>({
  installation: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern
    async ({}, provide) => {
      const installation = await startInstallation();
      await provide(installation);
      await installation.stop();
      for (const system of Object.values(installation.systems)) system.close();
      rmSync(installation.folder, { recursive: true });
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  server: ({ installation }, provide) => provide(installation),
});

for (const kind of ['Greenhouse', 'Ashby'] as const) {
  test(`a check goes from a stage in ${kind} to its status there`, async ({
    installation,
    signIn,
    visit,
  }) => {
    const [system, shot] = [installation.systems[kind], kind.toLowerCase()];
    const page = await signIn('admin', '/admin/connections');
    const dialog = page.getByRole('dialog');
    await expect(page.getByRole('link', { name: `Sample ${kind}` })).toBeVisible();
    await page.getByRole('button', { name: 'Add connection' }).click();
    await dialog.getByRole('button', { name: new RegExp(`^${kind}`) }).click();
    await dialog.getByLabel(/^Customer/).selectOption({ label: 'Tallgrass Freight' });
    if (kind === 'Ashby') await dialog.getByLabel('Ashby API key').fill(ASHBY_KEY);
    await dialog.getByLabel('City').fill('Fort Worth');
    await dialog.getByLabel(/^I certify/).check();
    await dialog.getByRole('button', { name: 'Add connection' }).click();
    await expect(dialog.getByText('Choose the state')).toBeVisible();
    await dialog.getByLabel(/^Customer/).scrollIntoViewIfNeeded();
    await checkScreen(page, `${shot}-form`);
    await dialog.getByLabel(/^State/).selectOption('TX');
    await dialog.getByRole('button', { name: 'Add connection' }).click();
    const send: Send = async (method, path, authorization, body) => {
      const answer = await fetch(installation.url + path, {
        method,
        headers: { authorization, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
      return { status: answer.status, body: await answer.json() };
    };
    system.connect(send, await dialog.getByText(/^[0-9a-f]{40}$/).innerText());
    await dialog.getByRole('button', { name: 'Close' }).click();

    // An edit that leaves Ashby's key empty must keep it.
    await page.getByRole('button', { name: 'Edit' }).click();
    await dialog.getByLabel('County').fill('Tarrant');
    await dialog.getByRole('button', { name: /^Save/ }).click();
    await expect(page.getByText('Fort Worth, Tarrant, TX')).toBeVisible();

    const request = await system.requestFor('Instant', { sender: 'admin@example.com' });
    const stage = await system.start(request);
    const { email, last_name } = request.candidate;
    let link = '';
    await expect(async () => {
      const { items } = await apiOf(installation, 'admin').call(listMailbox);
      link = /\/apply#[\w-]+/.exec(items.find(({ to }: { to: string }) => to === email).text)![0];
    }).toPass({ intervals: [300], timeout: 45_000 });

    const form = await visit(link);
    const press = (name: string) => form.getByRole('button', { name }).click();
    await press('Get started');
    await form.getByLabel('I have no middle name').check();
    await form.getByLabel('Month').selectOption('April');
    await form.getByLabel('Day').fill('2');
    await form.getByLabel('Year').fill('1988');
    await form
      .getByLabel('Social Security number', { exact: true })
      .fill(`${newSsn().slice(0, 7)}1001`);
    await press('Continue');
    await press('I have no other names');
    await form.getByLabel('Street address').fill('1 Mill Road');
    await form.getByLabel('ZIP').fill('76102');
    await expect(form.getByLabel('City')).toHaveValue('Fort Worth');
    await form.getByLabel('Month').selectOption('May');
    await form.getByLabel('Year').fill('2015');
    await press('Continue');
    await press('I have read this');
    await press('Continue');
    await form.getByLabel('Your full name').fill(`Robin ${last_name}`);
    await form.getByLabel('I agree to this').check();
    await press('Sign and submit');

    await expect
      .poll(() => stage, { timeout: 60_000 })
      .toMatchObject({ isOpen: false, status: expect.stringMatching(/^Report ready/) });
    await page.reload();
    await page.getByRole('tab', { name: 'Deliveries' }).click();
    await expect(page.getByRole('row', { name: /Report ready/ })).toContainText('Delivered');
    await checkScreen(page, `${shot}-connection`);

    await form.goto(stage.link!);
    await expect(form.getByLabel('Password')).toBeVisible();
    await page.goto(stage.link!);
    await expect(
      page.getByRole('heading', { level: 1, name: new RegExp(last_name) }),
    ).toBeVisible();
    await expect(page.getByText(request.applicationId, { exact: true })).toBeVisible();
  });
}
