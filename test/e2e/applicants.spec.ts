import type { Page } from '@playwright/test';
import { demoAccount } from '../support/command.ts';
import { newSsn } from '../support/given.ts';
import { unique } from '../support/unique.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

type Demo = { url: string; folder: string };

const LINK = /\/apply#[\w-]+/;

function apiOf({ url, folder }: Demo) {
  const { apiKey, customerIds } = demoAccount(folder, 'admin');
  async function api(method: string, path: string, data?: object) {
    const response = await fetch(new URL(path, `${url}/gateway-api/v1/`), {
      method,
      body: data && JSON.stringify(data),
      headers: {
        authorization: `Bearer ${apiKey}`,
        ...(data && { 'content-type': 'application/json' }),
      },
    });
    const answer = await response.json();
    expect(response.ok, JSON.stringify(answer)).toBe(true);
    return answer;
  }
  /** Waits for a message to that address with such a subject, and gives the part that matches. */
  async function mailed(to: string, subject: RegExp, part = LINK) {
    let match: string | undefined;
    await expect(async () => {
      const { items } = await api('GET', '/demo-api/v1/mailbox');
      match = part.exec(items.find((one) => one.to === to && subject.test(one.subject))?.text)?.[0];
      expect(match).toBeDefined();
    }).toPass({ intervals: [300], timeout: 45_000 });
    return match!;
  }
  return { api, mailed, customerId: customerIds[0] };
}

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();

async function arriveAt(page: Page, heading: string | RegExp, screenshot?: string) {
  await expect(page.getByRole('heading', { level: 1, name: heading })).toBeVisible();
  if (screenshot) await checkScreen(page, `apply-${screenshot}`, 'Meridian Screening');
  await page.setViewportSize({ width: 390, height: 844 });
}

async function fillIn(page: Page, birthYear: number, isChecked = false) {
  const step = (heading: string, name: string) =>
    arriveAt(page, heading, isChecked ? name : undefined);
  await step('Hello, Robin', 'welcome');
  await press(page, 'Get started');
  await page.getByLabel('I have no middle name').check();
  await page.getByLabel('Month').selectOption('April');
  await page.getByLabel('Day').fill('2');
  await page.getByLabel('Year').fill(String(birthYear));
  await press(page, 'Continue');
  await expect(page.getByLabel('Social Security number', { exact: true })).toBeFocused();
  await step('About you', 'details');
  await page.getByLabel('Social Security number', { exact: true }).fill(newSsn());
  await press(page, 'Continue');
  await press(page, 'I have no other names');
  await page.getByLabel('Street address').fill('1 Mill Road');
  await page.getByLabel('ZIP').fill('95814');
  await expect(page.getByLabel('City')).toHaveValue('Sacramento');
  await page.getByLabel('Month').selectOption('May');
  const gap = page.getByText('This covers less than seven years');
  await page.getByLabel('Year').fill(String(new Date().getFullYear() - 6));
  await expect(gap).toBeVisible();
  await page.getByLabel('Year').fill('2015');
  await expect(gap).toBeHidden();
  await step('Where you have lived', 'addresses');
  await press(page, 'Continue');
}

async function signAs(page: Page, name: string, screenshot?: string) {
  await press(page, 'I have read this');
  await press(page, 'Continue');
  await page.getByLabel('Your full name').fill(name);
  await page.getByLabel('I agree to this').check();
  await arriveAt(page, /authorization/i, screenshot);
  await press(page, 'Sign and submit');
}

async function typeCode(page: Page, demo: Demo, emailAddress: string) {
  await press(page, 'Email me a code');
  await page
    .getByLabel('Six-digit code')
    .fill(await apiOf(demo).mailed(emailAddress, /code/, /\d{6}/));
}

async function passCode(page: Page, demo: Demo, emailAddress: string) {
  await typeCode(page, demo, emailAddress);
  await press(page, 'Continue');
}

test('from an invitation to the completed report', async ({ signIn, visit, demo }) => {
  const lastName = unique();
  const emailAddress = `${lastName}@example.com`;
  const recruiter = await signIn('user', '/profiles');
  await recruiter.getByRole('link', { name: 'Send applicant request' }).click();
  await expect(recruiter.getByRole('combobox', { name: 'Customer' })).toHaveValue('');
  await recruiter.getByRole('combobox', { name: 'Customer' }).selectOption('Juniper Market');
  await recruiter.getByLabel('First name').fill('Robin');
  await recruiter.getByLabel('Last name').fill(lastName);
  await recruiter.getByLabel('Email').fill(emailAddress);
  await recruiter.getByRole('radio', { name: /^Basic/ }).check();
  await recruiter.getByLabel('Start the screening as soon').check();
  await checkScreen(recruiter, 'send-request');
  await press(recruiter, 'Send request');
  await expect(recruiter.getByText('Waiting for the applicant.')).toBeVisible();
  await checkScreen(recruiter, 'invitation');
  await press(recruiter, 'Review and transmit');
  await expect(recruiter.getByRole('dialog')).toContainText('has not yet signed their invitation');

  const robin = await visit(await apiOf(demo).mailed(emailAddress, /start/));
  await fillIn(robin, 1988, true);
  await arriveAt(robin, 'Disclosure');
  await robin.reload();
  await arriveAt(robin, 'Disclosure');
  for (const heading of ['Where you have lived', 'Other names', 'About you', 'Hello, Robin']) {
    await robin.goBack();
    await arriveAt(robin, heading);
  }
  await press(robin, 'Continue where I stopped');
  await press(robin, 'Español');
  await arriveAt(robin, 'Aviso sobre un informe', 'disclosure');
  await press(robin, 'English');
  await signAs(robin, `Robin ${lastName}`, 'signature');
  await arriveAt(robin, 'Your check is under way', 'progress');
  await expect(robin.getByText('Your report is ready')).toBeVisible({ timeout: 45_000 });
  await passCode(robin, demo, emailAddress);
  const downloading = robin.waitForEvent('download');
  await press(robin, 'Download my report');
  expect((await downloading).suggestedFilename()).toBe('report.pdf');
});

test('a minor and their guardian', async ({ visit, demo }) => {
  const { api, mailed, customerId } = apiOf(demo);
  const lastName = unique();
  const [emailAddress, guardians] = [`${lastName}@example.com`, `${unique()}@example.com`];
  const { items } = await api('POST', 'profiles/applicant-requests', {
    profile: { customerId, emailAddress, applicant: { firstName: 'Robin', lastName } },
    serviceNumbers: ['SSN-TRACE', 'EMPLOYMENT'],
  });
  const robin = await visit(await mailed(emailAddress, /start/));
  await fillIn(robin, new Date().getFullYear() - 16);
  await robin.getByLabel('Employer').fill('Corner Shop');
  await arriveAt(robin, 'What we will confirm', 'entries');
  await press(robin, 'Continue');
  await signAs(robin, `Robin ${lastName}`);
  await robin.getByLabel('Their full name').fill(`Luz ${lastName}`);
  await robin.getByLabel('Their email address').fill(guardians);
  await press(robin, 'Send them the link');

  const guardian = await visit(await mailed(guardians, /consent/));
  await arriveAt(guardian, 'needs your consent', 'guardian');
  await press(guardian, 'Get started');
  await signAs(guardian, `Luz ${lastName}`);
  await arriveAt(guardian, 'Thank you');
  expect((await api('GET', `profiles/${items[0].id}`)).smnStatus).toBe('Signed');
});

test('an applicant opens a notice, passes the code and disputes an item', async ({
  visit,
  demo,
}) => {
  const { api, mailed } = apiOf(demo);
  const { id, emailAddress } = await reportOnRobin(demo);
  const action = `profile-actions/${id}/adverse-actions`;
  await api('POST', action, { itemKeys: (await api('GET', action)).items.map(({ key }) => key) });

  const robin = await visit(await mailed(emailAddress, /^(?!A public record)/));
  await passCode(robin, demo, emailAddress);
  await arriveAt(robin, /^Your report$/, 'results');
  await press(robin, /Notice before a decision/);
  await arriveAt(robin, 'Notice before a decision', 'letter');
  await press(robin, 'Something is wrong');
  await robin.getByLabel(/Petty theft/).check();
  await robin.getByLabel('What is wrong').fill('It was dismissed');
  await arriveAt(robin, 'Dispute your report', 'dispute');
  await press(robin, 'Send');
  await expect(robin.getByText('We are checking with the source')).toBeVisible();
  const { holds, letters } = (await api('GET', action)).current;
  expect(holds).toEqual(['OpenDispute']);
  expect(letters[0].openedAt).not.toBeNull();
});

/** A finished report with one conviction, on someone who was never invited. */
async function reportOnRobin(demo: Demo) {
  const { api, customerId } = apiOf(demo);
  const [lastName, ssn] = [unique(), `${newSsn().slice(0, 7)}2002`];
  const emailAddress = `${unique()}@example.com`;
  const { id } = await api('POST', 'profiles', {
    customerId,
    emailAddress,
    ssn,
    applicant: {
      firstName: 'Robin',
      lastName,
      birthDate: '1988-04-02',
      jobLocation: { state: 'TX' },
    },
  });
  await api('POST', `orders/${id}/services`, { serviceNumbers: ['NATIONAL'] });
  await api('PUT', `profile-actions/${id}/transmit`, { disclaimerAccepted: true });
  await expect.poll(async () => (await api('GET', `profiles/${id}`)).status).toBe('Completed');
  return { id, lastName, ssn, emailAddress };
}

test('Back, a reload and an expired session lose nothing of a dispute', async ({ visit, demo }) => {
  const { api, mailed } = apiOf(demo);
  const { id, emailAddress } = await reportOnRobin(demo);
  const robin = await visit(await mailed(emailAddress, /public record/));
  await arriveAt(robin, 'Your report is ready');
  await passCode(robin, demo, emailAddress);
  const firstCode = await mailed(emailAddress, /code/, /\d{6}/);
  await press(robin, 'Something is wrong');
  const text = robin.getByLabel('What is wrong');
  await text.fill('It was dismissed in 2021');
  await robin.goBack();
  await arriveAt(robin, /^Your report$/);
  await robin.goForward();
  await robin.reload();
  await expect(text).toHaveValue('It was dismissed in 2021');

  // The server refuses a session that it does not know just as one whose hour is over.
  await robin.evaluate(() => sessionStorage.setItem('X-Applicant-Session', 'ended'));
  await press(robin, 'Send');
  await arriveAt(robin, 'Your session has ended', 'session-ended');
  await press(robin, 'Email me a code');
  await expect(robin.getByText('We did not send a new code')).toBeVisible();
  await expect(robin.getByText('We sent it')).toBeHidden();
  await arriveAt(robin, 'Your session has ended', 'code-refused');
  await expect(async () => {
    await press(robin, 'Send a new code');
    await expect(robin.getByText('A new code is on its way')).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 45_000 });
  await robin
    .getByLabel('Six-digit code')
    .fill(await mailed(emailAddress, /code/, new RegExp(`^(?!${firstCode})\\d{6}`)));
  await press(robin, 'Continue');

  await expect(robin.getByText('We have your dispute.')).toBeInViewport();
  expect((await api('GET', `profile-actions/${id}/disputes`)).items).toHaveLength(1);
  await robin.goBack();
  await arriveAt(robin, 'Your report is ready');
});

test('someone with no link asks for their file, and gets it once the firm knows who they are', async ({
  visit,
  signIn,
  demo,
}) => {
  const { lastName, ssn } = await reportOnRobin(demo);
  const { mailed } = apiOf(demo);
  const emailAddress = `${unique()}@example.com`;
  const robin = await visit('/apply');
  await arriveAt(robin, 'Find your background check', 'no-link');
  await press(robin, /Get my file/);
  await robin.getByLabel('First name').fill('Robin');
  await robin.getByLabel('Last name').fill(lastName);
  await robin.getByLabel('Month').selectOption('April');
  await robin.getByLabel('Day').fill('2');
  await robin.getByLabel('Year').fill('1988');
  await robin.getByLabel('Social Security number').fill(ssn);
  await robin.goBack();
  await press(robin, /Get my file/);
  expect(await robin.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(ssn);
  await robin.getByLabel('Email address').fill(emailAddress);
  await robin.getByLabel('I am the person named here').check();
  await press(robin, 'Send and add proof');
  await expect(robin.getByLabel('Mailing address')).toBeFocused();
  await robin.getByLabel('Mailing address').fill('9 Elm Street, Austin, TX 78701');
  await arriveAt(robin, 'Get my file', 'request');
  await press(robin, 'Send and add proof');
  await robin.getByLabel('Add a photo or file').setInputFiles({
    name: 'license.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('A license'),
  });
  await expect(robin.getByText('license.txt')).toBeVisible();
  await arriveAt(robin, 'Now show who you are', 'request-papers');
  await press(robin, 'Finish');
  await arriveAt(robin, 'We have your request', 'request-done');

  const owner = await signIn('owner', '/operations/file-requests');
  await checkScreen(owner, 'file-requests');
  await press(owner, 'Record a request');
  await checkScreen(owner, 'file-request-record');
  await press(owner, 'Cancel');
  await owner.getByRole('link', { name: `Robin ${lastName}` }).click();
  await expect(owner.getByRole('button', { name: 'license.txt' })).toBeVisible();
  await expect(owner.getByLabel(/Same name, birth date, SSN/)).toBeChecked();
  await owner.getByLabel('How you checked').fill('A video call, with the license');
  await press(owner, 'Record and answer');
  await expect(owner.getByText('Choose the outcome')).toBeVisible();
  await owner.getByLabel('Verified', { exact: true }).check();
  await checkScreen(owner, 'file-request');
  await press(owner, 'Record and answer');
  await expect(owner.getByText('A link to it was emailed')).toBeVisible();
  await checkScreen(owner, 'file-request-answered');

  await robin.goto(await mailed(emailAddress, /your file/, /\/apply#answer\.[\w-]+/));
  await arriveAt(robin, 'Our answer to your request', 'answer');
  await typeCode(robin, demo, emailAddress);
  const downloading = robin.waitForEvent('download');
  await press(robin, 'Download the answer');
  expect((await downloading).suggestedFilename()).toBe('your-file.pdf');
});

test('the firm refuses a doubtful guardian, and the applicant is asked for another', async ({
  signIn,
  demo,
}) => {
  const owner = await signIn('owner', '/operations/guardians');
  await expect(owner.getByText('No full name')).toBeVisible();
  await checkScreen(owner, 'guardians');
  await press(owner, 'Refuse');
  await owner.getByRole('dialog').getByRole('button', { name: 'Refuse' }).click();
  await expect(owner.getByText('No guardian is in doubt')).toBeVisible();
  await apiOf(demo).mailed('tobiah.ashgrove@example.com', /could not confirm/);
});

test('a request for several drafts that fails is tried again without starting over', async ({
  signIn,
  demo,
}) => {
  const { api, customerId } = apiOf(demo);
  const lastName = unique();
  for (const firstName of ['Ada', 'Bo']) {
    const emailAddress = `${unique()}@example.com`;
    await api('POST', 'profiles', { customerId, emailAddress, applicant: { firstName, lastName } });
  }
  const recruiter = await signIn('user', `/profiles?keyword=${lastName}`);
  for (const firstName of ['Ada', 'Bo'])
    await recruiter.getByLabel(`Select ${firstName} ${lastName}`).check();
  await press(recruiter, 'Send request');
  await recruiter.getByLabel('Language of the messages').selectOption('Spanish');
  await press(recruiter, 'Send request');
  await expect(recruiter.getByText('0 of 2 sent')).toBeVisible();

  await press(recruiter, 'Try those 2 again');
  await expect(recruiter.getByLabel('Language of the messages')).toHaveValue('es');
  await recruiter.getByRole('radio', { name: /^Basic/ }).check();
  await press(recruiter, 'Send request');
  await expect(recruiter.getByText('2 of 2 sent')).toBeVisible();
});

test('a request that is still open is sent again only on purpose', async ({ signIn, demo }) => {
  const { api, customerId } = apiOf(demo);
  const [lastName, emailAddress] = [unique(), `${unique()}@example.com`];
  const { items } = await api('POST', 'profiles/applicant-requests', {
    profile: { customerId, emailAddress, applicant: { lastName } },
    serviceNumbers: ['PKG-BASIC'],
  });
  const page = await signIn('admin', `/profiles/send-applicant-request?customer=${customerId}`);
  await page.getByLabel('Last name').fill(lastName);
  await page.locator('[data-path="profile.emailAddress"]').fill(emailAddress);
  await page.locator('[data-path="profile.phoneNumber"]').pressSequentially('7135550142 x11');
  await expect(page.getByText('saved without its extension')).toBeVisible();
  await page.getByText(/^Basic ·/).click();
  await press(page, /^Send/);
  await expect(page.getByRole('link', { name: /^Open that profile/ })).toHaveAttribute(
    'href',
    `/profiles/${items[0].id}`,
  );
  await checkScreen(page, 'request-repeat');

  await page.getByLabel('Send a second request anyway').check();
  await press(page, /^Send/);
  await expect(page).toHaveURL(/profiles\/\d+$/);
  await expect(page).not.toHaveURL(`/profiles/${items[0].id}`);
  await expect(page.getByText('(713) 555-0142')).not.toHaveCount(0);
});
