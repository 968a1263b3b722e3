import { readFileSync } from 'node:fs';
import { visitorAt } from '../../../../test/support/applicants.ts';
import { drugTesting, labResult } from '../../../../test/support/drug-tests.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { lettersTo } from '../../../../test/support/letters.ts';
import { newService, ordering, ordersOf } from '../../../../test/support/ordering.ts';
import { pdfText } from '../../../../test/support/pdf-text.ts';
import { unique } from '../../../../test/support/unique.ts';
import { setUserPermissions } from '../../../contract/accounts/users/users.ts';
import { updateCatalogItem } from '../../../contract/catalog/services/catalog-editing.ts';
import {
  downloadCustodyForm,
  openVisit,
} from '../../../contract/compliance/applicant-site/visit.ts';
import { getOrderResult } from '../../../contract/orders/orders/orders.ts';
import { spellDay } from '../../../contract/platform/dates.ts';
import { DEFAULT_PERMISSIONS } from '../../../contract/platform/permissions.ts';
import {
  emailDonorInstructions,
  getOfficerCover,
  printDonorInstructions,
  scheduleCollection,
} from '../../../contract/screening/drug-tests/drug-tests.ts';
import { approveResult } from '../../../contract/screening/work-queue/review.ts';
import { listQueue } from '../../../contract/screening/work-queue/work-queue.ts';
import { after } from '../../platform/clock.ts';

test('the donor is told in both languages, reminded once, and then shows as late', async ({
  portal,
  given,
}) => {
  const { emailAddress, order, researcher, customer, params, enter, result } = await drugTesting(
    portal,
    given,
  );
  const { collection, fields, specimenNumber } = await order();
  const deadline = collection!.deadline!;
  expect(fields[0]).toMatchObject({ name: 'panel', value: '5-panel urine' });
  const [{ text }] = (await lettersTo(portal, emailAddress)) as [{ text: string }];
  for (const part of [spellDay(deadline, 'en'), spellDay(deadline, 'es'), specimenNumber])
    expect(text).toContain(part);

  const donor = await visitorAt(portal, emailAddress);
  expect((await donor.call(openVisit)).drugTests).toMatchObject([{ stage: 'AwaitingDonor' }]);
  expect(await pdfText(await donor.call(downloadCustodyForm, { params }))).toMatch(
    /Su prueba de drogas.*Custody and control form.*5-panel urine/s,
  );
  const other = await drugTesting(portal, given);
  await expect(donor.call(downloadCustodyForm, { params: other.params })).rejects.toMatchObject({
    status: 404,
  });
  await expect(enter(labResult('NoShow'))).rejects.toMatchObject({ status: 422 });

  const late = async () =>
    (
      await researcher.call(listQueue, {
        query: { 'Filter.View': 'MissedDeadline', 'Filter.CustomerIds': [customer.id] },
      })
    ).items;
  for (let day = 0; day < 9; day += 1) {
    if (day === 2) expect(await late()).toEqual([]);
    portal.clock.advance({ days: 1 });
    await portal.runWorker('remind-donors', {});
  }
  expect(
    (await lettersTo(portal, emailAddress)).map(({ subject }) => subject.split(' / ')[0]),
  ).toEqual(['Your drug test', 'Reminder: your drug test']);
  expect(await late()).toMatchObject([{ id: params.id, collectionStage: 'MissedDeadline' }]);
  await enter(labResult('NoShow'));
  expect(await result()).toMatchObject({
    outcome: 'UnableToVerify',
    summary: expect.stringContaining('not a failed test'),
  });
});

test('the recruiter gets the instructions for a donor with no email address', async ({
  portal,
  given,
}) => {
  const { admin, researcher, params, order } = await drugTesting(portal, given, {
    hasEmail: false,
  });
  const deadline = after(portal.clock.now(), { days: 20 }).slice(0, 10);
  await researcher.call(scheduleCollection, {
    params,
    body: { deadline, site: 'Mill Clinic\n1 Mill Road' },
  });

  expect(await order()).toMatchObject({ collection: { deadline, mailedAt: null } });
  expect((await order()).expectedOn! > deadline).toBe(true);
  expect(await pdfText(await admin.call(printDonorInstructions, { params }))).toContain(
    'Mill Clinic, 1 Mill Road',
  );
  await expect(admin.call(emailDonorInstructions, { params })).rejects.toThrow('cannot be emailed');
  for (const bad of ['2020-01-01', '2999-01-01'])
    await expect(
      researcher.call(scheduleCollection, { params, body: { deadline: bad } }),
    ).rejects.toMatchObject({ status: 422 });
});

test('a vendor names the site and reports the collection', async ({ portal, given }) => {
  const { say, order, emailAddress, enter, work } = await drugTesting(portal, given, {
    hasVendor: true,
  });
  const { deadline } = (await order()).collection!;
  for (const _ of [1, 2]) await say('order.scheduled', { deadline, site: 'Mill Clinic' });
  expect(
    (await lettersTo(portal, emailAddress)).map(({ text }) => text.includes('Mill Clinic')),
  ).toEqual([false, true]);
  await say('order.collected');
  expect((await order()).collection).toMatchObject({ stage: 'AtLaboratory' });
  await enter({ outcome: 'Clear', summary: 'NEGATIVE for all substances' });
  expect(await work()).toMatchObject({
    vendorEnding: 'Answered',
    collection: null,
    result: { outcome: 'Clear', summary: 'Negative.' },
  });
});

test.for([
  ['Negative', 'Clear'],
  ['Dilute', 'Clear'],
  ['Canceled', 'UnableToVerify'],
])('a test that ends %s is released as %s', async ([ending, outcome], { portal, given }) => {
  const { enter, result, reviews } = await drugTesting(portal, given);
  await enter(labResult(ending!));
  expect([await result(), await reviews()]).toMatchObject([{ outcome }, []]);
});

test('a refusal at the collection site is a finding, once a second person has read it', async ({
  portal,
  given,
}) => {
  const { enter, order, colleague, params } = await drugTesting(portal, given);
  await enter(labResult('Refused'));
  expect((await order()).outcome).toBeNull();
  await colleague.call(approveResult, { params, body: {} });
  expect((await order()).outcome).toBe('Finding');
});

test('an order takes only a panel that is on offer', async ({ given }) => {
  const { order } = await ordering(given, await given.customer(), 'DRUG');
  await expect(order({ zipCode: '43215', panel: '99-panel' })).rejects.toMatchObject({
    status: 422,
  });
  expect((await order({ zipCode: '43215', panel: '10-panel urine' })).fields[0]!.value).toBe(
    '10-panel urine',
  );
});

test('a physical can leave the kind Drug, and then has no deadline and keeps its text', async ({
  portal,
  given,
}) => {
  const fields = [{ name: 'clinic', label: 'Clinic', type: 'Text', required: true }];
  const service = await newService(given, {
    type: 'NonLocation',
    feature: 'ClearMd',
    resultKind: 'Verification',
    fields,
  });
  const change = async (kind: CheckKind) =>
    (await given.staff()).call(updateCatalogItem, {
      params: service,
      body: { ...service, kind } as never,
    });
  expect(service.kind).toBe('Drug');
  await expect(change('Court')).rejects.toMatchObject({ status: 422 });
  await change('FreeForm');

  const emailAddress = `${unique()}@example.com`;
  const { order, transmit, admin, profile } = await ordering(
    given,
    await given.customer(),
    service.serviceNumber,
    { emailAddress },
  );
  const params = { id: (await order({ clinic: 'Mill Clinic' })).id };
  await transmit();
  expect(await lettersTo(portal, emailAddress)).toEqual([]);
  expect(await ordersOf(admin, profile.id)).toMatchObject([
    { collection: null, allowedActions: expect.arrayContaining(['PrintForm']) },
  ]);
  await given.result(params, 'Clear', 'Fit for duty.');
  expect(await admin.call(getOrderResult, { params })).toMatchObject({ summary: 'Fit for duty.' });
});

test('the firm is told when it runs drug tests with no officer, until it appoints one', async ({
  portal,
  given,
}) => {
  const { researcher, colleague, officer } = await drugTesting(portal, given);
  await portal.db
    .updateTable('users')
    .set({ status: 'Suspended' })
    .where('id', '=', officer.id)
    .execute();
  expect(await colleague.call(getOfficerCover)).toEqual({ hasOfficer: false, runsTests: true });
  await researcher.call(setUserPermissions, {
    params: colleague,
    body: ['Operations.MedicalReview'],
  });
  expect(await colleague.call(getOfficerCover)).toEqual({ hasOfficer: true, runsTests: true });
  expect(Object.values(DEFAULT_PERMISSIONS).flat()).not.toContain('Operations.MedicalReview');
});

test('the upgrade takes only a plain health test out of the kind Drug', async ({
  portal,
  given,
}) => {
  const fields = [{ name: 'clinic', label: 'Clinic', type: 'Text', required: true }];
  const names = [
    'Physical exam',
    'TB skin test',
    'Physical and drug screen',
    'Occupational screen',
  ];
  const ids = [];
  for (const name of names)
    ids.push(
      (
        await newService(given, {
          name: `${name} ${unique()}`,
          type: 'NonLocation',
          feature: 'ClearMd',
          kind: 'Drug',
          fields,
        })
      ).id,
    );
  const migration = readFileSync('src/server/migrations/0088-drug-tests.sql', 'utf8');
  await portal.database.pool.query(
    migration.slice(0, migration.indexOf('-- A vendor that is already')),
  );

  const rows = await portal.db
    .selectFrom('services')
    .select('kind')
    .where('id', 'in', ids)
    .orderBy('id')
    .execute();
  expect(rows.map(({ kind }) => kind)).toEqual(['FreeForm', 'FreeForm', 'Drug', 'Drug']);
});
