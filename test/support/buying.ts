import { createVendor } from '../../src/contract/catalog/vendors/vendors.ts';
import { uploadSupplierBill } from '../../src/contract/screening/supplier-bills/bills.ts';
import { callBack } from '../../src/contract/screening/suppliers/vendor-protocol.ts';
import { sign } from '../../src/server/platform/crypto/signatures.ts';
import { clientOf } from './client.ts';
import { startProtocolSupplier } from './data-services.ts';
import { route } from './routes.ts';
import { unique } from './unique.ts';

/** A wholesaler on loopback that gets the three searches of the Basic package, and a customer. */
export async function buying(portal: Portal, given: Given) {
  const [staff, customer] = [await given.staff(), await given.customer({ timeZone: 'UTC' })];
  const outside = await startProtocolSupplier();
  const vendor = await staff.call(createVendor, { body: { name: unique(), url: outside.url } });
  await route(portal, 'SSN-TRACE', [{ id: vendor.id, costCents: 85 }]);
  await route(portal, 'NATIONAL', [{ id: vendor.id, costCents: 240, days: 1 }]);
  await route(portal, 'FEDERAL', [{ id: vendor.id, costCents: 700, days: 2 }]);

  function say(orderId: number, type: string, data = {}) {
    const body = { type, timestamp: portal.clock.now(), data: { orderId, ...data } };
    const headers = sign([vendor.secret], unique(), JSON.stringify(body), body.timestamp);
    return clientOf(portal).call(callBack, { params: { id: vendor.id }, headers, body } as never);
  }
  const answer = ({ id }: { id: number }, result: object = { outcome: 'Clear' }) =>
    say(id, 'order.completed', { result });
  async function order(...serviceNumbers: string[]) {
    const profile = await given.transmitted(customer, serviceNumbers, { ssn: '801-11-1001' });
    await portal.runJobs();
    return profile;
  }
  const upload = (content: string | Buffer, body = {}) =>
    staff.call(uploadSupplierBill, {
      body: { vendorId: vendor.id, number: unique(), ...body },
      file: new File([content as string], 'bill.csv'),
    });
  return { staff, customer, vendor, say, answer, order, upload };
}
