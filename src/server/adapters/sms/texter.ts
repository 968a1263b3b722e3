import * as z from 'zod';

/** Never put a result or an SSN in one: a text is not private. */
export const TextMessage = z.object({
  /** As `Phone` reads it, or in E.164. */
  to: z.string(),
  body: z.string(),
  /** After this long it is no longer worth delivering. */
  validForSeconds: z.int().optional(),
});
export type TextMessage = z.infer<typeof TextMessage>;

export type TextOutcome = 'Accepted' | 'BadNumber' | 'Unsubscribed' | 'CountryNotServed';

export interface Texter {
  /** Each outcome is final. A failure that may pass, or a fault in the settings, is thrown. */
  send(message: TextMessage): Promise<TextOutcome>;
}

export const toE164 = (phone: string): string => (phone.startsWith('+') ? phone : `+1${phone}`);
