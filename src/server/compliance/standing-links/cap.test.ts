import { expect, test } from '../../../../test/support/fixtures.ts';
import { lettersTo } from '../../../../test/support/letters.ts';
import {
  askThrough,
  AUTOMATIC,
  consentAs,
  linkToTry,
  applyThrough,
} from '../../../../test/support/standing-links.ts';
import {
  getInvitation,
  resendInvitation,
} from '../../../contract/compliance/consent/invitations.ts';
import * as calls from '../../../contract/compliance/standing-links/standing-links.ts';

test('simultaneous approvals cannot pass the cap', async ({ given, portal }) => {
  const { link, admin, price, requests, profiles, current } = await linkToTry(given, portal, {
    places: 2,
  });
  for (let count = 0; count < 5; count += 1) await applyThrough(portal, link);

  const answers = await Promise.all(
    (await requests()).map(({ id }) =>
      admin.send(calls.approveLinkRequest, { params: { id }, body: {} }),
    ),
  );

  expect(answers.map(({ statusCode }) => statusCode).toSorted((a, b) => a - b)).toEqual([
    200, 200, 409, 409, 409,
  ]);
  expect(await profiles()).toHaveLength(2);
  expect(await current()).toMatchObject({
    used: 2 * price,
    problem: expect.stringMatching(/^The cap has \$0.00 left/),
  });
});

test('a link that needs no approval invites up to its cap, and a lapsed invitation gives its share back', async ({
  given,
  portal,
}) => {
  const { link, admin, recruiter, params, price, requests, profiles, current } = await linkToTry(
    given,
    portal,
    { ...AUTOMATIC, places: 1 },
  );
  for (const { confirm } of [
    await askThrough(portal, link),
    await askThrough(portal, link),
    await askThrough(portal, link),
  ])
    await confirm();
  await portal.discardJobs();
  await Promise.all(
    (await requests()).map(({ id }) =>
      portal.runWorker('announce-link-request', { requestId: id }),
    ),
  );

  const [first, ...others] = await profiles();
  expect([others, (await requests()).length]).toEqual([[], 2]);
  const told = (await lettersTo(portal, recruiter.email)).map(({ text }) =>
    text.includes('Raise the cap'),
  );
  expect([told.length, told.filter(Boolean).length]).toEqual([3, 2]);

  portal.clock.advance({ days: 20 });
  await portal.runWorker('follow-invitations');
  expect(await current()).toMatchObject({ used: 0 });
  await admin.call(calls.approveLinkRequest, {
    params: { id: (await requests())[0]!.id },
    body: {},
  });
  const resend = () => admin.call(resendInvitation, { params: { id: first!.id } });
  await expect(resend()).rejects.toMatchObject({ code: 'CapReached' });
  await admin.call(calls.changeStandingLink, { params, body: { cap: 2 * price } });
  await resend();
  expect(await current()).toMatchObject({ used: 2 * price });
});

test("a screening starts under the recruiter's certification only if its full price fits", async ({
  given,
  portal,
}) => {
  const { link, admin, recruiter, params, price, profiles, current } = await linkToTry(
    given,
    portal,
    { ...AUTOMATIC, places: 1 },
  );
  const aliases = ['Ruiz', 'Soto', 'Vega'].map((lastName) => ({ firstName: 'Ana', lastName }));
  await consentAs(portal, (await applyThrough(portal, link)).emailAddress, { aliases });
  const [held] = await profiles();
  const { invitation } = await admin.call(getInvitation, { params: { id: held!.id } });
  expect([held!.status, invitation!.heldBecause]).toEqual(['Draft', 'OverCap']);

  await recruiter.call(calls.changeStandingLink, { params, body: { cap: 5000, ...AUTOMATIC } });
  await consentAs(portal, (await applyThrough(portal, link)).emailAddress, { aliases });
  await portal.runJobs();
  const { id, status } = (await profiles())[1]!;
  const charges = await portal.db
    .selectFrom('charges')
    .select('amountCents')
    .where('profileId', '=', id)
    .execute();
  const charged = charges.reduce((total, { amountCents }) => total + amountCents, 0) / 100;
  const certified = await portal.db
    .selectFrom('transmissions')
    .select('certifiedBy')
    .where('profileId', '=', id)
    .execute();
  expect([status, certified]).toEqual(['InProgress', [{ certifiedBy: recruiter.id }]]);
  expect(charged).toBeGreaterThan(price);
  expect((await current()).used).toBeCloseTo(price + charged);
});
