import { readFileSync } from 'node:fs';
import { enterResult, takeOrder } from '../../src/contract/screening/work-queue/work-queue.ts';
import { demoAccount } from '../support/command.ts';
import { pdfText } from '../support/pdf-text.ts';
import { unique } from '../support/unique.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

const yearsAgo = (years: number) => `${new Date().getFullYear() - years}-01-15`;

const home = (city: string, state: string, zipCode: string, from: number, to?: number) => ({
  type: to ? 'Prior' : 'Current',
  addressLine1: '18 Mill Road',
  city,
  state,
  zipCode,
  fromDate: yearsAgo(from),
  toDate: to && yearsAgo(to),
});

test('a package for someone with an alias and three addresses, from streamline to report', async ({
  signIn,
  demo,
}) => {
  const page = await signIn('user');
  const api = async (account: string, method: string, path: string, data?: object) => {
    const headers = { authorization: `Bearer ${demoAccount(demo.folder, account).apiKey}` };
    const response = await page.request.fetch(`/gateway-api/v1/${path}`, { method, data, headers });
    await expect(response).toBeOK();
    return response.json();
  };
  const { id } = await api('user', 'POST', 'profiles', {
    customerId: demoAccount(demo.folder, 'user').customerIds[0],
    ssn: '802-31-1001',
    applicant: {
      firstName: 'Ana',
      lastName: unique(),
      birthDate: '1988-04-02',
      aliases: [{ firstName: 'Ana', lastName: 'Ruiz', type: 'MaidenName' }],
      addresses: [
        home('Chicago', 'IL', '60607', 2),
        home('Albany', 'NY', '12207', 9, 2),
        home('Phoenix', 'AZ', '85004', 12, 9),
      ],
    },
  });
  await api('user', 'POST', `orders/${id}/services`, { serviceNumbers: ['PKG-STANDARD'] });

  await page.goto(`/profiles/${id}`);
  await page.getByRole('link', { name: 'Suggest orders' }).click();
  await expect(page.getByText('New York is searched statewide')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: 'Maricopa, Arizona' })).not.toBeChecked();
  const alias = page.getByRole('checkbox', { name: 'All suggested: Ana Ruiz' });
  await alias.uncheck();
  await expect(page.getByRole('button', { name: 'Add 2 orders' })).toBeVisible();
  await alias.check();
  await page.getByRole('checkbox', { name: 'Maricopa, Arizona' }).check();
  const counties = page.getByRole('checkbox', { name: 'All suggested: County criminal search' });
  await counties.uncheck();
  await expect(page.getByRole('button', { name: 'Add 4 orders' })).toBeVisible();
  await counties.check();
  await expect(page.getByRole('checkbox', { name: 'Maricopa, Arizona' })).not.toBeChecked();
  await page.getByRole('checkbox', { name: 'New York, as Ana Ruiz' }).uncheck();
  await expect(alias).toBeChecked({ indeterminate: true });
  await checkScreen(page, 'streamline');
  await page.getByRole('button', { name: 'Add 5 orders' }).click();

  await page.getByRole('button', { name: 'Review and transmit' }).click();
  const review = page.getByRole('dialog');
  await expect(review.getByText('Sample court fee (Cook, Illinois) × 2')).toBeVisible();
  // The package, two databases on the alias, New York and its fee, and Cook's fee twice.
  await expect(review.getByText('$156.99')).toBeVisible();
  await review.getByRole('checkbox', { name: /I certify/ }).check();
  await review.getByRole('button', { name: 'Transmit' }).click();
  await expect(page.getByText('Waiting for 3 searches', { exact: true })).toBeVisible({
    timeout: 30_000,
  });

  const { items } = await api('user', 'GET', `orders/${id}/services`);
  const open = items
    .flatMap((service: { orders: object[] }) => service.orders)
    .filter((order: { outcome: string | null }) => !order.outcome);
  const researcher = await signIn('owner', `/operations/queue/${open[1].id}`);
  await expect(researcher.getByText('Name searched')).toBeVisible();
  await researcher.getByRole('button', { name: 'Raise a fee' }).click();
  await researcher.getByLabel('Amount').fill('12.50');
  await researcher.getByRole('button', { name: 'Ask for approval' }).click();
  await expect(researcher.getByText('Awaiting approval')).toBeVisible();

  await page.getByRole('link', { name: /Cook, Illinois, as Ana Ruiz/ }).click();
  await page.getByRole('link', { name: 'Add document' }).click();
  await page.locator('input[type=file]').setInputFiles({
    name: 'marriage.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('Marriage certificate'),
  });
  await page.getByRole('button', { name: 'Upload', exact: true }).click();
  await expect(page.getByRole('link', { name: /marriage/i })).toBeVisible();
  await expect(page.getByText('Court access fee: $12.50')).toBeVisible();
  await checkScreen(page, 'service-order');
  await page.getByRole('button', { name: 'Approve' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Approve' }).click();
  await expect(page.getByText('Court access fee · $12.50')).toBeVisible();

  for (const order of open) {
    await api('owner', takeOrder.method, `operations/orders/${order.id}/take`);
    await api('owner', enterResult.method, `operations/orders/${order.id}/result`, {
      outcome: 'Clear',
    });
  }
  await page.goto(`/profiles/${id}`);
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download report' }).click();
  const report = await pdfText(readFileSync(await (await downloading).path()));
  expect(report).toContain('Partly searched Searches finished: 8 of 8. Nothing to report in them');
  expect(report).toContain('were not run: State criminal search in New York as Ana Ruiz. ');
  expect(report).toContain('County criminal search Cook, IL · searched as Ana Ruiz');
});
