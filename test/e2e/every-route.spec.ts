import type { Page, Request } from '@playwright/test';
import { addressesIn, listRoutes } from './support/addresses.ts';
import { faultsOf, type Size } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

test.describe.configure({ mode: 'parallel' });

const REFUSED = '/error?code=RSC403';

/** Moves as a link would, without loading the portal again, and waits until the screen is whole. */
function driverOf(page: Page) {
  const pending = new Set<Request>();
  page.on('request', (request) => pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));
  const isAtRest = async () =>
    pending.size === 0 &&
    (await page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      return !document.querySelector('[aria-busy=true]') && !!document.querySelector('h1');
    })) &&
    pending.size === 0;

  return async (address: string) => {
    await page.evaluate((to) => history.pushState(history.state, '', to), address);
    await expect.poll(isAtRest, { intervals: [20], message: `${address} loads` }).toBe(true);
    const { pathname, search } = new URL(page.url());
    return pathname + search;
  };
}

async function checkRoute(page: Page, name: string, size: Size) {
  await expect.soft(page, name).toHaveTitle(/.+ · Customer Portal/);
  const fileName = name.replaceAll(/\W+/g, '-');
  await expect.soft.poll(() => faultsOf(page, fileName, size), { message: name }).toEqual([]);
}

// Between them, the roles show the screens that they share at both widths.
const ROLES = [
  { account: 'owner', size: 'wide', closed: /^$/ },
  { account: 'admin', size: 'narrow', closed: /^\/operations/ },
  { account: 'user', size: 'wide', closed: /^\/(operations|admin|annual|invoices)|adverse-action/ },
] as const;

for (const { account, size, closed } of ROLES) {
  test(`every route is sound or closed for the ${account}`, async ({ signIn, demo }) => {
    test.slow();
    const addressOf = await addressesIn(demo);
    const page = await signIn(account, '/info/about');
    const go = driverOf(page);
    for (const { pattern } of listRoutes().filter(({ isPublic }) => !isPublic)) {
      const reached = await go(addressOf(pattern));
      if (closed.test(pattern)) {
        await expect.soft(page, pattern).toHaveURL(REFUSED);
      } else {
        expect.soft(reached, pattern).not.toMatch(/^\/error/);
        await checkRoute(page, `${account} ${pattern}`, size);
      }
    }
  });
}

test('every public route is sound for a stranger', async ({ visit, demo }) => {
  const addressOf = await addressesIn(demo);
  const page = await visit('/faq');
  const go = driverOf(page);
  for (const { pattern } of listRoutes().filter(({ isPublic }) => isPublic)) {
    await go(addressOf(pattern));
    for (const size of ['narrow', 'wide'] as const)
      await checkRoute(page, `stranger ${pattern}`, size);
  }
});
