import { MailMessage } from '../adapters/mail/mailer.ts';
import type { Context } from './context.ts';
import { sealable } from './crypto/cipher.ts';
import { writeAhead } from './db/session.ts';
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

export const mailWorker = perform(deliverMail, async (caller, { outboxId }) => {
  const waiting = await caller.reading(({ db }) =>
    db.selectFrom('outbox').select('sealedMessage').where('id', '=', outboxId).executeTakeFirst(),
  );
  if (!waiting) return;
  const { mailer } = caller.adapters;
  if (!mailer) throw new Error('Mail is waiting, but SMTP_URL is not set');
  const message = caller.keys.system.open(OutgoingMail, waiting.sealedMessage);
  const messageId =
    message.messageId ?? asMessageId(caller, lastingIdOf(caller, waiting.sealedMessage));
  const outcome = await mailer.send({ ...message, messageId });
  if (outcome === 'Refused') caller.log.warn({ outboxId }, 'the mail server refused a message');
  await caller.transaction(async (ctx) => {
    await recordFate(ctx, message.messageId, outcome === 'Refused' ? 'Failed' : 'Accepted');
    await writeAhead(ctx.db, ctx.db.deleteFrom('outbox').where('id', '=', outboxId));
  });
});
