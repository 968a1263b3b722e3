import { clientOf } from '../../../../test/support/client.ts';
import { dumpOf } from '../../../../test/support/dump.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { unique } from '../../../../test/support/given.ts';
import {
  askThrough,
  AUTOMATIC,
  consentAs,
  linkToTry,
  tokenOf,
  applyThrough,
} from '../../../../test/support/standing-links.ts';
import { addSite } from '../../../contract/accounts/customers/sites.ts';
import { sendApplicantRequests } from '../../../contract/compliance/consent/invitations.ts';
import { sendLinkCode } from '../../../contract/compliance/standing-links/public-calls.ts';
import * as calls from '../../../contract/compliance/standing-links/standing-links.ts';
import { addPosition, deletePosition } from '../../../contract/profiles/positions/positions.ts';
import { getProfile } from '../../../contract/profiles/profiles/profile.ts';

test('a request is stored once its address is confirmed, and becomes a profile once approved', async ({
  given,
  portal,
}) => {
  const { link, recruiter, admin, position, price, requests, profiles, current, subjects } =
    await linkToTry(given, portal);
  const lastName = `Zz${unique()}`;
  const asked = await askThrough(portal, link, { lastName, language: 'es' });
  const wrong = asked.code === '000000' ? '000001' : '000000';
  await expect(asked.confirm({ code: wrong })).rejects.toMatchObject({ status: 422 });
  await expect(asked.confirm({ ticket: 'cut-short' })).rejects.toMatchObject({ status: 422 });
  expect(await requests()).toEqual([]);

  expect(await asked.confirm()).toEqual({ outcome: 'Received' });
  expect(await subjects(recruiter.email)).toEqual([
    `A request waits for your approval: ${position.name}`,
  ]);
  expect((await subjects(asked.emailAddress)).at(-1)).toMatch(/recibió su solicitud$/);
  expect(await profiles()).toEqual([]);
  expect(JSON.stringify(await dumpOf(portal))).not.toContain(lastName);
  const [request] = await requests();
  expect(request).toMatchObject({ name: `Ana ${lastName}`, offer: { cost: price }, problem: null });

  const approval = { params: { id: request!.id }, body: {} };
  const { profileId } = await admin.call(calls.approveLinkRequest, approval);
  await expect(admin.call(calls.approveLinkRequest, approval)).rejects.toMatchObject({
    status: 409,
  });
  expect(await profiles()).toMatchObject([
    { id: profileId, status: 'Invite', jobPosition: position.name, recruiterId: recruiter.id },
  ]);
  expect(await current()).toMatchObject({ used: price });

  // Nobody certified, so consent alone orders nothing.
  await consentAs(portal, asked.emailAddress);
  expect(await profiles()).toMatchObject([{ status: 'Draft', transmittedAt: null }]);
});

test('a code lasts ten minutes and five tries, and works only with its own link', async ({
  given,
  portal,
}) => {
  const { link, requests } = await linkToTry(given, portal);
  const other = await linkToTry(given, portal);
  const [guessed, late] = [await askThrough(portal, link), await askThrough(portal, link)];

  await expect(late.confirm({ token: tokenOf(other.link) })).rejects.toMatchObject({ status: 422 });
  const code = guessed.code === '000000' ? '000001' : '000000';
  for (let tries = 0; tries < 5; tries += 1)
    await expect(guessed.confirm({ code })).rejects.toThrow(/wrong/);
  await expect(guessed.confirm()).rejects.toThrow(/too many tries/);
  portal.clock.advance({ minutes: 11 });
  await expect(late.confirm()).rejects.toThrow(/expired/);
  expect([...(await requests()), ...(await other.requests())]).toEqual([]);
});

test('the form answers alike for an address that has applied, is at its limit, or is new', async ({
  given,
  portal,
}) => {
  const { link, subjects } = await linkToTry(given, portal);
  const { emailAddress } = await applyThrough(portal, link);
  async function ask(address: string) {
    const body = {
      token: tokenOf(link),
      firstName: 'Ana',
      lastName: 'Peña',
      emailAddress: address,
    };
    const answer = await clientOf(portal).send(sendLinkCode, { body });
    return `${answer.statusCode} ${answer.body.length}`;
  }
  const answers = new Set([await ask(`x${emailAddress.slice(1)}`.replace('.com', '.org'))]);
  for (let times = 0; times < 11; times += 1) answers.add(await ask(emailAddress));

  expect([...answers]).toEqual([expect.stringMatching(/^200 /)]);
  expect((await subjects(emailAddress)).filter((one) => one.includes('code'))).toHaveLength(10);
});

test('a repeat starts nothing twice, however the address is written and by whichever link', async ({
  given,
  portal,
}) => {
  const { link, admin, position, profiles } = await linkToTry(given, portal, AUTOMATIC);
  const second = await admin.call(calls.createStandingLink, {
    body: { positionId: position.id, cap: 900, ...AUTOMATIC },
  });
  const name = unique().toLowerCase();
  const emailAddress = `a.${name}@example.com`;
  const both = [
    await askThrough(portal, link, { emailAddress }),
    await askThrough(portal, second, { emailAddress }),
  ];
  await Promise.all([...both, ...both].map(({ confirm }) => confirm()));
  await portal.runJobs();

  const again = await applyThrough(portal, link, {
    emailAddress: `A.${name}+2@Example.com`,
    lastName: 'Other',
  });
  expect(again.outcome).toBe('Repeat');
  expect(await profiles()).toHaveLength(1);
  expect((await applyThrough(portal, link, { emailAddress: `a${name}@example.com` })).outcome).toBe(
    'Received',
  );
  expect(await profiles()).toHaveLength(2);
});

test("someone who was invited by hand is not invited again, and a user's address is refused", async ({
  given,
  portal,
}) => {
  const { link, admin, recruiter, customer, requests, profiles, current, subjects } =
    await linkToTry(given, portal);
  const { emailAddress } = await applyThrough(portal, link);
  const profile = { customerId: customer.id, emailAddress, applicant: { lastName: 'Peña' } };
  await admin.call(sendApplicantRequests, { body: { profile, serviceNumbers: ['PKG-STANDARD'] } });

  const params = { id: (await requests())[0]!.id };
  expect(await admin.call(calls.approveLinkRequest, { params, body: {} })).toMatchObject({
    isRepeat: true,
  });
  expect((await subjects(emailAddress)).join()).toContain('has already invited you');
  expect((await applyThrough(portal, link, { emailAddress })).outcome).toBe('Repeat');
  expect([(await profiles()).length, (await current()).used]).toEqual([1, 0]);
  await expect(applyThrough(portal, link, { emailAddress: recruiter.email })).rejects.toThrow(
    /personal email/,
  );
});

test('nothing is sent in the name of a recruiter who has left, until someone takes the link over', async ({
  given,
  portal,
}) => {
  const { link, admin, recruiter, params, profiles, current, subjects } = await linkToTry(
    given,
    portal,
    AUTOMATIC,
  );
  await portal.db
    .updateTable('users')
    .set({ status: 'Suspended' })
    .where('id', '=', recruiter.id)
    .execute();

  await applyThrough(portal, link);
  expect([await profiles(), await subjects(recruiter.email)]).toEqual([[], []]);
  expect(await subjects(admin.email)).toEqual([expect.stringMatching(/^A request waits/)]);
  expect((await current()).problem).toMatch(/recruiter has left/);

  await admin.call(calls.changeStandingLink, { params, body: { cap: 900, ...AUTOMATIC } });
  await applyThrough(portal, link);
  expect(await profiles()).toMatchObject([{ recruiterId: admin.id }]);
});

test("a changed purpose needs a new certification, and a customer's lost approval closes the link", async ({
  given,
  portal,
}) => {
  const { link, customer, admin, requests, profiles, current, open } = await linkToTry(
    given,
    portal,
    AUTOMATIC,
  );
  const change = (to: object) =>
    portal.db.updateTable('customers').set(to).where('id', '=', customer.id).execute();
  await change({ permissiblePurpose: 'Tenancy' });
  await applyThrough(portal, link);
  expect((await current()).problem).toMatch(/certification has changed/);

  await change({ approvedAt: null });
  expect((await open()).opening.isOpen).toBe(false);
  const params = { id: (await requests())[0]!.id };
  await expect(admin.call(calls.approveLinkRequest, { params, body: {} })).rejects.toThrow(
    /not approved/,
  );
  expect(await profiles()).toEqual([]);
});

test("a user's limit and permissions hold for links and their requests", async ({
  given,
  portal,
}) => {
  const { link, customer, admin, position, requests } = await linkToTry(given, portal);
  const site = await admin.call(addSite, { body: { customerId: customer.id, name: 'Dayton' } });
  const permissions = [
    'Profiles.View',
    'Profiles.Edit',
    'Profiles.Create',
    'Profiles.SendApplicantRequests',
  ] as const;
  const local = await given.user(customer, { sees: 'Sites', siteIds: [site.id], permissions });
  const body = { positionId: position.id, cap: 900 };
  await expect(
    local.call(calls.createStandingLink, { body: { ...body, ...AUTOMATIC } }),
  ).rejects.toMatchObject({ status: 403 });
  const own = await local.call(calls.createStandingLink, { body });
  await applyThrough(portal, link);
  await applyThrough(portal, own);
  const [theirs, mine] = (await requests()).map(({ id }) => ({ id }));

  expect((await local.call(calls.listStandingLinks, { query: {} })).items).toMatchObject([
    { id: own.id, site: 'Dayton' },
  ]);
  expect((await local.call(calls.listLinkRequests, { query: {} })).items).toMatchObject([mine]);
  await expect(local.call(calls.declineLinkRequest, { params: theirs! })).rejects.toMatchObject({
    status: 404,
  });
  await expect(
    local.call(calls.approveLinkRequest, { params: mine!, body: { startAtOnce: true } }),
  ).rejects.toMatchObject({ status: 403 });
  const { profileId } = await admin.call(calls.approveLinkRequest, { params: mine!, body: {} });
  expect(await local.call(getProfile, { params: { id: profileId } })).toMatchObject({
    status: 'Invite',
  });
});

test('a link can be paused, replaced and ended, and stops with its position', async ({
  given,
  portal,
}) => {
  const { link, admin, params, position, requests, open, subjects } = await linkToTry(
    given,
    portal,
  );
  const set = (status: calls.StandingLinkStatus) =>
    admin.call(calls.setStandingLinkStatus, { params, body: { status } });
  const asked = await askThrough(portal, link);
  await set('Paused');
  await expect(asked.confirm()).rejects.toMatchObject({ code: 'LinkClosed' });
  await set('Active');
  await asked.confirm();

  const token = tokenOf(await admin.call(calls.replaceStandingLink, { params }));
  await expect(open()).rejects.toMatchObject({ status: 410 });
  expect((await open(token.toUpperCase())).opening).toMatchObject({
    position: position.name,
    isOpen: true,
  });
  await admin.call(deletePosition, { params: { id: position.id } });
  expect((await open(token)).opening.isOpen).toBe(false);

  await set('Ended');
  await expect(open(token)).rejects.toMatchObject({ status: 410 });
  await expect(set('Active')).rejects.toMatchObject({ status: 409 });
  expect(await requests(true)).toMatchObject([{ status: 'Closed' }]);
  expect((await subjects(asked.emailAddress)).at(-1)).toMatch(/is closed$/);
});

test('a link that could invite nobody is refused, with the reason', async ({ given, portal }) => {
  const { admin, customer, position } = await linkToTry(given, portal);
  const bare = await admin.call(addPosition, { body: { customerId: customer.id, name: 'Porter' } });
  const create = (positionId: number, cap = 900) =>
    admin.call(calls.createStandingLink, { body: { positionId, cap } });

  await expect(create(bare.id)).rejects.toThrow(/needs a package/);
  await expect(create(position.id, 2)).rejects.toThrow(/has \$2.00 left/);
  await portal.db
    .updateTable('customerSettings')
    .set({ requiredFields: ['salary'] })
    .where('customerId', '=', customer.id)
    .execute();
  await expect(create(position.id)).rejects.toThrow(/requires a salary/);
});

test('declined and unanswered requests are told, and then deleted', async ({ given, portal }) => {
  const { link, admin, requests, subjects } = await linkToTry(given, portal);
  const [declined, unanswered] = [
    await applyThrough(portal, link),
    await applyThrough(portal, link),
  ];
  await admin.call(calls.declineLinkRequest, { params: { id: (await requests())[0]!.id } });
  expect((await subjects(declined.emailAddress)).at(-1)).toMatch(/did not accept your request$/);
  expect((await applyThrough(portal, link, { emailAddress: declined.emailAddress })).outcome).toBe(
    'Repeat',
  );
  async function monthLater() {
    portal.clock.advance({ days: 31 });
    await portal.runWorker('forget-link-requests');
    return portal.db
      .selectFrom('standingLinkRequests')
      .select('status')
      .where('linkId', '=', link.id)
      .execute();
  }

  expect(await monthLater()).toEqual([{ status: 'Closed' }]);
  expect((await subjects(unanswered.emailAddress)).at(-1)).toMatch(/has expired$/);
  expect(await monthLater()).toEqual([]);
});
