import * as tasks from '../../../src/contract/accounts/tasks/tasks.ts';
import { startAuditExport } from '../../../src/contract/activity/audit/audit.ts';
import { startInvoiceExport } from '../../../src/contract/billing/invoices/invoices.ts';
import { startTransmit } from '../../../src/contract/profiles/profiles/bulk.ts';
import { startProfileExport } from '../../../src/contract/profiles/search/list.ts';
import { startBatchPrint } from '../../../src/contract/screening/report-delivery/sharing.ts';
import { givenBatch } from '../../support/given-batch.ts';
import { unique } from '../../support/unique.ts';
import { filtered, hidden } from './case.ts';

type Arrangement = Parameters<Parameters<typeof hidden>[1]>;

async function exported(...[given, customer, portal]: Arrangement) {
  await given.profile(customer);
  const { id } = await (await given.admin(customer)).call(startProfileExport, { query: {} });
  for (const step of [1, 2]) await portal.runWorker('task-step', { taskId: id, step });
  return { params: { id }, query: {} };
}

export const cases = [
  ...[
    tasks.getTask,
    tasks.listTaskItems,
    tasks.downloadTaskFile,
    tasks.stopTask,
    tasks.deleteTask,
  ].map((endpoint) => hidden(endpoint, exported)),
  filtered(tasks.listTasks, exported),
  hidden(startBatchPrint, async (given, customer, portal) => ({
    body: { batchId: await givenBatch(portal, [await given.profile(customer)], unique()) },
  })),
  // These answer with a task. The tasks' own tests read what an outsider's then holds.
  filtered(startTransmit, async (given, customer) => {
    const { id } = await given.draft(customer);
    return {
      body: { profileIds: [id], disclaimerAccepted: true, expectedTotals: [{ id, total: 1 }] },
    };
  }),
  ...[startProfileExport, startInvoiceExport, startAuditExport].map((endpoint) =>
    filtered(endpoint, async (given, customer) => {
      await given.profile(customer);
      return { query: { 'Filter.CustomerIds': [customer.id] } };
    }),
  ),
];
