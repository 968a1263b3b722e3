import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { givenOf, unique } from '../../../../test/support/given.ts';
import { lettersTo } from '../../../../test/support/letters.ts';
import {
  CSL_HEADER,
  LEIE,
  listedPerson,
  listScene,
  ofacFiles,
  SAM_HEADER,
  unXml,
  zipOf,
} from '../../../../test/support/lists.ts';
import { listen } from '../../../../test/support/loopback.ts';
import { startPortal } from '../../../../test/support/portal.ts';
import { getProfile } from '../../../contract/profiles/profiles/profile.ts';
import {
  fetchWatchlist,
  listWatchlists,
  uploadWatchlist,
} from '../../../contract/screening/watchlist-data/watchlists.ts';
import { listHealth } from '../watchlist-checks/health.ts';

const params = { id: 'ofac' } as const;
const PEOPLE = [2, 3, 4, 5].map((id) => listedPerson(id, `ORLEBAR, Tamsin ${'abcdef'[id]}`));

test('a load is a new edition with the hash of its files, and the same files again are not', async ({
  given,
  portal,
}) => {
  const { staff, list, today } = await listScene(given, portal);
  const publishedOn = await today();
  const earlier = await list();
  const files = ofacFiles(...PEOPLE.slice(1), listedPerson(2, unique()));
  const inFolder = Object.entries(files).map(([name, text]) => [
    `OFAC/${name.toUpperCase()}`,
    text,
  ]);
  const upload = (file: File) =>
    staff.call(uploadWatchlist, { params, body: { publishedOn }, file });

  const { edition, isNew } = await upload(zipOf(files));

  const hash = createHash('sha256').update(Object.values(files).join('')).digest('hex');
  expect([isNew, edition]).toMatchObject([true, { entries: 5, hash, source: 'Upload' }]);
  expect(await upload(zipOf(Object.fromEntries(inFolder)))).toEqual({ edition, isNew: false });
  expect((await staff.call(listWatchlists)).items[0]!.editions.slice(0, 2)).toEqual([
    edition,
    earlier,
  ]);
});

test('a faulty upload is refused with its cause, and the list in use stays', async ({
  given,
  portal,
}) => {
  const { staff, list, today } = await listScene(given, portal);
  const publishedOn = await today();
  await list(...PEOPLE);
  const before = await staff.call(listWatchlists);
  const files = ofacFiles(...PEOPLE);
  const zip = await zipOf(files).arrayBuffer();

  for (const [id, file, cause, body] of [
    ['ofac', zipOf({ ...files, 'sdn.csv': files['sdn.csv'].slice(0, -9) }), 'may be cut short'],
    [
      'ofac',
      zipOf(ofacFiles(PEOPLE[0]!, listedPerson(9, unique()))),
      'has 3 entries and the one in use has 5',
    ],
    ['ofac', new File([zip.slice(0, 200)], 'lists.zip'), 'lists.zip is a damaged zip'],
    ['ofac', new File([files['sdn.csv']], 'sdn.csv'), 'alt.csv is missing'],
    ['ofac', zipOf(files), 'cannot be in the future', { publishedOn: '2999-01-01' }],
    ['ofac', zipOf(files), 'publishedOn', {}],
    ['leie', new File([files['sdn.csv']], 'UPDATED.csv'), 'the header lacks LASTNAME'],
    ['leie', zipOf({ 'xl/workbook.xml': '<workbook/>' }), 'holds no CSV file'],
    ['leie', new File([LEIE], '2603EXCL.csv'), "2603EXCL.csv is one month's changes"],
  ] as const) {
    const answer = await staff.send(uploadWatchlist, {
      params: { id },
      body: body ?? { publishedOn },
      file,
    });
    expect([answer.statusCode, answer.body]).toEqual([422, expect.stringContaining(cause)]);
  }
  expect(await staff.call(listWatchlists)).toEqual(before);
});

test('an older edition is refused by its date, its hash or its entries, whatever else it claims', async ({
  given,
  portal,
}) => {
  const { staff, list, today } = await listScene(given, portal);
  const name = unique();
  const upTo = (last: number) =>
    Array.from({ length: last - 1 }, (_, place) => listedPerson(place + 2, `${name}, Ada`));
  await list(...upTo(199));
  const inUse = await list(...upTo(200));
  const publishedOn = await today();
  const upload = (rows: string[], body = {}) =>
    staff.call(uploadWatchlist, {
      params,
      body: { publishedOn, ...body },
      file: zipOf(ofacFiles(...rows)),
    });

  await expect(upload(upTo(199))).rejects.toThrow('which has been replaced');
  await expect(upload(upTo(201), { publishedOn: '2019-01-15' })).rejects.toThrow(
    'is of 2019-01-15',
  );
  await expect(upload(upTo(170))).rejects.toThrow('lack all the newest entries');
  await portal.db.updateTable('watchlists').set({ recentSerial: null }).execute();
  await expect(upload(upTo(170))).rejects.toThrow('lack all the newest entries');
  expect((await staff.call(listWatchlists)).items[0]!.editions[0]).toEqual(inUse);

  // The newest few entries can rightly leave the list.
  expect(await upload(upTo(197))).toMatchObject({ isNew: true });
  expect(await upload(upTo(200), { allowOlder: true })).toMatchObject({ isNew: true });
});

test('the same files replace what an earlier release read from them', async ({ given, portal }) => {
  const { list } = await listScene(given, portal);
  const first = await list(...PEOPLE);
  await portal.db
    .updateTable('watchlists')
    .set({ content: gzipSync('') })
    .where('id', '=', 'ofac')
    .execute();

  expect((await list(...PEOPLE)).id).toBeGreaterThan(first.id);
});

test(
  'on a new installation an order waits for the first fetch, and the schedule then keeps the list',
  { tags: 'slow' },
  async () => {
    let served: Record<string, string> = ofacFiles(...PEOPLE);
    let calls = 0;
    const publisher = await listen((request, response) => {
      calls += 1;
      const text = served[request.url!.slice(1)];
      response.writeHead(text === undefined ? 503 : 200, {
        'last-modified': 'Mon, 02 Mar 2020 15:00:00 GMT',
      });
      response.end(text);
    });
    onTestFinished(publisher.close);
    const portal = await startPortal({
      environment: {
        FETCH_WATCHLISTS: 'true',
        OFAC_URL: publisher.url,
        LEIE_URL: `${publisher.url}/leie`,
      },
    });
    onTestFinished(() => portal.close());
    const { staff, check } = await listScene(givenOf(portal), portal);
    const profile = await check();
    const status = async () => (await staff.call(getProfile, { params: profile.params })).status;
    async function afterSchedule() {
      await portal.runWorker('fetch-watchlists');
      return (await staff.call(listWatchlists)).items[0]!;
    }

    expect(await afterSchedule()).toMatchObject({ state: 'Missing', updates: 'NotStarted' });
    expect([calls, await status()]).toEqual([0, 'InProgress']);
    await portal.runWorker('warn-of-lists');
    const { text } = (await lettersTo(portal, staff.email)).at(-1)!;
    expect(text).toMatch(/Designated Nationals is not loaded/);
    expect(text).not.toContain('HHS');

    const { edition } = await staff.call(fetchWatchlist, { params });
    await portal.runJobs();
    expect([edition.publishedOn, await status()]).toEqual(['2020-03-02', 'Completed']);

    portal.clock.advance({ days: 9 });
    expect(await afterSchedule()).toMatchObject({ state: 'Current', editions: [edition] });

    served = {};
    portal.clock.advance({ days: 9 });
    expect(await afterSchedule()).toMatchObject({
      state: 'Stale',
      failure: expect.stringContaining('answered 503'),
    });
    served = { ...ofacFiles(), 'sdn.csv': '<html>Try later</html>' };
    expect(await afterSchedule()).toMatchObject({
      state: 'Stale',
      failure: expect.stringContaining('is a web page'),
    });

    served = ofacFiles(...PEOPLE, listedPerson(6, 'TARBUNI, Nabil'));
    expect(await afterSchedule()).toMatchObject({
      state: 'Current',
      failure: null,
      editions: [{ entries: 6 }, edition],
    });
  },
);

test(
  'a further list is fetched only once it is asked for, and then joins the catalog',
  { tags: 'slow' },
  async () => {
    const { 'sdn.csv': prim, 'alt.csv': alt, 'add.csv': add } = ofacFiles(...PEOPLE);
    const key = 'Exclusions/Public V2/SAM_Exclusions_1.ZIP';
    const samZip = zipOf({ 'a.CSV': `${SAM_HEADER}\nFirm,ELM CARE,,,,,,USA,HHS,06/20/2021,,S1,` });
    const served: Record<string, string | Buffer> = {
      '/CONS_PRIM.CSV': prim,
      '/CONS_ALT.CSV': alt,
      '/CONS_ADD.CSV': add,
      '/CONS_COMMENTS.CSV': '',
      '/csl': `${CSL_HEADER}\nDenied Persons,,,,Corwin Quast,,,,,,`,
      '/un': unXml(),
      '/sam/listfiles': '<html>Sign in</html>',
      [`/sam/download/${encodeURI(key)}`]: Buffer.from(await samZip.arrayBuffer()),
    };
    const asked = new Set<string>();
    const { url, close } = await listen((request, response) => {
      const path = request.url!.split('?')[0]!;
      asked.add(path);
      response.writeHead(path in served ? 200 : 404).end(served[path]);
    });
    onTestFinished(close);
    const portal = await startPortal({
      environment: {
        FETCH_WATCHLISTS: 'true',
        OFAC_URL: url,
        LEIE_URL: `${url}/leie`,
        CSL_URL: `${url}/csl`,
        SAM_URL: `${url}/sam`,
        UN_URL: `${url}/un`,
      },
    });
    onTestFinished(() => portal.close());
    const staff = await givenOf(portal).staff();
    const fetchList = (id: PublishedListId) => staff.call(fetchWatchlist, { params: { id } });
    const further = async () => (await staff.call(listWatchlists)).items.slice(2);
    // The firm already has a service of its own under one of the numbers.
    await portal.db
      .updateTable('services')
      .set({ serviceNumber: 'SAM' })
      .where('serviceNumber', '=', 'FEDERAL')
      .execute();

    await expect(fetchList('sam')).rejects.toThrow('names no zip');
    asked.clear();
    await portal.runWorker('fetch-watchlists');
    expect([asked.size, (await further()).map((list) => list.serviceNumber)]).toEqual([
      0,
      [null, null, null, null],
    ]);
    expect(await listHealth(portal.db, portal.clock.now())).toHaveLength(2);

    const files = [{ key: 'Read me.pdf' }, { key }, { key: 'Older.ZIP' }];
    served['/sam/listfiles'] = JSON.stringify({ _embedded: { customS3ObjectSummaryList: files } });
    for (const id of ['ofac-non-sdn', 'csl', 'sam', 'un'] as const) await fetchList(id);
    portal.clock.advance({ days: 9 });
    await portal.runWorker('fetch-watchlists');

    expect(await further()).toMatchObject(
      ['OFAC-NON-SDN', 'CSL', 'SAM-2', 'UN'].map((serviceNumber) => ({
        serviceNumber,
        state: 'Current',
        updates: 'Scheduled',
        failure: null,
      })),
    );
  },
);
