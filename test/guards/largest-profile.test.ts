// @module-tag slow
import { createHash } from 'node:crypto';
import { unzipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { createCatalogItem } from '../../src/contract/catalog/services/catalog-editing.ts';
import {
  acceptStreamline,
  DEFAULT_RULES,
  getStreamline,
} from '../../src/contract/catalog/services/streamline.ts';
import {
  getAdverseOverview,
  scheduleAdverseAction,
} from '../../src/contract/compliance/adverse-action/adverse-actions.ts';
import { downloadEvidence } from '../../src/contract/compliance/evidence/evidence.ts';
import { WEBHOOK_LIMITS } from '../../src/contract/integrations/webhooks/webhooks.ts';
import { DOCUMENT_LIMITS, uploadDocument } from '../../src/contract/orders/documents/documents.ts';
import { PROFILE_LIMITS, RESULT_BODY_BYTES } from '../../src/contract/orders/orders/limits.ts';
import {
  createOrder,
  listOrderedServices,
  ORDER_STATUS,
} from '../../src/contract/orders/orders/orders.ts';
import type { FoundRecord } from '../../src/contract/orders/orders/records.ts';
import { listDecisions } from '../../src/contract/profiles/decisions/decisions.ts';
import { MAX_ADDRESSES } from '../../src/contract/profiles/profiles/addresses.ts';
import { MAX_ALIASES } from '../../src/contract/profiles/profiles/names.ts';
import { getProfile } from '../../src/contract/profiles/profiles/profile.ts';
import { clearOrders } from '../../src/contract/screening/work-queue/batches.ts';
import { enterResult, takeOrder } from '../../src/contract/screening/work-queue/work-queue.ts';
import { printProfile, transmitProfile } from '../../src/contract/screening/workflow/actions.ts';
import { locationsIn, requireCountry } from '../../src/server/catalog/places/locations.ts';
import { verifyBundle } from '../../src/server/compliance/evidence/bundle.ts';
import { profileOfOrder, requireOrder } from '../../src/server/orders/orders/index.ts';
import { storeEntry, storeOutcome } from '../../src/server/screening/release-gate/entries.ts';
import { loadOrderContext } from '../../src/server/screening/work-queue/index.ts';
import type { Client } from '../support/client.ts';
import { expect, test } from '../support/fixtures.ts';
import { unique } from '../support/given.ts';
import { casesOf } from '../support/long-reports.ts';
import { pdfText } from '../support/pdf-text.ts';
import { adopt } from '../support/policies.ts';
import { hooked } from '../support/webhooks.ts';

const STATES =
  'AL AZ AR CO DE FL GA ID IN IA KS KY ME MI MN MS MO NE NC ND OH OK OR SC SD TN TX UT VA WV';
const jobLocation = { state: 'TX' };

const addresses = STATES.split(' ').map((state, at) => {
  const { name } = locationsIn(requireCountry('US'), { kind: 'County', state })[0]!;
  const year = new Date().getFullYear();
  return {
    type: at === 0 ? 'Current' : 'Prior',
    addressLine1: `${at + 1} Mill Road`,
    city: name,
    county: name,
    state,
    zipCode: '77002',
    country: 'US',
    fromDate: `${year - 3}-01-01`,
    toDate: at === 0 ? null : `${year - 1}-01-01`,
  };
});

const aliases = Array.from({ length: MAX_ALIASES }, (_, at) => ({
  firstName: 'Alex',
  lastName: `Name${String.fromCodePoint(97 + at)}`,
}));

async function enter(staff: Client, { id }: { id: number }, records: FoundRecord[]) {
  await staff.call(takeOrder, { params: { id } });
  return staff.call(enterResult, { params: { id }, body: { outcome: 'Finding', records } });
}

test(
  'the most orders and records are suggested, transmitted, decided, printed and sent with a notice',
  { timeout: 600_000 },
  async ({ portal, given }) => {
    const customer = await given.customer();
    const [admin, staff] = [await given.admin(customer), await given.staff()];
    const services = await portal.db
      .selectFrom('services')
      .select('id')
      .where('serviceNumber', 'in', ['COUNTY', 'STATEWIDE', 'FEDERAL'])
      .execute();
    const offer = await staff.call(createCatalogItem, {
      body: {
        serviceNumber: unique().toUpperCase(),
        name: unique(),
        description: 'Every court.',
        type: 'Package',
        subject: 'Individual',
        cost: 100,
        turnaroundDays: 5,
        parts: services.map(({ id }) => ({ serviceId: id, includedOrders: 1 })),
        streamline: { ...DEFAULT_RULES, maxCounties: MAX_ADDRESSES },
      },
    });
    onTestFinished(async () => {
      await portal.db
        .updateTable('services')
        .set({ isActive: false })
        .where('id', '=', offer.id)
        .execute();
    });
    await adopt(admin, customer.id, {
      name: 'Lenient',
      rules: [{ name: 'Many', about: 'Charge', effect: 'Person', count: 10 }],
      passes: 'MeetsPolicy',
      hidesIgnored: true,
    });
    for (let count = 0; count < WEBHOOK_LIMITS.perCustomer; count += 1)
      await hooked(given, portal, customer, { name: unique(), events: ['order.completed'] });
    // They are paused, so that their messages are made and not sent.
    await portal.db
      .updateTable('webhooks')
      .set({ offBecause: 'Paused' })
      .where('customerId', '=', customer.id)
      .execute();
    const { id, name } = await given.draft(customer, [offer.serviceNumber], {
      emailAddress: `${unique()}@example.com`,
      applicant: { addresses, aliases, jobLocation },
    });
    const params = { id, profileId: id };

    const { items } = await admin.call(getStreamline, { params });
    const ticked = items.filter(({ isRecommended }) => isRecommended);
    const passedOver = items.filter(({ kind }) => kind === 'ExceedsMax');
    expect(ticked).toHaveLength(PROFILE_LIMITS.orders - 1);
    expect(ticked.filter(({ otherName }) => !otherName)).toHaveLength(2 * MAX_ADDRESSES);
    expect(passedOver[0]!.reason).toBe('A profile can have at most 1,000 orders.');
    const accept = (chosen: typeof items) =>
      admin.call(acceptStreamline, { params, body: { keys: chosen.map(({ key }) => key) } });
    await accept(ticked);
    await expect(accept(passedOver.slice(0, 1))).rejects.toThrow('at most 1,000 orders');
    const parts = (await admin.call(listOrderedServices, { params })).items[0]!.services;
    const statewide = parts.find(({ serviceNumber }) => serviceNumber === 'STATEWIDE')!;
    expect(statewide.allowedActions).not.toContain('AddOrder');
    await expect(
      admin.call(createOrder, {
        body: { profileId: id, serviceId: statewide.serviceId, fields: { state: 'WY' } },
      }),
    ).rejects.toThrow('at most 1,000 orders');
    await admin.call(transmitProfile, { params, body: { disclaimerAccepted: true } });
    await portal.runJobs();

    const orders = parts.flatMap((part) => part.orders);
    const [last, ...found] = orders.filter(({ otherName }) => !otherName).slice(0, 21);
    const categorized = (records: FoundRecord[]) =>
      records.map((record) => ({
        ...record,
        charges: record.charges.map((one) => ({ ...one, category: 'Theft' as const })),
      }));
    const cases = (at: number) => categorized(casesOf(name, 50 * at, 50, 1));
    // Each result has the whole report decided again, which a thousand times over would take minutes.
    await portal.system.transaction(async (ctx) => {
      const work = await loadOrderContext(ctx, await requireOrder(ctx.db, last!.id));
      const stored = await ctx.db
        .updateTable('orders')
        .set({ status: ORDER_STATUS.Completed, completedAt: ctx.now })
        .where('profileId', '=', id)
        .where('id', 'not in', [last!.id, found[0]!.id])
        .returningAll()
        .execute();
      for (const order of stored) {
        const at = found.findIndex((one) => one.id === order.id);
        const plain = { outcome: 'Clear' as const, summary: null, items: [] };
        if (at < 0) await storeOutcome(ctx, { ...work, order }, plain);
        else
          await storeEntry(
            ctx,
            { ...work, order },
            { ...plain, outcome: 'Finding', records: cases(at) },
            { source: 'Researcher' },
          );
        await ctx.publish('order.completed', {
          profile: profileOfOrder(order),
          details: { orderId: order.id },
        });
      }
    });
    await enter(staff, found[0]!, cases(0));
    await expect(enter(staff, last!, casesOf(name, 1000, 1, 1))).rejects.toThrow(
      'can find 1,000 records in all',
    );
    const cleared = await staff.call(clearOrders, {
      body: { orderIds: [last!.id], isSearched: true },
    });
    expect(cleared.items).toMatchObject([{ succeeded: true }]);
    await portal.runJobs();

    expect(await admin.call(getProfile, { params })).toMatchObject({
      status: 'Completed',
      result: 'Finding',
      completedOrdersCount: PROFILE_LIMITS.orders,
    });
    const ofProfile = <Table extends 'policyOutcomes' | 'webhookDeliveries'>(table: Table) =>
      portal.db.selectFrom(table).selectAll().where('profileId', '=', id).execute();
    expect(await ofProfile('policyOutcomes')).toMatchObject([
      { outcome: 'NeedsPerson', causes: ['Many'] },
    ]);
    expect((await admin.call(listDecisions, { params })).items).toEqual([]);
    expect(await ofProfile('webhookDeliveries')).toHaveLength(
      PROFILE_LIMITS.orders * WEBHOOK_LIMITS.perCustomer,
    );

    const printed = await admin.call(printProfile, { params, query: {} });
    const text = await pdfText(printed);
    expect(new Set(text.match(/CR-\d{6}/g)).size).toBe(PROFILE_LIMITS.records);
    expect(text).toContain('Searches finished: 1000 of 1000.');
    expect(text).toContain('Alex Namet');

    const records = (await admin.call(getAdverseOverview, { params })).items.filter(
      ({ record }) => record,
    );
    expect(records).toHaveLength(PROFILE_LIMITS.records);
    await admin.call(scheduleAdverseAction, {
      params,
      body: { itemKeys: records.map(({ key }) => key) },
    });
    await portal.runJobs();
    const notices = portal.db
      .selectFrom('letters')
      .select(['topic', 'state'])
      .where('profileId', '=', id);
    expect(await notices.execute()).toEqual([{ topic: 'PreAdverse', state: 'Accepted' }]);
  },
);

test(
  'the longest result is taken and printed, and text past the limit of a profile is refused',
  { timeout: 300_000 },
  async ({ given }) => {
    const customer = await given.customer();
    const [admin, staff] = [await given.admin(customer), await given.staff()];
    const { id, name, orders } = await given.transmitted(customer, ['FEDERAL', 'SEX-OFFENDER'], {
      applicant: { jobLocation },
    });
    const words = (start: string, length: number) => start.padEnd(length, 'кража ').trim();
    const longest = (first: number) =>
      casesOf(name, first, 50, 30).map((record) => ({
        ...record,
        charges: record.charges.map((charge) => ({
          ...charge,
          description: words(`${charge.description} `, 200),
          sentence: words('A fine ', 300),
        })),
      }));
    expect(Buffer.byteLength(JSON.stringify(longest(0)))).toBeGreaterThan(1024 * 1024);

    await enter(staff, orders[0]!, longest(0));
    const heavier = JSON.parse(JSON.stringify(longest(50)).replaceAll('кража', '盗窃罪行为'));
    await expect(enter(staff, orders[1]!, heavier)).rejects.toThrow('3 MB of text in all');
    const params = { id: orders[1]!.id };
    await expect(
      staff.call(enterResult, { params, body: { summary: 'a'.repeat(RESULT_BODY_BYTES) } }),
    ).rejects.toMatchObject({ status: 413, title: expect.stringContaining('6 MB') });
    await staff.call(enterResult, { params, body: { outcome: 'Clear' } });

    const text = await pdfText(await admin.call(printProfile, { params: { id }, query: {} }));
    expect(text.match(/Theft of a kayak, count \d+/g)).toHaveLength(50 * 30);
  },
);

test(
  'a bundle names by their hashes the documents that it has no room for',
  { timeout: 120_000 },
  async ({ given }) => {
    const customer = await given.customer();
    const admin = await given.admin(customer);
    const params = { id: (await given.completed(customer)).id };
    const texts = Array.from({ length: 11 }, (_, at) =>
      String(at).padEnd(DOCUMENT_LIMITS.bytes, ' a'),
    );
    for (const text of texts)
      await admin.call(uploadDocument, {
        params,
        body: { description: 'Notes' },
        file: new File([text], 'notes.txt'),
      });

    const bundle = Buffer.from((await admin.call(downloadEvidence, { params })).content, 'base64');

    expect(verifyBundle(bundle)).toHaveProperty('manifest');
    const files = unzipSync(bundle);
    expect(Object.keys(files).filter((name) => name.startsWith('documents/'))).toHaveLength(10);
    expect(await pdfText(Buffer.from(files['index.pdf']!))).toContain(
      createHash('sha256').update(texts[10]!).digest('hex'),
    );
  },
);
