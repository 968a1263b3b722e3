import { onTestFinished } from 'vitest';
import { createVendor } from '../../src/contract/catalog/vendors/vendors.ts';
import { checking } from './checks.ts';
import {
  PACER_KEYS,
  startNppes,
  startPacer,
  startProtocolSupplier,
  startTruework,
  TRUEWORK_KEYS,
} from './data-services.ts';
import { route } from './routes.ts';
import { unique } from './unique.ts';

/** For each type of supplier that is called: its stand-in, and an order that it takes. */
export const CALLED = {
  Protocol: { start: startProtocolSupplier, settings: [], service: 'FEDERAL' },
  Truework: {
    start: startTruework,
    settings: ['TRUEWORK_URL'],
    credentials: TRUEWORK_KEYS,
    service: 'EMPLOYMENT',
    fields: { employer: 'Acme Freight', title: 'Dispatcher', startDate: '2019-03-01' },
  },
  Pacer: {
    start: startPacer,
    settings: ['PACER_LOGIN_URL', 'PACER_SEARCH_URL'],
    credentials: PACER_KEYS,
    service: 'FEDERAL',
  },
  Nppes: {
    start: startNppes,
    settings: ['NPPES_URL'],
    service: 'LICENSE',
    fields: { licenseType: 'Registered nurse', licenseNumber: 'RN-0042', state: 'TX' },
  },
};
export type CalledType = keyof typeof CALLED;

/** A transmitted order whose route is one supplier at $2.50, and then another. No job has run. */
export async function supplying<Type extends CalledType>(
  portal: Portal,
  given: Given,
  type: Type,
  changes: { fields?: object; credentials?: object; person?: object } = {},
) {
  const { start, settings, credentials, service, fields } = CALLED[
    type
  ] as (typeof CALLED)['Truework'];
  const outside = (await start()) as unknown as Awaited<ReturnType<(typeof CALLED)[Type]['start']>>;
  const before = { ...portal.system.settings };
  Object.assign(
    portal.system.settings,
    Object.fromEntries(settings.map((name) => [name, outside.url])),
  );
  onTestFinished(() => void Object.assign(portal.system.settings, before));
  const staff = await given.staff();
  const vendor = await staff.call(createVendor, {
    body: {
      name: unique(),
      type,
      url: type === 'Protocol' ? outside.url : null,
      credentials: { ...credentials, ...changes.credentials },
    },
  });
  const next = await staff.call(createVendor, {
    body: { name: unique(), url: (await startProtocolSupplier()).url },
  });
  await route(portal, service, [
    { id: vendor.id, costCents: 250, days: 2 },
    { id: next.id, costCents: 900, days: 5 },
  ]);
  const scene = await checking(given, [[service, fields && { ...fields, ...changes.fields }]], {
    ssn: '801-11-1001',
    ...changes.person,
  });
  const { id: orderId } = await scene.at(0);
  const attempts = () =>
    portal.db
      .selectFrom('vendorOrders')
      .selectAll()
      .where('orderId', '=', orderId)
      .orderBy('id')
      .execute();
  async function poll() {
    portal.clock.advance({ minutes: 61 });
    await portal.runWorker('poll-suppliers');
    await portal.runJobs();
  }
  return { ...scene, outside, staff, vendor, next, orderId, attempts, poll };
}
