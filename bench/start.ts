// Times the demo's starts and weighs the script that opens the profile list. Run it with `npm run bench:start`.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { fillSignIn } from '../test/e2e/support/fixtures.ts';
import { demoAccount, startServer } from '../test/support/command.ts';

const LATER_STARTS = 3;
const folder = mkdtempSync(join(tmpdir(), 'portal-bench-'));

async function secondsToStart(): Promise<number> {
  const began = performance.now();
  const server = await startServer('demo', folder);
  const seconds = (performance.now() - began) / 1000;
  await server.stop();
  return seconds;
}

/** What a signed-in user's browser fetches, with an empty cache, until the list has rows. */
async function listScriptKilobytes(): Promise<number> {
  const server = await startServer('demo', folder);
  const browser = await chromium.launch({
    executablePath: process.env.CHROME_BIN ?? '/usr/bin/chromium',
  });
  const context = await browser.newContext({ baseURL: server.url });
  const first = await context.newPage();
  const { login, password } = demoAccount(folder, 'user');
  await first.goto('/profiles');
  await fillSignIn(first, login, password);
  await first.waitForURL(/\/profiles/);

  const page = await context.newPage();
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.body());
  });
  await page.goto('/profiles');
  await page.locator('tbody a').first().waitFor();
  const sizes = (await Promise.all(scripts)).map((body) => gzipSync(body, { level: 9 }).length);
  await browser.close();
  await server.stop();
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

console.log(
  `${cpus().length} cores (${cpus()[0]?.model}), load ${loadavg()[0]}, Node ${process.version}`,
);
console.log(`First start: ${(await secondsToStart()).toFixed(1)} s`);
const later: number[] = [];
while (later.length < LATER_STARTS) later.push(await secondsToStart());
console.log(`Later starts: ${later.map((seconds) => seconds.toFixed(1)).join(', ')} s`);
console.log(`Script for the profile list: ${(await listScriptKilobytes()).toFixed(0)} kB gzipped`);
rmSync(folder, { recursive: true });
