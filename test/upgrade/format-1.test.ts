import { EventEmitter, once } from 'node:events';
import { json } from 'node:stream/consumers';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { demoAccount, runCommand, runScript, startServer } from '../support/command.ts';
import { listen } from '../support/loopback.ts';
import { emptyInstallation, newFolder } from '../support/new-installation.ts';
import { yearsAgo } from '../support/records.ts';
import { apiOf } from './api.ts';
import { buildRelease } from './released.ts';

const burglary = (charge = {}, record = {}) => ({
  kind: 'Criminal',
  court: 'Harris County District Court',
  caseNumber: '2020-CR-48113',
  filedOn: yearsAgo(2),
  nameOnRecord: 'Dana Whitlock',
  birthDateOnRecord: '1979-04-12',
  matchedOn: ['Address'],
  charges: [
    {
      description: 'Burglary',
      level: 'Felony',
      disposition: 'Convicted',
      disposedOn: yearsAgo(1),
      ...charge,
    },
  ],
  ...record,
});

const DC_OVERRIDE = {
  isEnabled: true,
  covers: ['Felony', 'Other'],
  years: 12,
  reason: 'Advice of counsel',
};

/** A second vendor, which is busy while the release runs and so leaves an order waiting for a retry. */
const wholesaler = { isBusy: true, accepted: [] as number[] };
const listening = await listen((request, response) => {
  void json(request).then((message) => {
    if (!wholesaler.isBusy)
      wholesaler.accepted.push((message as { data: { orderId: number } }).data.orderId);
    return response.writeHead(wholesaler.isBusy ? 503 : 202).end();
  });
  response.once('finish', () => tried.emit('call'));
});
const tried = new EventEmitter();
afterAll(() => listening.close());

async function orderFromWholesaler(
  { firm, customer }: ReturnType<typeof apiOf>,
  customerId: number,
) {
  await firm('POST', 'operations/vendors', { name: 'Wholesaler', url: listening.url });
  const federal = (await firm('GET', 'operations/catalogue')).items.find(
    ({ serviceNumber }: { serviceNumber: string }) => serviceNumber === 'FEDERAL',
  );
  await firm('PUT', `operations/catalogue/${federal.id}`, { ...federal, vendor: 'Wholesaler' });
  const applicant = { firstName: 'Noor', lastName: 'Haddad', birthDate: '1990-01-05' };
  const { id } = await customer('POST', 'profiles', {
    customerId,
    ssn: '801-27-1001',
    emailAddress: 'noor@example.com',
    applicant,
  });
  const { items } = await customer('POST', `orders/${id}/services`, {
    serviceNumbers: ['FEDERAL'],
  });
  await Promise.all([
    once(tried, 'call'),
    customer('PUT', `profile-actions/${id}/transmit`, { disclaimerAccepted: true }),
  ]);
  return items[0].orders[0].id as number;
}

/** Runs the released demo, works in it, and leaves its data folder, a backup and an evidence bundle. */
async function writeWithRelease() {
  const [command, folder, outside] = [buildRelease(), newFolder(), newFolder()];
  const server = runScript(command, ['demo', '--data', folder, '--port', '0'], {});
  const [backup, bundle] = [join(outside, 'portal.backup'), join(outside, 'evidence.zip')];
  try {
    const [, url] = await server.printed(/ready at (http\S+)\n/);
    const { screen, firm, customer, version } = apiOf(url!, folder);
    const profiles = {
      right: await screen('TX', '801-21-1001', [[burglary()]]),
      falseClear: await screen('NY', '801-22-1001', [
        [burglary({ disposition: 'Pending', disposedOn: null })],
      ]),
      expunged: await screen('TX', '801-23-1001', [
        [burglary()],
        [burglary({ disposition: 'Expunged' })],
      ]),
      namesake: await screen('TX', '801-24-1001', [
        [burglary({}, { nameOnRecord: 'Dana Jo Whitlock' })],
      ]),
      deleted: await screen('TX', '801-25-1001', [[burglary()]]),
    };
    const inReview = await screen('TX', '801-26-1001', [[burglary({}, { matchedOn: [] })]]);
    await firm('PUT', 'operations/rules/DC-convictions/override', DC_OVERRIDE);
    const adverse = `profile-actions/${profiles.right.id}/adverse-actions`;
    await customer('POST', adverse, { itemKeys: [(await customer('GET', adverse)).items[0].key] });
    const { id } = profiles.deleted;
    await customer('PUT', 'profile-actions/dispute', { profileIds: [id] });
    const { items, reportItems } = await customer('GET', `profile-actions/${id}/disputes`);
    const changes = [{ action: 'Delete', key: reportItems[0].key }];
    await firm('PUT', `operations/disputes/${items[0].id}/resolve`, {
      changes,
      explanation: 'Not verified.',
    });
    writeFileSync(bundle, (await firm('GET', `profiles/${id}/evidence`)).content, 'base64');

    const printed = new Map<number, string>();
    for (const profile of Object.values(profiles))
      printed.set(profile.id, await version(profile.id, 1));
    const waitingId = await orderFromWholesaler(
      apiOf(url!, folder),
      demoAccount(folder, 'admin').customerIds[1]!,
    );
    const run = await customer('POST', 'reports/1/runs', { exportFormat: 'Html' });
    const runFile = await vi.waitFor(() => customer('GET', `report-runs/${run.id}/file`), {
      timeout: 60_000,
      interval: 200,
    });
    await server.stop();
    wholesaler.isBusy = false;
    expect(await runScript(command, ['backup', backup, '--data', folder], {}).exited).toMatchObject(
      { code: 0 },
    );
    return { folder, backup, bundle, profiles, inReview, printed, waitingId, run, runFile };
  } finally {
    await server.stop();
  }
}

const FACT =
  /Dana( \w+)? Whitlock|Version \d|\d{4}-CR-\d+|\d[\d/-]{5,}|Harris County District Court|Tallgrass Freight Lines|Burglary|Felony|Convicted|Pending|Expunged|Clear|Consider/g;

/** The layout differs from the release's, and "Needs review" is now "Consider". Every name, number, date and outcome must be the same. */
const factsIn = (text: string) => new Set(text.replaceAll('Needs review', 'Consider').match(FACT));

let old: Awaited<ReturnType<typeof writeWithRelease>>;

beforeAll(async () => {
  old = await writeWithRelease();
}, 900_000);

async function restored() {
  const MASTER_KEY = readFileSync(join(old.folder, 'secret.key'), 'utf8').trim();
  const environment: Record<string, string> = { ...(await emptyInstallation()), MASTER_KEY };
  expect(await runCommand(['restore', old.backup], environment).exited).toMatchObject({ code: 0 });
  return environment;
}

test('an evidence bundle of the release still verifies', async () => {
  expect(await runCommand(['verify', old.bundle]).exited).toMatchObject({ code: 0 });
});

describe.for([
  ['a backup', restored],
  ['a data folder', async () => ({ DATA_DIR: old.folder })],
] as const)('%s of the release', ([, open]) => {
  test(
    'opens whole, and its wrong reports are listed and can be reissued',
    { timeout: 600_000 },
    async () => {
      const environment = await open();
      const folder = environment.DATA_DIR!;
      const doctor = async () => (await runCommand(['doctor'], environment).exited).output;
      expect(await doctor()).toContain(
        "the next start compares the issued ones with today's rules",
      );
      wholesaler.accepted.length = 0;
      const server = await startServer('demo', folder, environment);
      onTestFinished(async () => {
        await server.stop();
      });
      const { firm, customer, screen, report, version } = apiOf(server.url, folder);
      const { right, falseClear, expunged, namesake, deleted } = old.profiles;

      expect(
        (await firm('GET', '../../customer-api/v1/customers/1/credentialing')).items,
      ).toMatchObject([
        { recordedBy: null, content: { kind: 'Approval', purpose: 'Employment', customer: null } },
      ]);
      expect(await customer('GET', `report-runs/${old.run.id}/file`)).toEqual(old.runFile);
      expect(await customer('GET', `tasks/${old.run.id}`)).toMatchObject({ state: 'Done' });
      const run = await customer('POST', 'reports/1/runs', { exportFormat: 'Html' });
      expect(run.id).toBeGreaterThan(old.run.id);
      for (const [id, text] of old.printed)
        expect(factsIn(await version(id, 1, '?includeIdentifiers=true'))).toEqual(factsIn(text));
      expect((await firm('GET', `operations/orders/${right.orders[0]}`)).entry).toMatchObject({
        records: [{ caseNumber: '2020-CR-48113', source: 'Researcher', birthDateMatches: true }],
        decisions: [{ verdict: 'Released' }],
      });
      expect((await customer('GET', `profiles/${right.id}/decisions`)).items).toMatchObject([
        { verdict: 'PreAdverse', reportVersion: 1 },
      ]);
      expect(await firm('GET', `operations/orders/${old.inReview.orders[0]}`)).toMatchObject({
        awaitsReview: true,
        entry: { decisions: [{ questions: ['Identity'] }] },
      });
      expect((await firm('GET', 'operations/rules')).items).toContainEqual(
        expect.objectContaining({
          id: 'DC-convictions',
          isEnabled: true,
          years: 12,
          covers: ['Felony', 'Other', 'Infraction'],
        }),
      );
      expect(await report(deleted.id)).not.toContain('Burglary');
      expect(await report((await screen('TX', '801-25-1001', [[burglary()]])).id)).not.toContain(
        'Burglary',
      );

      const listed = async () =>
        (await firm('GET', 'operations/outdated-reports')).items.map(
          ({ id, differences }: { id: number; differences: { kind: string }[] }) => [
            id,
            differences.map(({ kind }) => kind),
          ],
        );
      expect(await listed()).toEqual([
        [namesake.id, ['Review']],
        [expunged.id, ['Removed']],
        [falseClear.id, ['Added']],
      ]);
      for (const { id } of [falseClear, expunged])
        await firm('PUT', `operations/outdated-reports/${id}/reissue`);
      expect(await report(falseClear.id)).toMatch(/Version 2 Corrected.*Burglary Felony · Pending/);
      expect(await report(expunged.id)).not.toContain('Burglary');

      expect((await firm('GET', 'operations/routes')).items).toContainEqual(
        expect.objectContaining({
          serviceName: 'Federal criminal search',
          steps: [expect.objectContaining({ vendorName: 'Wholesaler', cost: null })],
        }),
      );
      await expect.poll(() => wholesaler.accepted, { timeout: 90_000 }).toContain(old.waitingId);

      await server.stop();
      expect(await doctor()).toContain('the firm has no medical review officer');
      expect(await doctor()).toMatch(/would decide 1 differently.*\n.*profile \d+ has 1 to review/);
    },
  );
});
