import * as z from 'zod';
import type { CardOutcome } from './gateway.ts';

const Text = z.string().nullish();

const Listed = z.object({
  transId: z.string(),
  transactionStatus: z.string(),
  invoiceNumber: Text,
  accountType: Text,
  accountNumber: Text,
});
export type Listed = z.infer<typeof Listed>;

/** Every reply that the adapter reads. Failures come with HTTP 200 too. */
export const Reply = z.object({
  messages: z.object({ resultCode: z.string(), message: z.array(z.object({ code: z.string() })) }),
  transactionResponse: z
    .object({
      responseCode: Text,
      transId: Text,
      accountType: Text,
      accountNumber: Text,
      errors: z.array(z.object({ errorCode: z.string() })).nullish(),
    })
    .nullish(),
  transaction: Listed.extend({
    payment: z
      .object({ creditCard: z.object({ cardType: Text, cardNumber: Text }).nullish() })
      .nullish(),
  }).nullish(),
  transactions: z.array(Listed).nullish(),
  batchList: z.array(z.object({ batchId: z.string() })).nullish(),
});
export type Reply = z.infer<typeof Reply>;

type Status = CardOutcome['status'];

const RESPONSE_CODES: Partial<Record<string, Status>> = {
  1: 'Approved',
  2: 'Declined',
  3: 'Failed',
  4: 'Held',
};

/** A duplicate, and a failed transaction that the gateway could not void. */
const UNSURE_REASONS = new Set(['11', '120', '121', '122']);

/** Refused before any card was tried: bad request, credentials or token; busy; maintenance. */
const REFUSALS = /^E00(003|007|011|053|104|114|115|116)$/;

const STATUSES: Partial<Record<string, Status>> = {
  capturedPendingSettlement: 'Approved',
  settledSuccessfully: 'Approved',
  FDSPendingReview: 'Held',
  FDSAuthorizedPendingReview: 'Held',
  underReview: 'Held',
  declined: 'Declined',
  failedReview: 'Declined',
  voided: 'Failed',
  expired: 'Failed',
  generalError: 'Failed',
};

function cardOf(brand?: string | null, masked?: string | null): string | undefined {
  return [brand?.slice(0, 20), masked?.slice(-4)].filter(Boolean).join(' ') || undefined;
}

/** The top-level "Ok" also comes with a decline, so only the transaction's own code decides. */
export function outcomeOfCharge({ messages, transactionResponse: answer }: Reply): CardOutcome {
  const code = messages.message[0]?.code ?? '';
  if (!answer?.responseCode)
    return { status: REFUSALS.test(code) ? 'Failed' : 'Unknown', gatewayWord: code };
  const reason = answer.errors?.[0]?.errorCode;
  const gatewayWord = reason && `reason ${reason}`;
  if (reason && UNSURE_REASONS.has(reason)) return { status: 'Unknown', gatewayWord };
  const status = RESPONSE_CODES[answer.responseCode] ?? 'Unknown';
  // In Test Mode the gateway approves with the id zero, and moves no money.
  if (status === 'Approved' && answer.transId === '0')
    return { status: 'Failed', gatewayWord: 'test mode' };
  const gatewayId = answer.transId && answer.transId !== '0' ? answer.transId : undefined;
  return { status, gatewayId, gatewayWord, card: cardOf(answer.accountType, answer.accountNumber) };
}

/** A status that is not in the table, such as a chargeback, stays Unknown for a person to see. */
export function outcomeOfListed(listed: NonNullable<Reply['transaction']>): CardOutcome {
  const { cardType = listed.accountType, cardNumber = listed.accountNumber } =
    listed.payment?.creditCard ?? {};
  return {
    status: STATUSES[listed.transactionStatus] ?? 'Unknown',
    gatewayId: listed.transId,
    gatewayWord: listed.transactionStatus,
    card: cardOf(cardType, cardNumber),
  };
}
