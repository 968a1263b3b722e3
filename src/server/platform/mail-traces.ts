import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { type MailMessage, uuidIn } from '../adapters/mail/mailer.ts';
import type { MailReport } from '../adapters/mail/reports.ts';
import { after, before } from './clock.ts';
import { type Context, type Environment } from './context.ts';
import type { Db } from './db/database.ts';
import type { MailTraces } from './db/schema.gen.ts';

/** Mail servers give up on a message within five days. */
const LATEST_BOUNCE = { days: 5 };
const CLOCK_ALLOWANCE = { minutes: 1 };

export interface MailSubject {
  readonly kind:
    | 'Letter'
    | 'ApplicantMessage'
    | 'UserInvitation'
    | 'RecordNotice'
    | 'FileAnswer'
    | 'VerifierLink';
  readonly id: number;
}

type Trace = Selectable<MailTraces>;

const hashOf = ({ keys }: Context, address: string): Buffer =>
  keys.lookupHash('mail address', address.trim().toLowerCase());

/**
 * A mail goes again if its first try ended in doubt. An id that is made from what is stored of it is
 * the same each time, so the second can be known for a copy.
 */
export const lastingIdOf = ({ keys }: Environment, stored: Buffer): string =>
  keys
    .lookupHash('message id', stored)
    .toString('hex', 0, 16)
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

export const asMessageId = ({ publicUrl }: Environment, id: string): string =>
  `<${id}@${new URL(publicUrl).hostname}>`;

/** Gives the mail a Message-ID, and remembers what it is about. */
export async function traceMail(
  ctx: Context,
  mail: MailMessage,
  { kind, id: subjectId }: MailSubject,
  messageId: string = randomUUID(),
): Promise<MailMessage> {
  const addressHash = hashOf(ctx, mail.to);
  await ctx.db
    .insertInto('mailTraces')
    .values({ messageId, kind, subjectId, addressHash, state: 'Queued', createdAt: ctx.now })
    .onConflict((conflict) => conflict.column('messageId').doUpdateSet({ createdAt: ctx.now }))
    .execute();
  return { ...mail, messageId: asMessageId(ctx, messageId) };
}

/** A failure is final, and is announced for mail that must then go by post. */
export async function recordFate(
  ctx: Context,
  messageId: string | undefined,
  state: Exclude<Trace['state'], 'Queued'>,
): Promise<void> {
  const uuid = uuidIn(messageId);
  if (!uuid) return;
  const trace = await ctx.db
    .updateTable('mailTraces')
    .set({ state })
    .where('messageId', '=', uuid)
    .where('state', '<>', 'Failed')
    .returning(['kind', 'subjectId'])
    .executeTakeFirst();
  if (state !== 'Failed') return;
  if (trace?.kind === 'RecordNotice')
    await ctx.emit('record-notice.undelivered', { orderId: trace.subjectId });
  if (trace?.kind === 'FileAnswer')
    await ctx.emit('file-answer.undelivered', { requestId: trace.subjectId });
}

export async function latestFate(
  db: Db,
  { kind, id }: MailSubject,
): Promise<Trace['state'] | null> {
  const trace = await db
    .selectFrom('mailTraces')
    .select('state')
    .where((row) => row.and({ kind, subjectId: id }))
    .orderBy('createdAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  return trace?.state ?? null;
}

/** A late bounce can lack the message's id. It then concerns all that had just gone to its address. */
export async function tracesOf(ctx: Context, report: MailReport): Promise<Trace[]> {
  const { isDelivered, uuid, address, occurredAt = ctx.now } = report;
  const traces = ctx.db.selectFrom('mailTraces').selectAll();
  if (uuid) return traces.where('messageId', '=', uuid).execute();
  if (isDelivered || !address) return [];
  return traces
    .where('addressHash', '=', hashOf(ctx, address))
    .where('createdAt', '>', before(occurredAt, LATEST_BOUNCE))
    .where('createdAt', '<', after(occurredAt, CLOCK_ALLOWANCE))
    .execute();
}
