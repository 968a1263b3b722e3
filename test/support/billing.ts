import { randomUUID } from 'node:crypto';
import {
  type RecordedKind,
  recordTransaction,
  runInvoices,
  setBillingTerms,
} from '../../src/contract/billing.ts';
import { dayOf } from '../../src/contract/dates.ts';
import { getInvoice } from '../../src/contract/invoices.ts';
import type { Customer } from '../../src/server/features/customers/index.ts';
import type { Given } from './given.ts';
import type { Portal } from './portal.ts';

export const ZIP = { declined: '46282', held: '46001', answerLost: '46002' };

/** The body of a payment, with a token as the sandbox's form gives it. */
export const card = (
  expectedTotal: number,
  zip = '43215',
  cardKind: 'Credit' | 'Debit' = 'Debit',
) => ({
  cardKind,
  expectedTotal,
  opaqueData: {
    dataDescriptor: 'COMMON.ACCEPT.INAPP.PAYMENT',
    dataValue: `sandbox.1111.${zip}.${randomUUID()}`,
  },
});

/** A customer's account, with its administrator and the firm's clerk. */
export async function account(given: Given, portal: Portal, of?: Customer) {
  const customer = of ?? (await given.customer({ state: 'OH' }));
  const [admin, clerk] = [await given.admin(customer), await given.staff()];
  const today = () => dayOf(portal.clock.now(), customer.timeZone);
  const read = (id: number) => admin.call(getInvoice, { params: { id } });

  async function run(through = today()) {
    await portal.runJobs();
    const body = { through, customerIds: [customer.id] };
    return (await clerk.call(runInvoices, { body })).items;
  }

  /** Transmits a profile, and invoices it on a new day. */
  async function invoice(serviceNumbers = ['SSN-TRACE'], overrides = {}) {
    portal.clock.advance({ hours: 25 });
    const profile = await given.transmitted(customer, serviceNumbers, overrides);
    return { ...(await read((await run())[0]!.id)), profile };
  }

  const record = (id: number, kind: RecordedKind, amount: number, note: string | null = 'Noted') =>
    clerk.call(recordTransaction, {
      params: { id },
      body: { kind, amount, madeOn: today(), note },
    });

  const setTerms = (terms: object) =>
    clerk.call(setBillingTerms, {
      params: { id: customer.id },
      body: { billingCycle: 'Monthly', paymentDays: 30, paysAtTransmit: false, ...terms },
    });

  return { customer, admin, clerk, today, read, run, invoice, record, setTerms };
}
