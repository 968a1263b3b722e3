import { demoAccount } from '../support/command.ts';
import { unique } from '../support/unique.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ hearsPush: true });

test('a count opens its list, and a finished order reaches its recruiter alone, live', async ({
  signIn,
  demo,
}) => {
  const [recruiter, outsider] = [await signIn('user', '/'), await signIn('outsider', '/inbox')];
  const api = async (account: string, method: string, path: string, data?: object) => {
    const headers = { authorization: `Bearer ${demoAccount(demo.folder, account).apiKey}` };
    return (
      await recruiter.request.fetch(`/gateway-api/v1/${path}`, { method, data, headers })
    ).json();
  };
  await expect(recruiter).toHaveURL('/dashboard');
  const tile = recruiter.getByRole('link', { name: /^Flagged: Consider \d/ });
  const count = await tile.locator('strong').textContent();
  await tile.click();
  await expect(recruiter.getByText(new RegExp(`^1–\\d+ of ${count}$`))).toBeVisible();

  const lastName = unique();
  const customerId = demoAccount(demo.folder, 'user').customerIds[0];
  const { id } = await api('user', 'POST', 'profiles', {
    customerId,
    ssn: '801-11-1001',
    applicant: { lastName, birthDate: '1988-04-02' },
  });
  const { items } = await api('user', 'POST', `orders/${id}/services`, {
    serviceNumbers: ['FEDERAL'],
  });
  await api('user', 'PUT', `profile-actions/${id}/transmit`, { disclaimerAccepted: true });
  await api('owner', 'PUT', `operations/orders/${items[0].orders[0].id}/take`);
  await api('owner', 'PUT', `operations/orders/${items[0].orders[0].id}/result`, {
    outcome: 'Clear',
  });
  await recruiter.getByRole('button', { name: `${lastName}: The screening is complete` }).click();
  await expect(recruiter).toHaveURL(`/profiles/${id}`);
  await expect(outsider.getByText(lastName)).toBeHidden();

  await recruiter.getByRole('link', { name: /^Inbox.*unread/ }).click();
  await recruiter.getByLabel(`Select the notification about ${lastName}`).check();
  await recruiter.getByRole('button', { name: 'Pin', exact: true }).last().click();
  await expect(recruiter.getByRole('heading', { name: 'Pinned' })).toBeVisible();
  await checkScreen(recruiter, 'inbox');
  await recruiter.getByLabel(`Select the notification about ${lastName}`).check();
  await expect(recruiter.getByText('1 selected')).toBeVisible();
  await recruiter.getByRole('radiogroup').getByText('Flagged').click();
  await expect(recruiter.getByText('1 selected')).toBeHidden();
  await recruiter.getByRole('link', { name: 'Notification settings' }).click();
  await recruiter.getByRole('link', { name: 'Email notifications' }).click();
  await recruiter.getByLabel('A screening is due soon').check();
  await recruiter.getByRole('button', { name: 'Save changes' }).click();
  await expect(recruiter.getByText('Successfully updated')).toBeVisible();
});

test('in a burst of news the latest shows at once', async ({ signIn }) => {
  const page = await signIn('user', '/profiles');
  await page.routeWebSocket(/hub$/, (socket) =>
    socket.onMessage(() => {
      for (let id = 1; id <= 100; id += 1) {
        const payload = { profileId: id, type: 'ProfileCompleted', name: `Person ${id}` };
        socket.send(JSON.stringify({ type: 'ReceiveOrderNotification', id, payload }));
      }
    }),
  );
  await page.reload();

  await expect(page.getByRole('button', { name: /The screening is complete/ })).toHaveText([
    /^Person 99:/,
    /^Person 100:/,
  ]);
});

test('a report is previewed, downloaded and scheduled', async ({ signIn, demo }) => {
  const page = await signIn('admin');
  await page.getByRole('link', { name: 'Reports', exact: true }).click();
  await page.getByRole('link', { name: 'Hit ratio' }).click();
  await expect(page.getByRole('cell', { name: 'National criminal search' })).toBeVisible();
  await page.getByLabel('Format').selectOption('Word');
  await page.reload();
  await checkScreen(page, 'report');
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  expect((await saving).suggestedFilename()).toBe('hit-ratio.docx');

  await page.goto(`/admin/customers/${demoAccount(demo.folder, 'admin').customerIds[0]}`);
  await page.getByRole('button', { name: 'Edit scheduled reports' }).click();
  await page.getByLabel('Weekly: Turnaround').check();
  await page.getByLabel('Send to').fill('admin@example.com');
  await page.getByRole('dialog').getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByText('Turnaround · Weekly')).toBeVisible();
});
