import { byImportField, type ImportValues } from '../../contract/orders/batch-import/import.ts';
import { startTask } from '../accounts/tasks/index.ts';
import { importBatch } from '../orders/batch-import/index.ts';
import { before } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { printTask } from '../screening/report-delivery/index.ts';
import type { Cast, Client } from './cast.ts';
import type { Dice } from './dice.ts';
import { inventPerson } from './people.ts';

const APPLICANTS = 12;
const REFERENCE = 'REQ-2041';

function inventRow(dice: Dice, { company, customer }: Client): ImportValues {
  const { ssn, emailAddress, phoneNumber, applicant } = inventPerson(dice, company, customer.id);
  const given: Partial<ImportValues> = {
    ...applicant,
    ...applicant.addresses[0],
    ssn,
    email: emailAddress,
    phone: phoneNumber,
    position: applicant.jobPosition,
    jobLocation: [applicant.jobLocation.city, applicant.jobLocation.state]
      .filter(Boolean)
      .join(', '),
    salary: applicant.salary?.toString() ?? null,
  };
  return byImportField((field) => given[field] ?? null);
}

/** One batch of drafts, imported as the portal would, for the batch filter and prints to show. */
export async function addImportedBatch(
  ctx: Context,
  dice: Dice,
  { clients: [client], admin }: Cast,
): Promise<void> {
  if (!client) return;
  const importing = {
    ...ctx,
    actor: dice.pick(client.recruiters),
    now: before(ctx.now, { days: 6 }),
  };
  const { profiles } = await importBatch(importing, {
    customerId: client.customer.id,
    rows: Array.from({ length: APPLICANTS }, (_, index) => ({
      row: index + 2,
      values: inventRow(dice, client),
    })),
    serviceNumbers: ['PKG-BASIC'],
    outsideReference: REFERENCE,
  });
  // The real jobs print it, so that the list of background tasks has a file.
  const options = { includeComments: false, includeIdentifiers: false, lettersIncluded: false };
  await startTask({ ...ctx, actor: admin }, printTask, {
    request: { ...options, name: `batch-${REFERENCE}` },
    profileIds: profiles.map(({ id }) => id),
    label: REFERENCE,
  });
}
