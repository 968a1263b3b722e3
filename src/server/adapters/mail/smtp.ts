import { createTransport, type Transporter } from 'nodemailer';
import type { Mailer } from './mailer.ts';

function isRecipientRefused(error: unknown): boolean {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  return command === 'RCPT TO' && responseCode >= 500;
}

/** By default, a silent server would hold up all mail for ten minutes. The address can override these. */
const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

const transportTo = (url: string): Transporter => createTransport({ ...TIMEOUTS, url });

/** Connects and signs in, and sends nothing. */
export async function verifySmtp(url: string): Promise<void> {
  await transportTo(url).verify();
}

export function createSmtpMailer(url: string, fromAddress: string): Mailer {
  const transport = transportTo(url);
  return {
    async send({ to, senderName, subject, text, html, logo, messageId }) {
      const [, type, content] = /^data:image\/(\w+);base64,(.+)$/.exec(logo ?? '') ?? [];
      try {
        await transport.sendMail({
          from: { name: senderName, address: fromAddress },
          // As an object, so that the address is never read as a list of several.
          to: { name: '', address: to },
          subject,
          text,
          html,
          attachments: content
            ? [{ cid: 'logo', filename: `logo.${type}`, content, encoding: 'base64' }]
            : [],
          messageId,
          disableFileAccess: true,
          disableUrlAccess: true,
        });
        return 'Accepted';
      } catch (error) {
        if (isRecipientRefused(error)) return 'Refused';
        throw error;
      }
    },
  };
}
