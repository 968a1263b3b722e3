import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  getAdverseOverview,
  scheduleAdverseAction,
} from '../../src/contract/compliance/adverse-action/adverse-actions.ts';
import { downloadDocument, uploadDocument } from '../../src/contract/orders/documents/documents.ts';
import {
  addServices,
  createOrder,
  listOrderedServices,
} from '../../src/contract/orders/orders/orders.ts';
import { createProfile } from '../../src/contract/profiles/profiles/create.ts';
import { getIdentifiers, getProfile } from '../../src/contract/profiles/profiles/profile.ts';
import { cancelProfile, transmitProfile } from '../../src/contract/screening/workflow/actions.ts';
import { newSsn } from '../support/given.ts';
import { HAS_RECORD, held } from './suppliers.ts';
import { type Client, type Scene, until } from './workload.ts';

type Params = { id: number; profileId: number };

const once = () => ({ 'idempotency-key': randomUUID() });

async function upload({ balancer, token, acknowledged }: Scene, params: Params) {
  const [form, text] = [new FormData(), randomUUID()];
  form.append('description', 'Notes');
  form.append('file', new File([text], 'notes.txt'));
  const document = await balancer.call(token, uploadDocument, { params, form, headers: once() });
  // A repeat gets 409 if the first attempt's server died halfway, and then nothing was promised.
  if (!document) return;
  acknowledged.push(async ({ call }) =>
    assert.equal(atob((await call(token, downloadDocument, { params: document })).content), text),
  );
}

async function addEmployer({ balancer: { call }, token }: Scene, params: Params) {
  const { items } = await call(token, listOrderedServices, { params });
  const { id: serviceId } = items.find(
    ({ serviceNumber }: { serviceNumber: string }) => serviceNumber === 'EMPLOYMENT',
  );
  const fields = { employer: 'Acme Freight', title: 'Dispatcher', startDate: '2019-03-01' };
  await call(token, createOrder, {
    body: { profileId: params.id, serviceId, fields },
    headers: once(),
  });
}

async function sendNotice({ balancer: { call }, token }: Scene, params: Params) {
  await until(
    'a report',
    async () => (await call(token, getProfile, { params })).status === 'Completed',
  );
  const { items } = await call(token, getAdverseOverview, { params });
  const itemKeys = items.map(({ key }: { key: string }) => key);
  await call(token, scheduleAdverseAction, { params, body: { itemKeys }, headers: once() });
}

/** Creates, orders and transmits. Some get a document or an employer, some are canceled, and a record gets a notice. */
export const recruiter: Client = {
  via: 'Portal',
  everyMs: 1500,
  async screen(scene, screening, turn) {
    const { balancer, token, acknowledged } = scene;
    const { firstName, lastName, email: emailAddress } = screening;
    const ssn = newSsn();
    const applicant = {
      firstName,
      lastName,
      birthDate: '1988-04-02',
      jobLocation: { state: 'TX' },
    };
    const body = { customerId: scene.customer.id, ssn, emailAddress, applicant };
    const { id } = await balancer.call(token, createProfile, { body, headers: once() });
    const params = { id, profileId: id };
    acknowledged.push(async ({ call }) =>
      assert.equal((await call(token, getIdentifiers, { params })).ssn, ssn),
    );

    const [hasEmployer, isCanceled] = [turn % 3 === 1, turn % 6 === 2];
    const serviceNumbers = [
      isCanceled ? 'SEX-OFFENDER' : 'FEDERAL',
      ...(hasEmployer ? ['EMPLOYMENT'] : []),
    ];
    Object.assign(screening, { orders: serviceNumbers.length, isCanceled });
    await balancer.call(token, addServices, { params, body: { serviceNumbers }, headers: once() });
    if (hasEmployer) await addEmployer(scene, params);
    acknowledged.push(async ({ call }) =>
      assert.equal((await call(token, getProfile, { params })).ordersCount, screening.orders),
    );

    // Not each time, which would pass the user's limit on uploads.
    if (turn % 4 === 0) await upload(scene, params);
    if (isCanceled) held.add(lastName);
    await balancer.call(token, transmitProfile, { params, body: { disclaimerAccepted: true } });
    acknowledged.push(async ({ call }) =>
      assert.ok((await call(token, getProfile, { params })).transmittedAt),
    );

    if (firstName === HAS_RECORD) {
      screening.sequel = 'PreAdverse';
      scene.later(() => sendNotice(scene, params));
    }
    if (!isCanceled) return;
    scene.later(async () => {
      // Some are canceled while the supplier is being told of them, and some well after.
      await sleep((turn % 4) * 1000);
      await balancer.call(token, cancelProfile, {
        params,
        body: { invoiceCustomer: false, authorizedBy: 'The recruiter' },
      });
      acknowledged.push(async ({ call }) =>
        assert.equal((await call(token, getProfile, { params })).status, 'Cancelled'),
      );
    });
  },
};
