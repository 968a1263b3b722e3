import { MailMessage } from '../adapters/mail/mailer.ts';
import type { Context } from './context.ts';
import { sealable } from './crypto/cipher.ts';
import { prepare, prepareWrite } from './db/prepared.ts';
import { job, perform } from './jobs/job.ts';
import { asMessageId, lastingIdOf, recordFate } from './mail-traces.ts';

const OutgoingMail = sealable('mail', MailMessage);
const deliverMail = job<{ outboxId: number }>('deliver-mail');

/** Sends once the transaction commits, and retries until the mail server takes the message. */
export async function sendMail(ctx: Context, message: MailMessage): Promise<void> {
  if (!ctx.adapters.mailer) return;
  const { id } = await ctx.db
    .insertInto('outbox')
    .values({ sealedMessage: ctx.keys.system.seal(OutgoingMail, message), createdAt: ctx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.enqueue(deliverMail, { outboxId: id });
}

const waitingMail = prepare<[id: number]>()((db, id) =>
  db.selectFrom('outbox').select('sealedMessage').where('id', '=', id),
);

const dropMail = prepareWrite<[id: number]>()((db, id) =>
  db.deleteFrom('outbox').where('id', '=', id),
);

export const mailWorker = perform(deliverMail, async (caller, { outboxId }) => {
  const [waiting] = await caller.reading(({ db }) => waitingMail(db, outboxId));
  if (!waiting) return;
  const { mailer } = caller.adapters;
  if (!mailer) throw new Error('Mail is waiting, but SMTP_URL is not set');
  const message = caller.keys.system.open(OutgoingMail, waiting.sealedMessage);
  const messageId =
    message.messageId ?? asMessageId(caller, lastingIdOf(caller, waiting.sealedMessage));
  const outcome = await mailer.send({ ...message, messageId });
  if (outcome === 'Refused') caller.log.warn({ outboxId }, 'the mail server refused a message');
  if (!message.messageId) return caller.reading(({ db }) => dropMail(db, outboxId));
  await caller.transaction(async (ctx) => {
    await recordFate(ctx, message.messageId, outcome === 'Refused' ? 'Failed' : 'Accepted');
    await dropMail(ctx.db, outboxId);
  });
});
