import { createHash } from 'node:crypto';
import { CheckTopic } from '../../contract/accounts/customers/credentialing.ts';
import { dayOf } from '../../contract/platform/dates.ts';
import {
  addToCredentialingFile,
  type Customer,
  recordApproval,
} from '../accounts/customers/index.ts';
import { requireFirm } from '../accounts/firm/index.ts';
import { claimStorageKey, reserveStorageKey, writeFile } from '../orders/documents/index.ts';
import { after } from '../platform/clock.ts';
import type { Context, UserContext } from '../platform/context.ts';
import type { Cast } from './cast.ts';

const FINDINGS: readonly (readonly [CheckTopic, string])[] = [
  ['Registration', 'Sample: active and in good standing with the secretary of state.'],
  ['TaxId', 'Sample: the W-9 matches the legal name.'],
  ['Premises', 'Sample: visited the office, which has a sign and locked cabinets for reports.'],
  ['Phone', 'Sample: called the number in a public directory, and reached human resources.'],
  ['Agreement', 'Sample: signed by the head of human resources.'],
  ['Purpose', 'Sample: it screens its own job applicants, and resells nothing.'],
];

async function attachAgreement(
  ctx: UserContext,
  customer: Customer,
  checkId: number,
): Promise<void> {
  const bytes = Buffer.from(`SAMPLE: made for the demo\n\nService agreement with ${customer.name}`);
  const storageKey = await reserveStorageKey(ctx);
  await writeFile(ctx, ctx.keys.system, storageKey, bytes);
  await claimStorageKey(ctx, storageKey);
  const content = {
    kind: 'Document',
    checkId,
    fileName: 'Sample service agreement.txt',
    contentType: 'text/plain',
    size: bytes.length,
    sha256: createHash('sha256').update(bytes).digest('hex'),
  } as const;
  await addToCredentialingFile(ctx, customer.id, content, storageKey);
}

/** The first customer's file has had a yearly review, and the third was approved with no file. */
export async function addCredentialing(ctx: Context, { clients, owner }: Cast): Promise<void> {
  const { timeZone } = await requireFirm(ctx.db);
  const record = (
    then: UserContext,
    id: number,
    topic: CheckTopic,
    note: string,
  ): Promise<{ id: number }> =>
    addToCredentialingFile(then, id, {
      kind: 'Check',
      topic,
      note,
      outcome: 'Verified',
      checkedOn: dayOf(then.now, timeZone),
      checkedBy: `${owner.firstName} ${owner.lastName}`,
    });
  for (const [index, { customer }] of clients.entries()) {
    const then = { ...ctx, actor: owner, now: customer.createdAt };
    for (const [topic, note] of index === 2 ? [] : FINDINGS) {
      const { id } = await record(then, customer.id, topic, note);
      if (topic === 'Agreement') await attachAgreement(then, customer, id);
    }
    await recordApproval(then, customer.id, 'Employment');
    if (index > 0) continue;
    const later = { ...then, now: after(then.now, { years: 1 }) };
    await record(later, customer.id, 'Registration', 'Sample: still in good standing.');
    await addToCredentialingFile(later, customer.id, {
      kind: 'Review',
      note: 'Sample: yearly review. The owners, the address and the purpose are unchanged.',
    });
  }
}
