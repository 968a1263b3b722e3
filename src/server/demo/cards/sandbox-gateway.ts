import * as z from 'zod';
import { before, type Clock } from '../../platform/clock.ts';

// The far end of Authorize.Net's API, with its quirks. docs/demo.md lists the test values.

export const SANDBOX_ACCOUNT = { name: 'sandbox', transactionKey: 'sandbox-key' };

const BYTE_ORDER_MARK = '\uFEFF';

/** The order in which the gateway's schema wants keys, for the parts that the portal may send. */
const KEY_ORDER: Partial<Record<string, string>> = {
  createTransactionRequest: 'merchantAuthentication clientId refId transactionRequest',
  getTransactionDetailsRequest: 'merchantAuthentication transId',
  getUnsettledTransactionListRequest: 'merchantAuthentication status sorting paging',
  getSettledBatchListRequest:
    'merchantAuthentication includeStatistics firstSettlementDate lastSettlementDate',
  getTransactionListRequest: 'merchantAuthentication batchId sorting paging',
  merchantAuthentication: 'name transactionKey',
  transactionRequest:
    'transactionType amount currencyCode payment order customer billTo transactionSettings surcharge',
  opaqueData: 'dataDescriptor dataValue',
  order: 'invoiceNumber description',
  surcharge: 'amount name description',
  sorting: 'orderBy orderDescending',
  paging: 'limit offset',
};

function isInOrder(name: string, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  const [keys, order] = [Object.keys(value), KEY_ORDER[name]?.split(' ')];
  if (order && order.filter((key) => keys.includes(key)).join() !== keys.join()) return false;
  return Object.entries(value).every(([key, member]) => isInOrder(key, member));
}

const Request = z.object({
  merchantAuthentication: z.object({ name: z.string(), transactionKey: z.string() }),
  refId: z.string().max(20).optional(),
  transId: z.string().optional(),
  paging: z.object({ limit: z.int().max(1000), offset: z.int().min(1) }).optional(),
  transactionRequest: z
    .object({
      transactionType: z.literal('authCaptureTransaction'),
      amount: z.string().regex(/^\d+\.\d\d$/),
      payment: z.object({ opaqueData: z.object({ dataValue: z.string() }) }),
      order: z.object({ invoiceNumber: z.string().max(20) }),
    })
    .optional(),
});
type Request = z.infer<typeof Request>;

/** What the sandbox's form makes of a card: its last four digits, the ZIP and a random part. */
const TOKEN = /^sandbox\.(\d{4})\.(\d{0,5})\.[\w-]+$/;

const ZIPS = { declined: '46282', held: '46001', answerLost: '46002' };

export interface SandboxTransaction {
  readonly transId: string;
  transactionStatus: string;
  readonly submitTimeUTC: string;
  readonly invoiceNumber: string;
  readonly accountType: string;
  readonly accountNumber: string;
  readonly settleAmount: number;
}

const said = (code: string, rest: object = {}): object => ({
  ...rest,
  messages: { resultCode: code.startsWith('I') ? 'Ok' : 'Error', message: [{ code, text: code }] },
});

/** Keeps its ledger in memory. */
export class SandboxGateway {
  readonly ledger: SandboxTransaction[] = [];
  readonly #spentTokens = new Set<string>();
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** The body of the reply. Whatever it says, it goes with HTTP 200. */
  answer(body: unknown): string {
    const [name = '', content] = Object.entries(body ?? {})[0] ?? [];
    const request = Request.safeParse(content).data;
    const reply = request && isInOrder(name, content) ? this.#reply(name, request) : said('E00003');
    return reply ? BYTE_ORDER_MARK + JSON.stringify(reply) : '<h1>Gateway time-out</h1>';
  }

  #reply(name: string, request: Request): object | null {
    const { merchantAuthentication: account, paging = { limit: 1000, offset: 1 } } = request;
    if (JSON.stringify(account) !== JSON.stringify(SANDBOX_ACCOUNT)) return said('E00007');
    this.#review();
    const list = (isSettled: boolean): object => {
      const transactions = this.ledger
        .filter((one) => (one.transactionStatus === 'settledSuccessfully') === isSettled)
        .toReversed()
        .slice((paging.offset - 1) * paging.limit, paging.offset * paging.limit);
      return transactions.length > 0 ? said('I00001', { transactions }) : said('I00004');
    };
    switch (name) {
      case 'createTransactionRequest':
        return this.#charge(request);
      case 'getTransactionDetailsRequest': {
        const transaction = this.ledger.find(({ transId }) => transId === request.transId);
        return transaction ? said('I00001', { transaction }) : said('E00040');
      }
      case 'getUnsettledTransactionListRequest':
        return list(false);
      case 'getSettledBatchListRequest':
        return said('I00001', { batchList: [{ batchId: '1' }] });
      case 'getTransactionListRequest':
        return list(true);
      default:
        return said('E00003');
    }
  }

  /** A held payment is approved after a minute, and an approved one settles after a day. */
  #review(): void {
    const now = this.#clock.now();
    for (const one of this.ledger) {
      const isOlder = (minutes: number): boolean => one.submitTimeUTC < before(now, { minutes });
      if (one.transactionStatus === 'FDSPendingReview' && isOlder(1))
        one.transactionStatus = 'capturedPendingSettlement';
      if (one.transactionStatus === 'capturedPendingSettlement' && isOlder(24 * 60))
        one.transactionStatus = 'settledSuccessfully';
    }
  }

  #charge({ refId, transactionRequest: wanted }: Request): object | null {
    if (!wanted) return said('E00003');
    const { dataValue } = wanted.payment.opaqueData;
    const [, lastFour, zip] = TOKEN.exec(dataValue) ?? [];
    if (!lastFour || this.#spentTokens.has(dataValue))
      return said('E00114', { transactionResponse: {} });
    this.#spentTokens.add(dataValue);

    const [responseCode, transactionStatus] =
      zip === ZIPS.declined
        ? ['2', 'declined']
        : zip === ZIPS.held
          ? ['4', 'FDSPendingReview']
          : ['1', 'capturedPendingSettlement'];
    const now = this.#clock.now();
    const transId = `${Date.parse(now)}${this.ledger.length}`;
    const card = { transId, accountType: 'Sandbox', accountNumber: `XXXX${lastFour}` };
    this.ledger.push({
      ...card,
      transactionStatus,
      submitTimeUTC: now,
      invoiceNumber: wanted.order.invoiceNumber,
      settleAmount: Number(wanted.amount),
    });
    if (zip === ZIPS.answerLost) return null;
    const errors = responseCode === '2' ? [{ errorCode: '2', errorText: 'Declined' }] : undefined;
    return said('I00001', { transactionResponse: { responseCode, ...card, errors }, refId });
  }
}
