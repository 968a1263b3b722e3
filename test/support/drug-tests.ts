import { createVendor } from '../../src/contract/catalog/vendors/vendors.ts';
import { getOrderResult } from '../../src/contract/orders/orders/orders.ts';
import { Permission } from '../../src/contract/platform/permissions.ts';
import {
  listMedicalReviews,
  recordDonorContact,
  verifyDrugTest,
} from '../../src/contract/screening/medical-review/medical-reviews.ts';
import { callBack } from '../../src/contract/screening/suppliers/vendor-protocol.ts';
import {
  enterResult,
  getWorkOrder,
  takeOrder,
} from '../../src/contract/screening/work-queue/work-queue.ts';
import { printProfile } from '../../src/contract/screening/workflow/actions.ts';
import { sign } from '../../src/server/platform/crypto/signatures.ts';
import { clientOf } from './client.ts';
import type { Given } from './given.ts';
import { ordering, ordersOf } from './ordering.ts';
import { pdfText } from './pdf-text.ts';
import type { Portal } from './portal.ts';
import { startReceiver } from './receiver.ts';
import { route } from './routes.ts';
import { unique } from './unique.ts';

export const NO_OFFICER = Permission.options.filter((one) => one !== 'Operations.MedicalReview');

/** A transmitted drug test, with the firm's staff, who hold every permission but the officer's. */
export async function drugTesting(
  portal: Portal,
  given: Given,
  { hasVendor = false, hasEmail = true } = {},
) {
  const customer = await given.customer();
  const emailAddress = `${unique()}@example.com`;
  const [researcher, colleague] = [
    await given.staff({ permissions: NO_OFFICER }),
    await given.staff({ permissions: NO_OFFICER }),
  ];
  const officer = await given.staff({ permissions: ['Operations.MedicalReview'] });
  const vendor =
    hasVendor &&
    (await researcher.call(createVendor, {
      body: { name: unique(), url: (await startReceiver()).url },
    }));
  if (vendor) await route(portal, 'DRUG', [vendor]);
  const { profile, admin, order, transmit } = await ordering(
    given,
    customer,
    'DRUG',
    hasEmail ? { emailAddress } : {},
  );
  const { id, orderNumber } = await order({ zipCode: '43215' });
  await transmit();
  await portal.runJobs();
  const params = { id };

  function say(type: string, data = {}) {
    const { id: vendorId, secret } = vendor as Exclude<typeof vendor, false>;
    const body = { type, timestamp: portal.clock.now(), data: { orderId: id, ...data } };
    const headers = sign([secret], unique(), JSON.stringify(body), body.timestamp);
    return clientOf(portal).call(callBack, { params: { id: vendorId }, headers, body } as never);
  }
  const reviews = async (isClosed = false) =>
    (
      await officer.call(listMedicalReviews, {
        query: { 'Filter.Keyword': orderNumber, 'Filter.Closed': isClosed },
      })
    ).items;
  const review = async () => ({ id: ((await reviews())[0] ?? (await reviews(true))[0])!.id });
  const contact = async (result: DonorContact) =>
    officer.call(recordDonorContact, { params: await review(), body: { result } });

  return {
    customer,
    profile,
    emailAddress,
    admin,
    researcher,
    colleague,
    officer,
    params,
    say,
    reviews,
    review,
    contact,
    enter: async (body: object) => {
      if (vendor) return say('order.completed', { result: body });
      const { allowedActions } = await researcher.call(getWorkOrder, { params });
      if (allowedActions.includes('Take')) await researcher.call(takeOrder, { params });
      return researcher.call(enterResult, { params, body });
    },
    verify: async (verdict: DrugVerdict, more = {}) =>
      officer.call(verifyDrugTest, {
        params: await review(),
        body: { verdict, note: 'Confirmed with the pharmacy', ...more },
      }),
    order: async () => (await ordersOf(admin, profile.id))[0]!,
    work: () => colleague.call(getWorkOrder, { params }),
    result: () => admin.call(getOrderResult, { params }),
    report: async () =>
      pdfText(await admin.call(printProfile, { params: { id: profile.id }, query: {} })),
  };
}

export const labResult = (result: string, more = {}) => ({
  details: { kind: 'Drug', result, ...more } as never,
});
