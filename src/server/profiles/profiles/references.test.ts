import { expect, test } from '../../../../test/support/fixtures.ts';
import { age, disposeOfDue } from '../../../../test/support/retention.ts';
import {
  addReference,
  listReferences,
  removeReference,
} from '../../../contract/profiles/profiles/references.ts';
import { listProfiles } from '../../../contract/profiles/search/list.ts';
import { searchProfiles } from '../../../contract/profiles/search/search.ts';

test("a reference belongs to one of a customer's profiles, until it is removed", async ({
  given,
}) => {
  const [customer, other] = [await given.customer(), await given.customer()];
  const admin = await given.admin(customer);
  const body = { source: 'Workday', value: 'JR-1042' };
  const params = { id: (await given.profile(customer, { references: [body] })).id };
  const second = { id: (await given.profile(customer)).id };
  const taken = { status: 409, code: 'ReferenceTaken' };

  await expect(given.profile(customer, { references: [body] })).rejects.toMatchObject(taken);
  await expect(
    admin.call(addReference, { params: second, body: { ...body, source: 'workday' } }),
  ).rejects.toMatchObject(taken);
  await given.profile(other, { references: [body] });
  expect((await admin.call(listProfiles, { query: {} })).totalCount).toBe(2);
  const { items } = await admin.call(addReference, { params, body });
  expect(items).toMatchObject([body]);
  const referenceId = items[0]!.id;
  expect(
    (await admin.send(removeReference, { params: { ...second, referenceId } })).statusCode,
  ).toBe(404);
  await admin.call(removeReference, { params: { ...params, referenceId } });
  await admin.call(addReference, { params: second, body });
  expect(
    (await admin.send(addReference, { params, body: { ...body, value: '801-11-1001' } }))
      .statusCode,
  ).toBe(422);
});

test.for(['JR-1042', '482910375', '9195550123', 'e2f1c7a0-51b3-4c8e-9d11-0a6b7c3d9e42', '#'])(
  'the list, the quick search and the filter find %s',
  async (value, { given }) => {
    const [customer, other] = [await given.customer(), await given.customer()];
    const references = [{ source: 'Ashby', value }];
    const { id } = await given.profile(customer, { references });
    await given.profile(customer, { references: [{ source: 'Ashby', value: `${value}9` }] });
    await given.profile(other, { references });
    const admin = await given.admin(customer);
    const keyword = { 'Filter.Keyword': value.toUpperCase() };
    const filter = { 'Filter.Reference': value };

    for (const found of [
      await admin.call(listProfiles, { query: keyword }),
      await admin.call(searchProfiles, { query: keyword }),
      await admin.call(listProfiles, { query: filter }),
      await admin.call(listProfiles, { query: { ...filter, 'Filter.ReferenceSource': 'ashby' } }),
    ])
      expect(found.items).toMatchObject([{ id }]);
    const elsewhere = { ...filter, 'Filter.ReferenceSource': 'Lever' };
    expect((await admin.call(listProfiles, { query: elsewhere })).items).toEqual([]);
  },
);

test('disposal removes references', async ({ portal, given }) => {
  const customer = await given.customer();
  const admin = await given.admin(customer);
  const params = { id: (await given.completed(customer)).id };
  await admin.call(addReference, { params, body: { source: 'Workday', value: 'JR-7' } });
  await age(portal, params);
  await disposeOfDue(portal);

  expect((await admin.call(listReferences, { params })).items).toEqual([]);
});
