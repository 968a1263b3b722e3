import { expect, test } from '../../../../../test/support/fixtures.ts';
import { ordersOf } from '../../../../../test/support/ordering.ts';
import { pdfText } from '../../../../../test/support/pdf-text.ts';
import {
  acceptStreamline,
  getStreamline,
} from '../../../../contract/catalog/services/streamline.ts';
import { MAX_ADDRESSES } from '../../../../contract/profiles/profiles/addresses.ts';
import { AliasType, MAX_ALIASES } from '../../../../contract/profiles/profiles/names.ts';
import { getProfile } from '../../../../contract/profiles/profiles/profile.ts';
import { clearOrders } from '../../../../contract/screening/work-queue/batches.ts';
import { printProfile, transmitProfile } from '../../../../contract/screening/workflow/actions.ts';
import { locationsIn, requireCountry } from '../../../catalog/places/locations.ts';

test(
  'the suggestions for the most names and addresses can be ordered, decided and printed',
  { tags: ['slow'], timeout: 120_000 },
  async ({ portal, given }) => {
    const counties = locationsIn(requireCountry('US'), { kind: 'County', state: 'TX' }).slice(
      0,
      MAX_ADDRESSES,
    );
    const year = new Date().getFullYear();
    const addresses = counties.map(({ name }, at) => ({
      type: at === 0 ? 'Current' : 'Prior',
      addressLine1: `${at + 1} Mill Road`,
      city: name,
      county: name,
      state: 'TX',
      zipCode: '77002',
      country: 'US',
      fromDate: `${year - 3}-01-01`,
      toDate: at === 0 ? null : `${year - 1}-01-01`,
    }));
    const aliases = Array.from({ length: MAX_ALIASES }, (_, at) => ({
      type: AliasType.options[0],
      firstName: 'Alex',
      lastName: `Name${String.fromCodePoint(97 + at)}`,
    }));
    const customer = await given.customer();
    const [admin, staff] = [await given.admin(customer), await given.staff()];
    const { id } = await given.draft(customer, ['COUNTY', 'FEDERAL', 'SEX-OFFENDER'], {
      applicant: { addresses, aliases },
    });
    const params = { id };

    const ticked = (await admin.call(getStreamline, { params })).items.filter(
      ({ isRecommended }) => isRecommended,
    );
    expect(ticked.length).toBeGreaterThan(100);
    await admin.call(acceptStreamline, { params, body: { keys: ticked.map(({ key }) => key) } });
    await admin.call(transmitProfile, { params, body: { disclaimerAccepted: true } });
    await portal.runJobs();
    const orderIds = (await ordersOf(admin, id)).map((order) => order.id);
    await staff.call(clearOrders, { body: { orderIds, isSearched: true } });

    expect(await admin.call(getProfile, { params })).toMatchObject({
      status: 'Completed',
      ordersCount: ticked.length + 2,
    });
    expect(await pdfText(await admin.call(printProfile, { params, query: {} }))).toContain(
      'Alex Namet',
    );
  },
);
