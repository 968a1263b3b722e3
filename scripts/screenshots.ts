// Retakes the pictures in docs/images from a fresh demo. Run it with `npm run screenshots`.
import { rmSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { fillSignIn, newDataFolder } from '../test/e2e/support/fixtures.ts';
import { demoAccount, startServer } from '../test/support/command.ts';

/** For each account: the picture's name, its address, and a link to follow from there. */
const PICTURES: Record<string, [name: string, address: string, link?: string][]> = {
  user: [
    ['dashboard', '/dashboard'],
    ['profile-list', '/profiles'],
    ['profile', '/profiles', 'tr:has-text("In progress") a'],
  ],
  admin: [
    ['users', '/admin/users'],
    ['invoice', '/invoices', 'tbody a'],
  ],
  owner: [['queue', '/operations/queue']],
};

async function settle(page: Page): Promise<void> {
  await page.locator('h1').waitFor();
  await page.waitForLoadState('networkidle');
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
}

const folder = newDataFolder();
const server = await startServer('demo', folder);
const browser = await chromium.launch({
  executablePath: process.env.CHROME_BIN ?? '/usr/bin/chromium',
});
try {
  for (const [account, pictures] of Object.entries(PICTURES)) {
    const page = await browser.newPage({
      baseURL: server.url,
      viewport: { width: 1440, height: 900 },
      reducedMotion: 'reduce',
    });
    await page.addInitScript("sessionStorage.setItem('annual-contact-update-skipped', 'true')");
    // The sandbox is still finishing orders, whose toasts would cover the page.
    await page.routeWebSocket(/hub$/, () => undefined);
    const { login, password } = demoAccount(folder, account);
    await page.goto('/profiles');
    await fillSignIn(page, login, password);
    await page.waitForURL('/profiles');
    for (const [name, address, link] of pictures) {
      await page.goto(address);
      if (link) await page.goto((await page.locator(link).first().getAttribute('href')) ?? '');
      await settle(page);
      const decline = page.getByRole('button', { name: 'Not now' });
      if (await decline.isVisible()) await decline.click();
      await page.screenshot({ path: `docs/images/${name}.png` });
    }
  }
} finally {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
}
