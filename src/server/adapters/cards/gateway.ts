import type { CardToken } from '../../../contract/card-payments.ts';

export interface CardCharge {
  /** Unique to the attempt, and at most 20 characters. */
  readonly reference: string;
  /** The whole sum, the fee included. */
  readonly totalCents: number;
  readonly feeCents: number;
  readonly description: string;
  readonly token: CardToken;
}

export interface CardOutcome {
  /** 'Failed' is known to have charged nothing. 'Unknown' may have. */
  readonly status: 'Approved' | 'Declined' | 'Failed' | 'Held' | 'Unknown';
  readonly gatewayId?: string;
  /** The gateway's own code or status. */
  readonly gatewayWord?: string;
  /** The brand and last four digits. */
  readonly card?: string;
}

/** What the page that hosts the gateway's form needs. None of it is secret. */
export interface CardForm {
  /** Never the portal's own, so that the gateway's script cannot reach the portal's storage. */
  readonly origin: string;
  readonly scriptUrl: string;
  /** From where that script may load and to where it may send, as a CSP source. */
  readonly sources: string;
  readonly apiLoginId: string;
  readonly clientKey: string;
}

export const CARD_FORM_PATH = '/card-form';

export interface CardGateway {
  readonly form: CardForm;
  /** Never throws, and never sends twice. */
  charge(charge: CardCharge): Promise<CardOutcome>;
  /** Gives null if the gateway has no such payment, and throws if it cannot say. */
  find(attempt: {
    reference: string;
    gatewayId: string | null;
    startedAt: string;
  }): Promise<CardOutcome | null>;
}
