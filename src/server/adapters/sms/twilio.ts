import { setTimeout as pause } from 'node:timers/promises';
import * as z from 'zod';
import { type Texter, type TextOutcome, toE164 } from './texter.ts';

export interface TwilioAccount {
  readonly url: string;
  readonly accountSid: string;
  readonly authToken: string;
  /** A phone number, or a messaging service's SID. */
  readonly from: string;
}

const TIME_LIMIT_MS = 15_000;
const RETRY_PAUSES_MS = [100, 300, 900];
const LONGEST_VALIDITY = 36_000;

const REFUSALS: Partial<Record<number, TextOutcome>> = {
  21_211: 'BadNumber',
  21_612: 'BadNumber',
  21_614: 'BadNumber',
  21_610: 'Unsubscribed',
  21_408: 'CountryNotServed',
};

const Failure = z.object({ code: z.number() });

export function createTwilioTexter({ url, accountSid, authToken, from }: TwilioAccount): Texter {
  const post = (body: URLSearchParams): Promise<Response> =>
    fetch(new URL(`/2010-04-01/Accounts/${accountSid}/Messages.json`, url), {
      method: 'POST',
      headers: { authorization: `Basic ${btoa(`${accountSid}:${authToken}`)}` },
      body,
      redirect: 'error',
      signal: AbortSignal.timeout(TIME_LIMIT_MS),
    });

  return {
    async send({ to, body, validForSeconds = LONGEST_VALIDITY }) {
      const form = new URLSearchParams({
        To: toE164(to),
        [from.startsWith('MG') ? 'MessagingServiceSid' : 'From']: from,
        Body: body,
        ValidityPeriod: String(Math.min(validForSeconds, LONGEST_VALIDITY)),
      });
      let response = await post(form);
      // Only a 429 is known not to have been sent, and the call has no idempotency key.
      for (const ms of RETRY_PAUSES_MS) {
        if (response.status !== 429) break;
        await response.body?.cancel();
        await pause(ms);
        response = await post(form);
      }
      // The reply repeats the number and the text, so only its code may reach a log.
      const code = Failure.safeParse(await response.json().catch(() => null)).data?.code;
      if (response.ok) return 'Accepted';
      const refusal = REFUSALS[code ?? 0];
      if (refusal) return refusal;
      throw new Error(`Twilio answered ${response.status}, with the code ${code ?? 'missing'}`);
    },
  };
}
