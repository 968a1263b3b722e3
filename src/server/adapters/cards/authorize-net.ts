import { after, before, type Clock } from '../../platform/clock.ts';
import type { Settings } from '../../platform/settings.ts';
import { type Listed, outcomeOfCharge, outcomeOfListed, Reply } from './authorize-net-replies.ts';
import type { CardCharge, CardForm, CardGateway } from './gateway.ts';

export interface AuthorizeNetAccount {
  readonly url: string;
  readonly transactionKey: string;
  readonly form: CardForm;
  readonly timeLimitMs?: number;
}

const HOSTS = {
  production: { api: 'api2.authorize.net', script: 'js.authorize.net' },
  sandbox: { api: 'apitest.authorize.net', script: 'jstest.authorize.net' },
};

/** Within the time that the portal's pages wait for an answer. */
const TIME_LIMIT_MS = 60_000;
const PAGE_SIZE = 1000;
const MAX_PAGES = 50;

const NEVER_SENT = new Set(['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN']);

const dollars = (cents: number): string => (cents / 100).toFixed(2);

/** The gateway reads JSON as XML, and refuses a key that is out of its schema's order. */
const chargeRequest = (charge: CardCharge): object => ({
  refId: charge.reference,
  transactionRequest: {
    transactionType: 'authCaptureTransaction',
    amount: dollars(charge.totalCents),
    payment: {
      opaqueData: {
        dataDescriptor: charge.token.dataDescriptor,
        dataValue: charge.token.dataValue,
      },
    },
    // Its lists show the invoice number and not refId, so the reference goes in both.
    order: { invoiceNumber: charge.reference, description: charge.description },
    transactionSettings: { setting: [{ settingName: 'duplicateWindow', settingValue: '120' }] },
    ...(charge.feeCents > 0 && {
      surcharge: { amount: dollars(charge.feeCents), description: 'Card fee' },
    }),
  },
});

export function createAuthorizeNet(account: AuthorizeNetAccount, clock: Clock): CardGateway {
  const { url, transactionKey, form, timeLimitMs = TIME_LIMIT_MS } = account;

  async function send(name: string, request: object): Promise<Reply> {
    const merchantAuthentication = { name: form.apiLoginId, transactionKey };
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ [name]: { merchantAuthentication, ...request } }),
      redirect: 'error',
      signal: AbortSignal.timeout(timeLimitMs),
    });
    // Unlike JSON.parse, this drops the byte-order mark that the reply starts with.
    return Reply.parse(await response.json());
  }

  async function ask(name: string, request: object): Promise<Reply> {
    const reply = await send(name, request);
    if (reply.messages.resultCode === 'Ok') return reply;
    throw new Error(`Authorize.Net refused ${name} with ${reply.messages.message[0]?.code}`);
  }

  async function search(name: string, list: object, reference: string): Promise<Listed | null> {
    const sorting = { orderBy: 'submitTimeUTC', orderDescending: true };
    for (let offset = 1; offset <= MAX_PAGES; offset += 1) {
      const paging = { limit: PAGE_SIZE, offset };
      const page = (await ask(name, { ...list, sorting, paging })).transactions ?? [];
      const match = page.find(({ invoiceNumber }) => invoiceNumber === reference);
      if (match || page.length < PAGE_SIZE) return match ?? null;
    }
    throw new Error(`Authorize.Net lists more than ${MAX_PAGES} pages for ${name}`);
  }

  /** Unsettled ones first: a payment that settles between the two searches is then still found. */
  async function findByReference(reference: string, startedAt: string): Promise<Listed | null> {
    const unsettled = await search('getUnsettledTransactionListRequest', {}, reference);
    if (unsettled) return unsettled;
    const [now, latest] = [clock.now(), after(startedAt, { days: 29 })];
    const { batchList } = await ask('getSettledBatchListRequest', {
      firstSettlementDate: before(startedAt, { days: 1 }),
      lastSettlementDate: now < latest ? now : latest,
    });
    for (const { batchId } of batchList ?? []) {
      const settled = await search('getTransactionListRequest', { batchId }, reference);
      if (settled) return settled;
    }
    return null;
  }

  return {
    form,
    async charge(charge) {
      try {
        return outcomeOfCharge(await send('createTransactionRequest', chargeRequest(charge)));
      } catch (error) {
        const { cause } = error as { cause?: { code?: string } };
        return NEVER_SENT.has(cause?.code ?? '')
          ? { status: 'Failed', gatewayWord: 'unreachable' }
          : { status: 'Unknown', gatewayWord: 'no answer' };
      }
    },
    async find({ reference, gatewayId, startedAt }) {
      const listed = gatewayId
        ? (await ask('getTransactionDetailsRequest', { transId: gatewayId })).transaction
        : await findByReference(reference, startedAt);
      if (gatewayId && !listed) throw new Error('Authorize.Net gave no details');
      return listed ? outcomeOfListed(listed) : null;
    },
  };
}

/** Null unless an account is configured. */
export function configuredGateway(settings: Settings, clock: Clock): CardGateway | null {
  const { AUTHNET_LOGIN_ID: apiLoginId, AUTHNET_CLIENT_KEY: clientKey } = settings;
  const { AUTHNET_TRANSACTION_KEY: transactionKey, CARD_FORM_URL: origin } = settings;
  if (!apiLoginId || !clientKey || !transactionKey || !origin) return null;
  const hosts = HOSTS[settings.AUTHNET_ENVIRONMENT];
  const url = settings.AUTHNET_URL ?? `https://${hosts.api}/xml/v1/request.api`;
  const scriptUrl = `https://${hosts.script}/v3/AcceptUI.js`;
  const form = { origin, scriptUrl, sources: 'https://*.authorize.net', apiLoginId, clientKey };
  return createAuthorizeNet({ url, transactionKey, form }, clock);
}
