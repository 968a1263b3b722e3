import { setTraceLimit } from '../../src/contract/accounts/customers/trace-limit.ts';
import { readReport } from '../../src/contract/screening/report/report.ts';
import { checking } from './checks.ts';
import type { Given } from './given.ts';
import { yearsAgo } from './records.ts';

export const BORN = '1988-04-02';
export const at = (city: string, state: string, zipCode: string, years = 1, more = {}) => ({
  street: `1 ${city} Street`,
  city,
  state,
  zipCode,
  lastSeen: yearsAgo(years),
  ...more,
});
export const [HOUSTON, RENO, TUCSON, BOISE] = [
  at('Houston', 'TX', '77002', 1),
  at('Reno', 'NV', '89501', 2),
  at('Tucson', 'AZ', '85701', 3),
  at('Boise', 'ID', '83702', 4),
];
export const OWN = { name: 'DOE, ALEX' };
export const FORMER = { name: 'Alex Ferris', birthDate: BORN };
export const trace = (names: object[], addresses: object[] = []) => ({
  details: { kind: 'AddressTrace', names, addresses },
});

/** A Standard package with no county chosen, for a customer with this limit. Its first order is the trace. */
export async function standard(given: Given, limit: number | null, overrides = {}) {
  const scene = await checking(given, [['PKG-STANDARD']], overrides, async (admin, { id }) => {
    await admin.call(setTraceLimit, { params: { id }, body: { limit } });
  });
  return {
    ...scene,
    added: async () =>
      (await scene.orders())
        .filter(({ isAutomatic }) => isAutomatic)
        .map(({ fields, otherName, cost }) => [fields.at(-1)?.value, otherName, cost]),
    unsearched: async (reader = scene.admin) =>
      (await reader.call(readReport, { params: scene.params })).unsearched?.text,
    async finish() {
      for (const order of await scene.orders()) if (!order.outcome) await given.result(order);
    },
  };
}
