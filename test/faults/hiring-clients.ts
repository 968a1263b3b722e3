// Two hiring systems that order screenings: one through the Checkr-compatible API, and Ashby.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  openVisit,
  saveAnswers,
  sign,
} from '../../src/contract/compliance/applicant-site/visit.ts';
import { CHECKR } from '../../src/contract/integrations/checkr/definition.ts';
import { HOME } from '../support/applicants.ts';
import { newSsn } from '../support/given.ts';
import { tokenIn } from '../support/letters.ts';
import type { Balancer } from './balancer.ts';
import { PACKAGE } from './set-up.ts';
import { HAS_RECORD, held } from './suppliers.ts';
import { type Client, type Scene, type Screening, until } from './workload.ts';

/** Like Checkr's own client, it sends no Idempotency-Key. */
export const checkrApi =
  (portal: Balancer, key: string) => async (method: string, path: string, body?: object) => {
    const headers = { authorization: `Basic ${btoa(`${key}:`)}` };
    const answer = await portal.send(method, CHECKR.basePath + path, { body, headers });
    assert.ok(answer.status < 300, `${method} ${path} answered ${JSON.stringify(answer)}`);
    return answer.body;
  };

/** Orders a report, orders it again once it is complete, as a late retry would, and engages a person with a record. */
export const checkrCaller: Client = {
  via: 'Checkr',
  everyMs: 2500,
  async screen(scene, screening) {
    const { firstName, lastName, email } = screening;
    const api = checkrApi(scene.balancer, scene.checkrKey);
    const name = { first_name: firstName, no_middle_name: true, last_name: lastName };
    const candidate = await api('POST', '/candidates', {
      ...name,
      email,
      dob: '1988-04-02',
      ssn: newSsn(),
      zipcode: '77002',
    });
    const asked = {
      candidate_id: candidate.id,
      package: PACKAGE.toLowerCase(),
      work_locations: [{ state: 'TX' }],
    };
    const { id } = await api('POST', '/reports', asked);
    screening.reportId = id;
    scene.acknowledged.push(async (portal) =>
      assert.equal(
        (await checkrApi(portal, scene.checkrKey)('GET', `/reports/${id}`)).candidate_id,
        candidate.id,
      ),
    );
    scene.later(async () => {
      await until(
        'a report',
        async () => (await api('GET', `/reports/${id}`)).status === 'complete',
      );
      assert.equal((await api('POST', '/reports', asked)).id, id, 'A late retry ordered again');
      if (firstName !== HAS_RECORD) return;
      screening.sequel = 'Engaged';
      await api('POST', `/reports/${id}`, { adjudication: 'engaged' });
    });
  },
};

async function consent(
  { balancer: { call }, world }: Scene,
  { firstName, lastName, email }: Screening,
) {
  const link = await until(
    'an invitation',
    () => world.mail.to(email).map(({ text }) => tokenIn(text))[0],
  );
  const headers = { 'x-applicant-link': link };
  const details = {
    firstName,
    lastName,
    hasNoMiddleName: true,
    birthDate: '1988-04-02',
    ssn: newSsn(),
  };
  const addresses = [{ ...HOME, city: 'Houston', state: 'TX', zipCode: '77002' }];
  await call('', saveAnswers, { headers, body: { details, aliases: [], addresses } });
  const { version } = (await call('', openVisit, { headers })).wording.en;
  const body = { language: 'en', version, typedName: `${firstName} ${lastName}`, isAgreed: true };
  await call('', sign, { headers, body });
}

/** Starts an assessment, which the applicant signs. Some are canceled before that, and some after it and started again. */
export const ashbyRecruiter: Client = {
  via: 'Ashby',
  everyMs: 2500,
  async screen(scene, screening, turn) {
    const { ashby } = scene.world;
    const { firstName, lastName, email } = screening;
    const candidate = { first_name: firstName, last_name: lastName, email };
    const request = await ashby.requestFor('Pair', { candidate });
    let stage = await ashby.start(request);
    if (turn % 5 === 2) {
      Object.assign(screening, { isCanceled: true, orders: 0 });
      assert.equal((await ashby.cancel(stage)).status, 'Not finished: the screening was canceled');
      return;
    }
    scene.later(async () => {
      if (turn % 5 === 1) held.add(lastName);
      await consent(scene, screening);
      if (held.has(lastName)) {
        await ashby.cancel(stage);
        await sleep(3000);
        stage = await ashby.start(request);
        held.delete(lastName);
      }
      await until('Ashby to show a report', () => stage.status?.startsWith('Report ready'));
    });
  },
};
