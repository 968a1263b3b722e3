import { expect, test } from '../../../../test/support/fixtures.ts';
import { newService } from '../../../../test/support/ordering.ts';
import { unique } from '../../../../test/support/unique.ts';
import { workbook } from '../../../../test/support/workbooks.ts';
import {
  exportRoutes,
  importRoutes,
  listSupplyRoutes,
  setRoute,
} from '../../../contract/catalog/routing/routes.ts';
import {
  listCatalog,
  updateCatalogItem,
} from '../../../contract/catalog/services/catalog-editing.ts';
import {
  createVendor,
  listVendors,
  updateVendor,
} from '../../../contract/catalog/vendors/vendors.ts';
import { US_STATES } from '../../../contract/platform/states.ts';
import { locationsIn, requireCountry } from '../places/locations.ts';
import { findCounterpart } from '../vendors/queries.ts';

async function arrange(given: Given) {
  const [service, staff] = [await newService(given, { kind: 'Court' }), await given.staff()];
  const add = () =>
    staff.call(createVendor, { body: { name: `Runner ${unique()}`, type: 'Researcher' } });
  const [one, other] = [await add(), await add()];
  const query = { 'Filter.ServiceIds': [service.id] };
  const routes = async (more = {}) =>
    (await staff.call(listSupplyRoutes, { query: { ...query, ...more } })).items.map(
      ({ place, steps }) => [
        place,
        ...steps.map(({ vendorId, cost, days }) => [vendorId, cost, days]),
      ],
    );
  const upload = (content: string | Buffer, isPreview = false) =>
    staff.call(importRoutes, {
      body: { isPreview },
      file: new File([content as string], 'routes.csv'),
    });
  return { service, staff, one, other, routes, upload };
}

test('a sheet as a person would write it sets routes, and a preview changes nothing', async ({
  given,
}) => {
  const { service, one, other, routes, upload } = await arrange(given);
  const sheet = [
    'Our 2027 coverage',
    'Vendor;State;County;Search;Priority;Rate;TAT',
    `${one.name.toUpperCase()};Missouri;saint louis county;${service.name};2;$9.00;3 days`,
    `${other.name};MO;St. Louis;${service.serviceNumber};1;7,5;2`,
    `${other.name};;;${service.serviceNumber};;;`,
  ].join('\r\n');

  expect(await upload(sheet, true)).toMatchObject({ isSaved: false, added: 2, errorCount: 0 });
  expect(await routes()).toEqual([]);
  await upload(sheet);
  expect(await routes()).toEqual([
    [null, [other.id, null, null]],
    ['St. Louis, Missouri', [other.id, 7.5, 2], [one.id, 9, 3]],
  ]);
  expect(await routes({ 'Filter.Keyword': 'louis mo' })).toHaveLength(1);
  expect(
    await upload(`Service,State,County,Supplier,Cost\n${service.name},MO,St. Louis,,`),
  ).toMatchObject({ removed: 1 });
  expect(await routes()).toHaveLength(1);
});

test(
  'an export of every county imports again unchanged',
  { tags: ['slow'] },
  async ({ given, portal }) => {
    const { service, staff, one, upload } = await arrange(given);
    const rows = US_STATES.flatMap(({ code }) =>
      locationsIn(requireCountry('US'), { kind: 'County', state: code }).map(
        ({ name }) => `${service.name},${code},"${name}",${one.name},6.25,2`,
      ),
    );
    const { added, errors } = await upload(
      ['Service,State,County,Supplier,Cost,Days', ...rows].join('\n'),
    );
    expect([added, errors]).toEqual([rows.length, []]);
    expect(added).toBeGreaterThan(3000);

    const { content } = await staff.call(exportRoutes);
    expect(await upload(Buffer.from(content, 'base64'))).toMatchObject({
      added: 0,
      changed: 0,
      removed: 0,
      errorCount: 0,
    });
    await portal.db.deleteFrom('supplierRoutes').where('serviceId', '=', service.id).execute();
  },
);

test('each wrong row is named, and nothing is saved', async ({ given }) => {
  const { service, one, routes, upload } = await arrange(given);
  const { errors, isSaved } = await upload(
    [
      'Service,State,County,Supplier,Cost,Days',
      `${service.name},TX,Harris,${one.name},5,2`,
      `${service.name},TX,Harris,${one.name},6,2`,
      `${service.name},TX,Haris,${one.name},5,2`,
      `${service.name},TX,Travis,Nobody,5,2`,
      `${service.name},TX,Bexar,${one.name},five,2`,
      `${service.name},TX,Bell,,5,2`,
      `${service.name},TX,Hays,${one.name},1,200,2`,
      `EMPLOYMENT,,,${one.name},5,2`,
      `OFAC,,,${one.name},5,2`,
    ].join('\n'),
  );

  expect(errors.map(({ row, message }) => `${row} ${message}`)).toEqual(
    [
      /^3 .*twice/,
      /^4 Texas has no county/,
      /^5 .*Nobody/,
      /^6 The cost/,
      /^7 The supplier is missing/,
      /^8 .*more values/,
      /^9 .*only court/,
      /^10 The portal/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect([isSaved, await routes()]).toEqual([false, []]);
  await expect(
    upload(`Service,State,Area,Supplier,Cost\n${service.name},TX,Harris,${one.name},5`),
  ).rejects.toMatchObject({
    errors: { file: [expect.stringContaining('no County column')] },
  });
});

test("the catalog's supplier is the first of the default route", async ({ given }) => {
  const { service, staff, one, other, routes } = await arrange(given);
  const steps = [
    { vendorId: one.id, cost: 5 },
    { vendorId: other.id, cost: 8, days: 2 },
  ];
  await staff.call(setRoute, { body: { serviceId: service.id, steps } });
  const item = (await staff.call(listCatalog)).items.find(({ id }) => id === service.id)!;
  const save = (body: object) =>
    staff.call(updateCatalogItem, { params: { id: service.id }, body: body as never });

  expect(item.vendor).toBe(one.name);
  await expect(save(service)).rejects.toMatchObject({ status: 409 });
  await save({ ...item, vendor: other.name });
  expect(await routes()).toEqual([[null, [other.id, 8, 2]]]);
});

test('credentials are never shown again, and are kept unless they are replaced', async ({
  given,
  portal,
}) => {
  const staff = await given.staff();
  const body = { name: unique(), type: 'Pacer' } as const;
  await expect(staff.call(createVendor, { body })).rejects.toMatchObject({
    errors: { 'credentials.loginId': ['Field is required'] },
  });
  const { id } = await staff.call(createVendor, {
    body: { ...body, credentials: { loginId: 'firm', password: 'hunter two', clientCode: 'A' } },
  });
  await staff.call(updateVendor, {
    params: { id },
    body: { name: body.name, credentials: { loginId: 'other', clientCode: null } },
  });

  expect(JSON.stringify(await staff.call(listVendors))).not.toContain('hunter');
  const stored = await portal.system.transaction((ctx) => findCounterpart(ctx, { id }));
  expect(stored?.credentials).toEqual({ loginId: 'other', password: 'hunter two' });
});

test('a price list keeps the days and names what it did not read, and a second sheet is refused', async ({
  given,
}) => {
  const { service, one, routes, upload } = await arrange(given);
  const header = ['Service', 'State', 'County', 'Supplier', 'Cost'];
  const row = [service.serviceNumber, 'OH', 'Franklin', one.name];
  const sheet = (title: string, ...values: number[]) => [
    [...header, title],
    [...row, ...values],
  ];
  await upload(workbook({ Ohio: sheet('Days', 5, 3) }));

  expect(await upload(workbook({ Ohio: sheet('Access fee', 6, 1) }))).toMatchObject({
    changed: 1,
    unread: ['Access fee'],
  });
  expect(await routes()).toEqual([['Franklin, Ohio', [one.id, 6, 3]]]);
  await expect(
    upload(workbook({ Ohio: sheet('Days', 5, 3), Texas: sheet('Days', 5, 3) })),
  ).rejects.toMatchObject({ errors: { file: [expect.stringContaining('“Texas”')] } });
});
