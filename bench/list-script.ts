import { gzipSync } from 'node:zlib';
import { chromium, type Response } from '@playwright/test';
import { fillSignIn } from '../test/e2e/support/fixtures.ts';

/** The kilobytes of script that a signed-in user's browser fetches until the list has rows. */
export async function weighListScript(url: string, login: string, password: string) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROME_BIN ?? '/usr/bin/chromium',
  });
  const context = await browser.newContext({ baseURL: url });
  const first = await context.newPage();
  await first.goto('/profiles');
  await fillSignIn(first, login, password);
  await first.waitForURL(/\/profiles/);

  const page = await context.newPage();
  const scripts: Response[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response);
  });
  await page.goto('/profiles');
  await page.locator('tbody a').first().waitFor();
  let [brotli, gzip] = [0, 0];
  for (const script of scripts) {
    brotli += Number(script.headers()['content-length']) / 1000;
    gzip += gzipSync(await script.body(), { level: 9 }).length / 1000;
  }
  await browser.close();
  return { brotli, gzip };
}
