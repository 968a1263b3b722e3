// Times the demo's starts and weighs the script that opens the profile list. Run it with `npm run bench:start`.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Response } from '@playwright/test';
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
async function listScript(): Promise<string> {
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
  const scripts: Response[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response);
  });
  await page.goto('/profiles');
  await page.locator('tbody a').first().waitFor();
  let [sent, gzipped] = [0, 0];
  for (const script of scripts) {
    sent += Number(script.headers()['content-length']);
    gzipped += gzipSync(await script.body(), { level: 9 }).length;
  }
  await browser.close();
  await server.stop();
  return `${Math.round(sent / 1000)} kB as sent (Brotli), ${Math.round(gzipped / 1000)} kB with gzip`;
}

console.log(
  `${cpus().length} cores (${cpus()[0]?.model}), load ${loadavg()[0]}, Node ${process.version}`,
);
console.log(`First start: ${(await secondsToStart()).toFixed(1)} s`);
const later: number[] = [];
while (later.length < LATER_STARTS) later.push(await secondsToStart());
console.log(`Later starts: ${later.map((seconds) => seconds.toFixed(1)).join(', ')} s`);
console.log(`Script for the profile list: ${await listScript()}`);
rmSync(folder, { recursive: true });
