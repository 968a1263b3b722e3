// Runs the browser journeys, first finding or installing a Chromium. Arguments go to Playwright.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// The headless shell is Chromium without its own interface, and much the quicker.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';

const run = (command, parameters, options) =>
  spawnSync(command, parameters, { stdio: 'inherit', ...options }).status;

function findBrowser() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function installBrowser() {
  console.log('No Chromium was found, so one is being installed.');
  const status = run(process.execPath, [PLAYWRIGHT, 'install', 'chromium'], { timeout: 300_000 });
  if (status !== 0 && process.getuid?.() === 0) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', NAMES[0]], { env });
  }
  return findBrowser();
}

const browser = process.env.CHROME_BIN || (findBrowser() ?? installBrowser());
if (!browser) {
  console.error(
    'The browser tests need Chromium. Install it (on Debian: apt-get install chromium-headless-shell), or set CHROME_BIN to its path.',
  );
  process.exit(1);
}
const env = { ...process.env, CHROME_BIN: browser };
process.exit(run(process.execPath, [PLAYWRIGHT, 'test', ...process.argv.slice(2)], { env }) ?? 1);
