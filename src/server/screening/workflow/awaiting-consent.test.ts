import { invited, visitorAt } from '../../../../test/support/applicants.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { unique } from '../../../../test/support/given.ts';
import { itemsOf, takeSteps } from '../../../../test/support/tasks.ts';
import {
  choosePaper,
  decline,
  openVisit,
} from '../../../contract/compliance/applicant-site/visit.ts';
import {
  getInvitation,
  sendApplicantRequests,
} from '../../../contract/compliance/consent/invitations.ts';
import * as bulk from '../../../contract/profiles/profiles/bulk.ts';
import { transmitProfile } from '../../../contract/screening/workflow/actions.ts';

const WAITING = 'Waiting for the applicant to give their details and consent';
const STARTS = 'It is set to start by itself once consent is complete';
const RETURNS = 'It returns to Draft once consent is complete, and you can transmit it then';

test('a bulk transmit says what an invited profile waits for, and what happens next', async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const starting = await invited(given, customer, { startAtOnce: true });
  const withoutOrders = await invited(given, customer, { serviceNumbers: ['COUNTY'] });
  const onPaper = await invited(given, customer);
  const ana = await visitorAt(portal, onPaper.emailAddress);
  await ana.fillIn();
  await ana.call(choosePaper);
  const { admin } = starting;
  const profileIds = [starting, withoutOrders, onPaper].map(({ params }) => params.id);
  const body = { profileIds, disclaimerAccepted: true as const };
  const expected = [
    { reasons: [WAITING, STARTS] },
    { reasons: [WAITING, RETURNS] },
    { reasons: ["Waiting for the applicant's signed paper consent to be filed", RETURNS] },
  ];

  expect((await admin.call(bulk.validateProfiles, { body })).items).toMatchObject(expected);
  expect((await admin.call(bulk.transmitProfiles, { body })).items).toMatchObject(expected);
  const task = await admin.call(bulk.startTransmit, { body });
  await takeSteps(portal, task, 1, 2, 3);
  expect(await itemsOf(admin, task)).toMatchObject(expected);
});

test('an invited profile with every detail passes, with a warning that nothing is signed', async ({
  given,
}) => {
  const customer = await given.customer();
  const admin = await given.admin(customer);
  const { id } = await given.draft(customer, ['FEDERAL'], {
    emailAddress: `${unique()}@example.com`,
  });
  const body = { profileIds: [id] };
  const dryRun = async () => (await admin.call(bulk.validateProfiles, { body })).items;
  expect(await dryRun()).toMatchObject([{ result: 'Passed', notes: [] }]);

  await admin.call(sendApplicantRequests, { body });

  expect(await dryRun()).toMatchObject([
    { result: 'Passed', notes: [expect.stringContaining('has not signed')] },
  ]);
});

test('a transmit that overtakes the invitation tells the applicant, who can stop it', async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const [admin, emailAddress] = [await given.admin(customer), `${unique()}@example.com`];
  const params = { id: (await given.draft(customer, ['FEDERAL'], { emailAddress })).id };
  await admin.call(sendApplicantRequests, { body: { profileIds: [params.id] } });
  await (await visitorAt(portal, emailAddress)).fillIn();

  await admin.call(transmitProfile, { params, body: { disclaimerAccepted: true } });
  const ana = await visitorAt(portal, emailAddress);

  expect((await admin.call(getInvitation, { params })).items).toMatchObject([
    { kind: 'StartedUnsigned', state: 'Accepted' },
    { kind: 'Invitation' },
  ]);
  expect(
    await portal.db
      .selectFrom('invitations')
      .select('sealedAnswers')
      .where('profileId', '=', params.id)
      .execute(),
  ).toEqual([{ sealedAnswers: null }]);
  expect(await ana.call(openVisit)).toMatchObject({ stage: 'InProgress', canWithdraw: true });
  await ana.passCode();
  expect(await ana.call(decline)).toMatchObject({ stage: 'Stopped' });
});
