import { checkrOf } from '../../../../test/support/checkr.ts';
import { describe, expect, test } from '../../../../test/support/fixtures.ts';
import { recordOf } from '../../../../test/support/records.ts';
import { age, disposeOfDue } from '../../../../test/support/retention.ts';
import { CHECKR } from '../../../contract/integrations/checkr/definition.ts';
import { updateConnection } from '../../../contract/integrations/connections/connections.ts';
import { listProfiles } from '../../../contract/profiles/search/list.ts';
import { enterResult, takeOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { postalAddressOf } from '../../profiles/profiles/index.ts';

const refusal = (status: number, words: string | RegExp) => ({
  status,
  error: expect.stringMatching(words),
});

describe('a candidate', () => {
  test('is made from a nested form, masked, found, paged and changed', async ({
    portal,
    given,
  }) => {
    const { api, send, candidate } = await checkrOf(given, portal);
    const made = await send(
      'POST',
      '/candidates',
      'first_name=Zo%C3%AB&last_name=O%27Neil&no_middle_name=true&email=zoe%40example.com&ssn=801-11-4645&dob=1988-04-02&custom_id=HR-1' +
        '&metadata[req]=7&metadata[team]=ops&work_locations[][state]=CA&work_locations[][city]=Fresno&geo_ids=',
    );
    const zoe = made.json();
    const other = await candidate();

    expect([made.statusCode, made.headers['x-ratelimit-reset']]).toEqual([
      201,
      expect.stringMatching(/:\d\dZ$/),
    ]);
    expect(zoe).toMatchObject({
      id: expect.stringMatching(/^[0-9a-f]{24}$/),
      object: 'candidate',
      uri: `/v1/candidates/${zoe.id}`,
      first_name: 'Zoë',
      no_middle_name: true,
      ssn: 'XXX-XX-4645',
      dob: '1988-04-02',
    });
    for (const filter of ['email=ZOE@example.com', 'custom_id=HR-1', 'full_name=zoe+o%27neil'])
      expect((await api('GET', `/candidates?${filter}`)).data, filter).toEqual([zoe]);
    expect(await api('GET', '/candidates?per_page=1')).toEqual({
      object: 'list',
      data: [other],
      count: 2,
      previous_href: null,
      next_href: 'http://localhost/checkr-api/v1/candidates?page=2&per_page=1',
    });
    expect(
      await api('POST', `/candidates/${zoe.id}`, {
        ...zoe,
        phone: 2025550123,
        metadata: { team: '' },
      }),
    ).toEqual({ ...zoe, phone: '2025550123', metadata: { req: '7' } });
    const { rows } = await portal.database.pool.query(
      'select checkr_candidates::text as row from checkr_candidates',
    );
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(Buffer.from('801114645').toString('hex')));
  });

  test('is made once for an Idempotency-Key, and goes after a year without an order', async ({
    portal,
    given,
  }) => {
    const { api, report } = await checkrOf(given, portal);
    const create = () =>
      api('POST', '/candidates', 'email=a@example.com', { 'idempotency-key': 'one' });
    expect(await create()).toEqual(await create());
    const { candidate_id } = await report();
    portal.clock.advance({ years: 1, days: 1 });
    await portal.runWorker('forget-idle-candidates');

    expect((await api('GET', '/candidates')).data).toMatchObject([{ id: candidate_id }]);
  });

  test('keeps their identity once they have a report, and is erased with it', async ({
    portal,
    given,
  }) => {
    const { api, report, finish, profileIdOf } = await checkrOf(given, portal);
    const done = await finish(await report('pkg-basic'));
    const path = `/candidates/${done.candidate_id}`;

    await expect(api('POST', path, { ssn: '801-11-9999' })).rejects.toMatchObject(
      refusal(400, /^ssn: .*has reports/),
    );
    await age(portal, { id: profileIdOf(done) });
    await disposeOfDue(portal);
    for (const gone of [path, `/reports/${done.id}`])
      await expect(api('GET', gone)).rejects.toMatchObject(refusal(404, 'not found'));
  });
});

test('what is not supported is refused by name, and changes nothing', async ({ portal, given }) => {
  const { api, candidate, admin } = await checkrOf(given, portal);
  const order = { candidate_id: (await candidate()).id, package: 'pkg-basic' };
  const refused: [string, string, object | string | undefined, number, string | RegExp][] = [
    [
      'POST',
      '/candidates',
      { email: 'a@example.com', geo_ids: ['1'] },
      400,
      /^geo_ids: .*not support/,
    ],
    ['POST', '/candidates', { email: 'a@example.com', dob: '1988-02-30' }, 400, /^dob: /],
    ['GET', '/candidates?geo_id=1', undefined, 400, /^geo_id: /],
    ['GET', `/candidates/${order.candidate_id}?include=documents`, undefined, 400, /^include: /],
    ['POST', '/reports', { ...order, tags: ['a'] }, 400, /^tags: /],
    [
      'POST',
      '/reports',
      { ...order, work_locations: [{ state: 'CA' }, { state: 'NY' }] },
      400,
      /^work_locations: /,
    ],
    [
      'POST',
      '/reports',
      `candidate_id=${order.candidate_id}&package=pkg-basic&work_locations[][state]=CA&work_locations[][state]=NY`,
      400,
      /^work_locations/,
    ],
    ['POST', '/reports', { ...order, package: 'nothing' }, 400, /^package: /],
    [
      'POST',
      '/reports',
      { ...order, package: 'pkg-professional' },
      400,
      /send an invitation: Employment/,
    ],
    [
      'POST',
      '/reports',
      { ...order, candidate_id: (await candidate({ ssn: null })).id },
      400,
      /needs an SSN/,
    ],
    [
      'POST',
      '/reports',
      { ...order, candidate_id: (await candidate({ zipcode: null })).id },
      400,
      /^zipcode: /,
    ],
    ['POST', '/subscriptions', order, 400, /not support subscriptions/],
    ['GET', '/i9/forms_i9', undefined, 404, /does not have this call/],
  ];

  for (const [method, path, body, status, words] of refused)
    await expect(api(method, path, body), path).rejects.toMatchObject(refusal(status, words));
  expect((await admin.call(listProfiles, { query: {} })).items).toEqual([]);
});

describe('a report without an invitation', () => {
  test("needs the customer's standing certification, which the firm cannot give", async ({
    portal,
    given,
  }) => {
    const { report, change, body, params } = await checkrOf(given, portal, {
      holdsAuthorizations: false,
    });
    await expect(report()).rejects.toMatchObject(refusal(403, 'standing certification'));
    const staff = await given.staff();
    expect(
      (await staff.send(updateConnection, { params, body: { ...body, holdsAuthorizations: true } }))
        .statusCode,
    ).toBe(422);
    await change({ holdsAuthorizations: true });

    expect(await report()).toMatchObject({ status: 'pending', result: null });
  });

  test('is refused for a minor, whose guardian only an invitation can ask', async ({
    portal,
    given,
  }) => {
    const { report } = await checkrOf(given, portal);
    portal.clock.set('2026-10-19T15:00:00.000Z');
    await expect(report('pkg-standard', { dob: '2008-10-20' })).rejects.toMatchObject(
      refusal(400, 'guardian'),
    );
    expect(await report('pkg-standard', { dob: '2008-10-19' })).toMatchObject({
      status: 'pending',
    });
  });

  test('goes from pending to a finding, an adverse action and an engagement', async ({
    portal,
    given,
  }) => {
    const { api, report, finish, admin, profileIdOf } = await checkrOf(given, portal, {
      settings: { slugs: { 'PKG-STANDARD': 'tasker_standard' } },
    });
    portal.clock.set('2026-10-19T15:00:00.000Z');
    const open = await report('tasker_standard', { custom_id: 'HR-77' });
    const path = `/reports/${open.id}`;
    expect((await api('GET', `${path}/eta`)).estimated_completion_time).toMatch(
      /^2026-10-2\dT00:00:00Z$/,
    );
    await expect(api('POST', path, 'adjudication=engaged')).rejects.toMatchObject(
      refusal(400, 'complete'),
    );
    for (const id of [open.id, 'HR-77'])
      expect(
        (await admin.call(listProfiles, { query: { 'Filter.Keyword': id } })).items,
      ).toMatchObject([{ id: profileIdOf(open), jobState: 'TX' }]);
    expect(await postalAddressOf(portal.db, profileIdOf(open))).toBeUndefined();

    expect(await finish(open, true)).toMatchObject({
      status: 'complete',
      result: 'consider',
      package: 'tasker_standard',
      includes_canceled: false,
      motor_vehicle_report_id: null,
    });
    const full = await api('GET', `${path}?include=candidate,ssn_trace,county_criminal_searches`);
    expect(full).toMatchObject({
      candidate: { report_ids: [open.id] },
      ssn_trace: { status: 'complete', result: 'clear' },
      county_criminal_searches: [
        {
          county: 'Harris',
          state: 'TX',
          result: 'consider',
          records: [{ charges: [{ charge: 'Petty theft', disposition: 'Convicted' }] }],
        },
      ],
    });
    expect(
      await api('GET', `/county_criminal_searches/${full.county_criminal_search_ids[0]}`),
    ).toEqual(full.county_criminal_searches[0]);

    const { data: items } = await api('GET', `${path}/adverse_items`);
    expect(items).toMatchObject([
      { object: 'adverse_item', text: expect.stringContaining('Petty theft') },
    ]);
    const start = (more = '') =>
      api('POST', `${path}/adverse_actions`, `adverse_item_ids[]=${items[0].id}${more}`);
    await expect(start('&post_notice_scheduled_at=2026-10-26T15:00:00Z')).rejects.toMatchObject(
      refusal(400, /^post_notice_scheduled_at: .*10\/29\/2026/),
    );
    const first = await start();
    expect(first).toMatchObject({
      status: 'pending',
      adverse_items: items,
      post_notice_scheduled_at: expect.stringMatching(/^2026-10-29T/),
    });
    expect((await api('DELETE', `/adverse_actions/${first.id}`)).status).toBe('canceled');
    const second = await start();
    await expect(api('DELETE', `/adverse_actions/${first.id}`)).rejects.toMatchObject(
      refusal(400, 'already ended'),
    );
    expect((await api('GET', path)).adjudication).toBe('pre_adverse_action');
    expect((await api('POST', path, 'adjudication=engaged')).adjudication).toBe('engaged');
    expect((await api('GET', `/adverse_actions/${second.id}`)).status).toBe('canceled');
  });

  test('searches each county of a split ZIP code, and is not clear if a search could not be done', async ({
    portal,
    given,
  }) => {
    const { report, finish, ordersOf } = await checkrOf(given, portal);
    const open = await report('pkg-standard', { zipcode: '75287' });
    const orders = await ordersOf(open);
    await given.result(
      orders.find(({ serviceNumber }) => serviceNumber === 'NATIONAL')!,
      'UnableToVerify',
    );

    expect(open.county_criminal_search_ids.length).toBeGreaterThan(1);
    expect(await finish(open)).toMatchObject({ status: 'complete', result: 'consider' });
  });

  test('tells nothing of a record that is withheld or waits for review', async ({
    portal,
    given,
  }) => {
    const { api, report, finish, ordersOf, hook } = await checkrOf(given, portal);
    const { news } = await hook();
    const researcher = await given.staff();
    async function seenWith(change?: object) {
      const open = await report();
      const { id } = (await ordersOf(open)).find(
        ({ serviceNumber }) => serviceNumber === 'COUNTY',
      )!;
      const { subjectName } = await researcher.call(takeOrder, { params: { id } });
      if (change !== undefined) {
        const records = Object.keys(change).length > 0 ? [recordOf(subjectName, change)] : [];
        await researcher.call(enterResult, {
          params: { id },
          body: { outcome: records.length > 0 ? 'Finding' : 'Clear', records },
        });
      }
      await finish(open);
      const { county_criminal_searches, status, result } = await api(
        'GET',
        `/reports/${open.id}?include=county_criminal_searches`,
      );
      const items = await api('GET', `/reports/${open.id}/adverse_items`).catch(
        ({ error }) => error,
      );
      const [county] = county_criminal_searches;
      const events = (await news()).map(({ type, data }) => [type, data.object.result]);
      return {
        status,
        result,
        items,
        events,
        county: [county.status, county.result, county.records, county.summaries],
      };
    }

    const clear = await seenWith({});
    expect(clear).toMatchObject({ status: 'complete', result: 'clear', items: { count: 0 } });
    expect(await seenWith({ birthDateOnRecord: '1931-01-31' })).toEqual(clear);
    const waiting = await seenWith();
    expect(waiting).toMatchObject({ status: 'pending', result: null });
    expect(await seenWith({ matchedOn: [] })).toEqual(waiting);
  });
});

test("another customer's objects look missing, and so does a profile that this API did not make", async ({
  portal,
  given,
}) => {
  const [ours, theirs] = [await checkrOf(given, portal), await checkrOf(given, portal)];
  const report = await ours.finish(await ours.report(), true);
  const {
    data: [item],
  } = await ours.api('GET', `/reports/${report.id}/adverse_items`);
  const action = await ours.api('POST', `/reports/${report.id}/adverse_actions`, {
    adverse_item_ids: [item.id],
  });
  const order = { candidate_id: report.candidate_id, package: 'pkg-basic' };
  const invitation = await ours.api('POST', '/invitations', order);
  const { webhook } = await ours.hook();
  const requests: [string, string, object?][] = [
    ['GET', `/candidates/${report.candidate_id}`],
    ['POST', `/candidates/${report.candidate_id}`, { phone: '2025550123' }],
    ['POST', '/reports', order],
    ['POST', '/invitations', order],
    ['POST', `/reports/${report.id}`, { adjudication: 'engaged' }],
    ['POST', `/reports/${report.id}/adverse_actions`, { adverse_item_ids: [item.id] }],
    ...['', '/eta', '/adverse_items', '/verifications'].map((part): [string, string] => [
      'GET',
      `/reports/${report.id}${part}`,
    ]),
    ['GET', `/ssn_traces/${report.ssn_trace_id}`],
    ['GET', `/county_criminal_searches/${report.county_criminal_search_ids[0]}`],
    ...[action, invitation, webhook].flatMap(({ uri }) =>
      ['GET', 'DELETE'].map((method): [string, string] => [method, uri.slice(3)]),
    ),
  ];

  for (const request of requests)
    expect((await theirs.send(...request)).statusCode, `${request[0]} ${request[1]}`).toBe(404);
  for (const list of ['/candidates', '/invitations', '/webhooks'])
    expect((await theirs.api('GET', list)).count).toBe(0);
  const { id } = await given.completed(ours.customer);
  expect(
    (
      await ours.send(
        'GET',
        `/reports/${report.id.slice(0, 14)}${id.toString(16).padStart(10, '0')}`,
      )
    ).statusCode,
  ).toBe(404);
});

test('a connection without the permission for it is told no birth date and no decision', async ({
  portal,
  given,
}) => {
  const { api, report, finish, change } = await checkrOf(given, portal);
  const { id } = await finish(await report('pkg-basic'));
  await api('POST', `/reports/${id}`, { adjudication: 'engaged' });
  await change({ permissions: [...CHECKR.permissions.needed], holdsAuthorizations: false });

  expect(await api('GET', `/reports/${id}?include=candidate`)).toMatchObject({
    result: 'clear',
    adjudication: null,
    candidate: { dob: null, adjudication: null },
  });
});
