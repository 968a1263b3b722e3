import { expect, onTestFinished } from 'vitest';
import { test } from '../../../../test/support/fixtures.ts';
import {
  CSL_HEADER,
  CSL_SDN,
  csvFile,
  listedPerson,
  listScene,
  SAM_HEADER,
  unXml,
} from '../../../../test/support/lists.ts';
import { ordersOf } from '../../../../test/support/ordering.ts';
import { pdfText } from '../../../../test/support/pdf-text.ts';
import { getOrderResult } from '../../../contract/orders/orders/orders.ts';
import { getProfile } from '../../../contract/profiles/profiles/profile.ts';
import {
  getMonitoring,
  startMonitoring,
  stopMonitoring,
} from '../../../contract/screening/monitoring/monitoring.ts';
import {
  decideListReview,
  getListReview,
  listListReviews,
} from '../../../contract/screening/watchlist-checks/list-reviews.ts';
import {
  inspectStateList,
  uploadStateList,
} from '../../../contract/screening/watchlist-data/state-lists.ts';
import {
  listWatchlists,
  uploadWatchlist,
} from '../../../contract/screening/watchlist-data/watchlists.ts';
import { printProfile } from '../../../contract/screening/workflow/actions.ts';

const SIMILAR = { applicant: { firstName: 'Timofey', lastName: 'Zarubayev' } };
const LISTED = listedPerson(2, 'ZARUBAEV, Timofei', 'DOB 02 Apr 1988.');
const IN_CSL = `${CSL_SDN},2,Individual,SDGT,"ZARUBAEV, Timofei",,,,,1988-04-02,`;
const inSam = (id: string, ends = 'Indefinite') =>
  `Individual,,TIMOFEI,,ZARUBAEV,AKRON,OH,USA,HHS,06/20/2021,${ends},${id},1000000004`;
const OTHER_IN_SAM = 'Firm,ELM CARE,,,,,,USA,HHS,06/20/2021,Indefinite,S0,';

test('one person on several lists is one review, and an entry that two lists carry is one question', async ({
  given,
  portal,
}) => {
  const { admin, staff, customer, list, upload, check } = await listScene(given, portal);
  await list(LISTED);
  const csl = await upload('csl', csvFile(CSL_HEADER, IN_CSL));
  await upload('sam', csvFile(SAM_HEADER, inSam('S1'), inSam('S2', '01/01/2022')));
  const profile = await check(SIMILAR, 'CSL', 'OFAC', 'SAM');

  const { items, totalCount } = await staff.call(listListReviews, {
    query: { 'Filter.CustomerIds': [customer.id] },
  });
  expect([totalCount, items[0]!.listNames.length]).toEqual([1, 3]);
  const params = { id: items[0]!.id };
  const { matches } = await staff.call(getListReview, { params });
  expect(matches.toSorted((a, b) => a.entryId.localeCompare(b.entryId))).toMatchObject([
    { entryId: '2', listNames: [expect.stringMatching(/^OFAC/), 'US Consolidated Screening List'] },
    { entryId: 'S1', state: 'OH', identifiers: ['NPI 1000000004'] },
  ]);

  const answers = matches.map(({ key, entryId }) => ({ key, isSubject: entryId === '2' }));
  const decided = await staff.call(decideListReview, {
    params,
    body: { answers, note: 'Passport' },
  });
  await portal.runJobs();

  expect(decided).toMatchObject({ decidedAt: expect.any(String), lists: { length: 3 } });
  expect(await admin.call(getProfile, { params: profile.params })).toMatchObject({
    status: 'Completed',
  });
  const results = await Promise.all(
    profile.orders.map(({ id }) => admin.call(getOrderResult, { params: { id } })),
  );
  expect(results.map(({ outcome }) => outcome).toSorted()).toEqual(['Clear', 'Finding', 'Finding']);
  expect(results.flatMap(({ records }) => records)).toMatchObject([{ caseNumber: 'OFAC-2' }]);
  const report = (
    await pdfText(await admin.call(printProfile, { params: profile.params, query: {} }))
  ).replaceAll(/\s/g, '');
  for (const text of ['SAM.gov Exclusions', `List searched ${CSL_SDN}`, csl.hash])
    expect(report).toContain(text.replaceAll(' ', ''));
});

test('a stale list keeps its own order waiting, while the others are decided', async ({
  given,
  portal,
}) => {
  const { admin, list, upload, check, decide, openReviews } = await listScene(given, portal);
  await list(LISTED);
  const sam = csvFile(SAM_HEADER, inSam('S1'));
  await upload('sam', sam);
  const profile = await check(SIMILAR, 'SAM', 'OFAC');
  portal.clock.advance({ days: 9 });
  await list(LISTED);
  const stranger = await check({}, 'SAM', 'OFAC');
  const statuses = () =>
    Promise.all(
      [profile, stranger].map(
        async ({ params }) => (await admin.call(getProfile, { params })).status,
      ),
    );

  expect((await openReviews(profile))[0]).toMatchObject({
    matches: [{ entryId: '2' }],
    postponed: [{ name: 'SAM.gov Exclusions', obstacle: expect.stringContaining('out of date') }],
  });
  await decide(profile, false);
  expect(await statuses()).toEqual(['InProgress', 'InProgress']);

  await upload('sam', sam);
  await decide(profile, false);
  expect(await statuses()).toEqual(['Completed', 'Completed']);
});

test('a match that the reviewer has not seen stays in review', async ({ given, portal }) => {
  const { staff, list, upload, check, openReviews } = await listScene(given, portal);
  await list(LISTED);
  await upload('sam', csvFile(SAM_HEADER, inSam('S1')));
  const profile = await check(SIMILAR, 'SAM', 'OFAC');
  const { id, matches } = (await openReviews(profile))[0]!;
  const answers = [{ key: matches.find(({ entryId }) => entryId === '2')!.key, isSubject: false }];

  await staff.call(decideListReview, { params: { id }, body: { answers } });

  expect(await openReviews(profile)).toMatchObject([
    { matches: [{ entryId: 'S1', isSubject: null }] },
  ]);
});

test('monitoring covers further lists, and hits on two of them make one version of the report', async ({
  given,
  portal,
}) => {
  const { admin, list, upload, check, decide } = await listScene(given, portal);
  await list();
  await upload('sam', csvFile(SAM_HEADER, OTHER_IN_SAM));
  const profile = await check(SIMILAR, 'SAM', 'OFAC');
  const { params } = profile;
  await admin.call(startMonitoring, { params, body: { consent: 'Certified', isCertified: true } });
  onTestFinished(async () => {
    await admin.call(stopMonitoring, { params });
  });
  await list(LISTED);
  await upload('sam', csvFile(SAM_HEADER, OTHER_IN_SAM, inSam('S1')));

  await decide(profile, true);

  const versions = portal.db
    .selectFrom('reportVersions')
    .select('reason')
    .where('profileId', '=', profile.id);
  expect(await versions.orderBy('reason').execute()).toEqual([
    { reason: 'Completed' },
    { reason: 'Monitoring' },
  ]);
  expect((await ordersOf(admin, profile.id)).length).toBe(4);

  await upload('sam', csvFile(SAM_HEADER, OTHER_IN_SAM, inSam('S1', '01/01/2022')));
  expect((await admin.call(getMonitoring, { params })).removals).toMatchObject([
    { list: 'SAM.gov Exclusions' },
  ]);
});

test("a state's list becomes a service, its mapping is remembered, and the reinstated are clear", async ({
  given,
  portal,
}) => {
  const { admin, staff, today, upload, check, decide, openReviews } = await listScene(
    given,
    portal,
  );
  const params = { id: 'medicaid-wy' } as const;
  const header = 'Who,From,Back';
  const file = csvFile(header, 'ZARUBAEV TIMOFEI,1/2/2015,', 'ORLEBAR TAMSIN,1/2/2015,3/4/2019');
  const offered = async () =>
    (await staff.call(listWatchlists)).items.find(({ id }) => id === params.id);
  expect(await offered()).toBeUndefined();
  await expect(upload(params.id, file)).rejects.toThrow('not mapped yet');

  const mapping = { name: 'Who', excludedOn: 'From', reinstatedOn: 'Back' };
  await staff.call(uploadStateList, {
    params,
    file,
    body: { ...mapping, publishedOn: await today() },
  });

  expect(await offered()).toMatchObject({
    state: 'Current',
    serviceNumber: 'MEDICAID-WY',
    updates: 'Off',
  });
  expect(await staff.call(inspectStateList, { params, file })).toMatchObject({
    isRemembered: true,
    mapping,
  });
  const reinstated = await check(
    { applicant: { firstName: 'Tamsin', lastName: 'Orlebar' } },
    'MEDICAID-WY',
  );
  const excluded = await check(SIMILAR, 'MEDICAID-WY');
  expect(await openReviews(reinstated)).toEqual([]);
  await decide(excluded, true);
  expect(await admin.call(getOrderResult, { params: excluded.order })).toMatchObject({
    outcome: 'Finding',
    records: [{ listing: { listName: 'Wyoming Medicaid Exclusions', listedOn: '2015-01-02' } }],
  });
  expect(await upload(params.id, csvFile(header, 'QUAST CORWIN,1/2/2016,'))).toMatchObject({
    entries: 1,
  });
  await expect(upload(params.id, csvFile('Who,From', 'QUAST CORWIN,1/2/2016'))).rejects.toThrow(
    'no column “Back”',
  );
});

test("the UN's file names its own edition, and an old one is out of date", async ({
  given,
  portal,
}) => {
  const { staff, upload } = await listScene(given, portal);
  const file = new File([unXml()], 'consolidated.xml');
  const state = async () =>
    (await staff.call(listWatchlists)).items.find(({ id }) => id === 'un')!.state;

  await staff.call(uploadWatchlist, { params: { id: 'un' }, body: {}, file });
  expect(await state()).toBe('Stale');

  expect(await upload('un', file)).toMatchObject({ publishedOn: '2020-03-02' });
  expect(await state()).toBe('Current');
});
