import { addressesIn, listRoutes } from './support/addresses.ts';
import { expect, test } from './support/fixtures.ts';
import { checkRoute, driverOf } from './support/tour.ts';

test.describe.configure({ mode: 'parallel' });

const REFUSED = '/error?code=RSC403';

// Between them, the roles show the screens that they share at both widths. Contrast is axe's
// slowest rule, so it is measured only for the owner, who can open every route.
const ROLES = [
  { account: 'owner', size: 'wide', closed: /^$/ },
  { account: 'admin', size: 'narrow', closed: /^\/operations/ },
  {
    account: 'user',
    size: 'wide',
    closed: /^\/(operations|admin|annual|invoices|decisions)|adverse-action/,
  },
] as const;

for (const { account, size, closed } of ROLES) {
  test(`every route is sound or closed for the ${account}`, async ({ signIn, demo }) => {
    test.slow();
    const addressOf = await addressesIn(demo);
    const page = await signIn(account, '/info/about');
    const go = driverOf(page);
    for (const { pattern } of listRoutes().filter(({ isPublic }) => !isPublic)) {
      const reached = await go(addressOf(pattern));
      if (closed.test(pattern) || pattern.startsWith('/research')) {
        await expect.soft(page, pattern).toHaveURL(REFUSED);
      } else {
        expect.soft(reached, pattern).not.toMatch(/^\/error/);
        await checkRoute(page, `${account} ${pattern}`, size, account === 'owner');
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
      await checkRoute(page, `stranger ${pattern}`, size, size === 'wide');
  }
});
