import { listUsers, setUserPermissions } from '../../src/contract/accounts/users/users.ts';
import { apiOf } from './support/api.ts';
import { expect, test } from './support/fixtures.ts';
import { orderOf } from './support/screening.ts';

test('a researcher with no other permission completes an order, and meets no link that is refused', async ({
  signIn,
  demo,
}) => {
  const { call } = apiOf(demo, 'owner');
  const { items } = await call(listUsers, { query: { PageSize: 500 } });
  const params = { id: items.find(({ email }) => email === 'officer@example.com').id };
  const { name } = await orderOf(demo, 'FEDERAL');
  await call(setUserPermissions, { params, body: ['Operations.Fulfil'] });
  try {
    const page = await signIn('officer', '/operations/queue?view=Mine');
    await expect(page.getByText('An order comes here when you take it')).toBeVisible();
    await page.goto('/operations/queue');
    await page.getByLabel('Search by name, place or order').fill(name);
    await page.getByRole('link', { name }).click();
    await page.getByRole('button', { name: 'Take order' }).click();
    await expect(page.getByText('No notes yet.')).toBeVisible();
    await page.getByRole('radio', { name: 'No records found' }).check();
    await expect(page.locator('main a[href^="/profiles"]')).toHaveCount(0);
    await page.getByRole('button', { name: 'Complete order' }).click();
    await expect(page.getByText('The result was released')).toBeVisible();
  } finally {
    await call(setUserPermissions, { params, body: ['Operations.MedicalReview'] });
  }
});

test('the possible list matches are paged at the size that is asked for', async ({ signIn }) => {
  const page = await signIn('owner', '/operations/lists?size=1');
  await expect(page.getByRole('table', { name: 'Possible matches' }).getByRole('link')).toHaveCount(
    1,
  );
});
