import { checkrOf } from '../../../../test/support/checkr.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { enterResult, takeOrder } from '../../../contract/screening/work-queue/work-queue.ts';

test('a report is not clear while its trace points to a county that was not searched', async ({
  portal,
  given,
}) => {
  const { report, finish, ordersOf } = await checkrOf(given, portal);
  const open = await report();
  const { id } = (await ordersOf(open)).find(({ serviceNumber }) => serviceNumber === 'SSN-TRACE')!;
  const [researcher, params] = [await given.staff(), { id }];
  const { subjectName: name } = await researcher.call(takeOrder, { params });
  const addresses = [{ street: '1 Main St', city: 'Reno', state: 'NV', zipCode: '89501', name }];
  await researcher.call(enterResult, {
    params,
    body: { details: { kind: 'AddressTrace', names: [{ name }], addresses } },
  });

  expect(await finish(open)).toMatchObject({
    status: 'complete',
    result: 'consider',
    includes_canceled: false,
  });
  expect((await ordersOf(open)).filter(({ outcome }) => outcome !== 'Clear')).toEqual([]);
});
