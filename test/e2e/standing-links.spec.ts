import { listMailbox } from '../../src/contract/demo/demo.ts';
import { apiOf } from './support/api.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

const FIRM = 'Meridian Screening';

test('an applicant uses a standing link, and the recruiter approves and then ends it', async ({
  signIn,
  visit,
  demo,
}) => {
  const emailAddress = 'ilse.marrowby@example.com';
  async function mailed(part: RegExp) {
    const find = async () =>
      (await apiOf(demo, 'admin').call(listMailbox)).items
        .filter(({ to }) => to === emailAddress)
        .map(({ text }) => part.exec(text)?.[0])
        .find(Boolean);
    await expect.poll(find, { timeout: 60_000 }).toBeTruthy();
    return (await find())!;
  }
  const page = await signIn('user', '/profiles');
  const dialog = page.getByRole('dialog');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await button('More').click();
  await page.getByRole('menuitem', { name: 'Standing links' }).click();
  await button('New link').click();
  await dialog.getByLabel('Customer').selectOption({ label: 'Larkspur Health' });
  await dialog
    .getByLabel(/^Position/)
    .selectOption({ label: 'Patient transporter, Dayton · Standard' });
  await dialog.getByLabel('Spending cap').fill('5');
  await button('Create link').click();
  await expect(dialog.getByText(/^The cap has \$5.00 left/)).toBeVisible();
  await dialog.getByLabel('Spending cap').fill('2000');
  await checkScreen(page, 'link-new');
  await button('Create link').click();
  const url = (await dialog.getByText(/#start\./).textContent())!;
  await checkScreen(page, 'link-share');
  await page.keyboard.press('Escape');
  await checkScreen(page, 'links');

  const phone = await visit(url);
  await phone.getByLabel('First name').fill('Ilse');
  await phone.getByLabel('Last name').fill('Marrowby');
  await phone.getByLabel('Email address').fill(emailAddress);
  await checkScreen(phone, 'link-start', FIRM);
  await phone.getByRole('button', { name: 'Email me a code' }).click();
  const code = await mailed(/^\d{6}/);
  // A phone often reloads the tab while its owner fetches the code.
  await phone.reload();
  await phone.getByRole('button', { name: 'Español' }).click();
  await phone.getByLabel('Código de seis dígitos').fill(code);
  await checkScreen(phone, 'link-code', FIRM);
  await phone.getByRole('button', { name: 'Confirmar y enviar' }).click();
  await expect(phone.getByRole('heading', { name: 'Recibimos su solicitud' })).toBeVisible();
  await checkScreen(phone, 'link-received', FIRM);

  await page.goto('/dashboard');
  await expect(page.getByText(/^3 requests from standing links/)).toBeVisible();
  await checkScreen(page, 'link-dashboard');
  await page.getByRole('link', { name: 'Open the requests' }).click();
  await expect(button('Approve Ilse Marrowby')).toBeVisible();
  await checkScreen(page, 'link-requests');
  await button('Approve Ilse Marrowby').click();
  await dialog.getByLabel(/^Start the screening/).check();
  await checkScreen(page, 'link-approve');
  await button('Approve and invite').click();
  await button('Decline Wren Halloway').click();
  await dialog.getByRole('button', { name: 'Decline' }).click();
  await expect(dialog).toBeHidden();
  await page.getByRole('tab', { name: 'Answered' }).click();
  await expect(page.getByRole('row', { name: /Ilse Marrowby/ })).toContainText('Invited');
  await checkScreen(page, 'link-answered');
  await phone.goto(await mailed(/http\S+#[\w-]{43}/));
  await expect(phone.getByRole('heading', { level: 1 })).toContainText('Ilse');

  await page.getByRole('tab', { name: 'Links' }).click();
  const newest = page.getByRole('row').nth(1);
  async function choose(action: string) {
    await newest.getByRole('button', { name: /^Actions for/ }).click();
    await page.getByRole('menuitem', { name: action }).click();
  }
  await choose('Pause');
  await expect(newest).toContainText('Paused');
  const later = await visit(url);
  await expect(later.getByRole('heading', { name: /not taking requests/ })).toBeVisible();
  await choose('Replace link');
  await button('Replace link').click();
  await expect(dialog.getByText(/#start\./)).not.toHaveText(url);
  await page.keyboard.press('Escape');
  await later.reload();
  await expect(later.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
  await checkScreen(later, 'link-ended', FIRM);
  await choose('End link');
  await button('End link').click();
  await expect(page.getByRole('row').last()).toContainText('Ended');
});
