import * as z from 'zod';

export const MailMessage = z.object({
  to: z.string(),
  senderName: z.string(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
  /** A data: address. The HTML shows it as `cid:logo`. */
  logo: z.string().nullish(),
});
export type MailMessage = z.infer<typeof MailMessage>;

export interface Mailer {
  /** 'Refused' is final. A failure that may pass is thrown, and the job tries again. */
  send(message: MailMessage): Promise<'Accepted' | 'Refused'>;
}
