import * as z from 'zod';
import { TOTP } from 'otpauth';
import { type PacerIndex, pacerIndexesOf } from '../../../../contract/catalog/vendors/fit.ts';
import { toCents } from '../../../../contract/platform/fields.ts';
import { fullName } from '../../../../contract/profiles/profiles/names.ts';
import { SupplierLead } from '../../../../contract/screening/work-queue/work-queue.ts';
import type { PostAnswer } from '../../../adapters/outgoing-http/sender.ts';
import type { Call, Reply, Search, Supplier } from '../supplier.ts';
import { failureOf, jsonOf, leadOf, SaidText } from './answers.ts';
import { queriesFor } from './pacer-names.ts';

// The Case Locator is an index of names, without birth dates or charges. So it can clear a search,
// but whatever it finds is only a lead.

const TOKEN = 'x-next-gen-cso';

/** Each page of 54 rows is billed. Past these, a researcher narrows the search by hand. */
const MOST_PAGES = 3;

const INDEX_NAMES: Record<PacerIndex, string> = { cr: 'criminal', cv: 'civil', bk: 'bankruptcy' };

const SignIn = z.object({
  loginResult: z.string(),
  nextGenCSO: z.string().nullish(),
  errorDescription: SaidText,
});

const Party = z.object({
  firstName: SaidText,
  middleName: SaidText,
  lastName: SaidText,
  generation: SaidText,
  partyRole: SaidText,
  courtId: SaidText,
  caseNumberFull: SaidText,
  caseTitle: SaidText,
  dateFiled: SaidText,
  effectiveDateClosed: SaidText,
  courtCase: z.object({ caseLink: z.string().nullish() }).nullish(),
});

const Page = z.object({
  receipt: z.object({ searchFee: z.coerce.number().min(0) }).nullish(),
  pageInfo: z.object({ totalElements: z.int(), last: z.boolean() }),
  content: z.array(Party),
});

/** PACER asks that a token be used until it expires. These are kept by account, in memory only. */
const tokens = new Map<string, string>();

const accountOf = ({ account }: Call): string => JSON.stringify([account.id, account.credentials]);

/** Gives the reply that ends or delays the attempt, if there is no token. Signing in is free. */
async function signIn({ account, outside }: Call): Promise<string | Reply> {
  const { loginId, password, otpSecret, clientCode } = account.credentials;
  const timestamp = Date.parse(outside.clock.now());
  const otpCode = otpSecret && new TOTP({ secret: otpSecret }).generate({ timestamp });
  const answer = await outside.adapters.httpSender.post({
    url: new URL('/services/cso-auth', outside.settings.PACER_LOGIN_URL).href,
    headers: { accept: 'application/json' },
    body: JSON.stringify({ loginId, password, clientCode, otpCode }),
  });
  const failure = failureOf(answer);
  if (failure) return failure.is === 'Lost' ? { is: 'Busy' } : failure;
  const said = jsonOf(SignIn, answer);
  if (!said) return { is: 'Busy' };
  // An account that may not search gets a token too, with a description that says so.
  return said.loginResult === '0' && said.nextGenCSO && !said.errorDescription
    ? said.nextGenCSO
    : { is: 'Refused', note: `PACER refused the sign-in: ${said.errorDescription}` };
}

async function find(call: Call, query: object, page: number): Promise<PostAnswer | Reply> {
  const { outside, account } = call;
  const known = tokens.get(accountOf(call));
  const token = known ?? (await signIn(call));
  if (typeof token !== 'string') return token;
  // The code is printed on PACER's bill, where an order's number lets each fee be matched.
  const clientCode = account.credentials.clientCode ?? call.order.orderNumber;
  const answer = await outside.adapters.httpSender.post({
    url: new URL(
      `/pcl-public-api/rest/parties/find?page=${page}`,
      outside.settings.PACER_SEARCH_URL,
    ).href,
    headers: {
      accept: 'application/json',
      [TOKEN]: token,
      'x-client-code': clientCode,
    },
    body: JSON.stringify(query),
    maxBytes: 1_000_000,
  });
  if (answer.status === 401) {
    tokens.delete(accountOf(call));
    return known ? find(call, query, page) : answer;
  }
  tokens.set(accountOf(call), String(('headers' in answer && answer.headers?.[TOKEN]) || token));
  return answer;
}

function leadFrom(party: z.infer<typeof Party>): SupplierLead {
  const link = party.courtCase?.caseLink ?? '';
  return leadOf(
    [party.firstName, party.middleName, party.lastName, party.generation].filter(Boolean).join(' '),
    {
      Court: party.courtId,
      Case: party.caseNumberFull,
      Title: party.caseTitle,
      Role: party.partyRole,
      Filed: party.dateFiled,
      Closed: party.effectiveDateClosed,
    },
    /^https:\/\/[a-z\d.-]+\.uscourts\.gov\//.test(link) ? link : null,
  );
}

const searchesFor = ({ service, sought }: Search): object[] =>
  pacerIndexesOf({ ...service, name: service.serviceName }).flatMap((jurisdictionType) =>
    (sought ? queriesFor(sought.name) : []).map((name) => ({ ...name, jurisdictionType })),
  );

export const pacer: Supplier = {
  needs: [],
  isPaidByCall: true,

  declines(search) {
    const { order, sought } = search;
    if (order.isAutomatic) return 'A lead must be confirmed in the case file, not in an index';
    // A clerk's spelling of another script cannot be guessed, and a miss would clear the order.
    const isLatin = !/(?!\p{Script=Latin})\p{L}/u.test(sought ? fullName(sought.name) : '');
    return !sought?.isBusiness && isLatin && searchesFor(search).length > 0
      ? null
      : "PACER is searched only by a person's name in Latin letters";
  },

  /** Fetches one page. The reference is the number of the search and of its page. */
  async submit(call) {
    const [at = 0, page = 0] = (call.reference ?? '0 0').split(' ').map(Number);
    const searches = searchesFor(call);
    const answer = await find(call, searches[at] ?? {}, page);
    if ('is' in answer) return answer;
    const failure = failureOf(answer);
    const said = failure ? undefined : jsonOf(Page, answer);
    if (!said) return failure ?? { is: 'Lost' };

    const { receipt, pageInfo, content } = said;
    const costCents = receipt ? toCents(receipt.searchFee) : undefined;
    const got = { costCents, leads: content.map(leadFrom) };
    const total = `One search has ${pageInfo.totalElements} rows`;
    if (!pageInfo.last && page + 1 === MOST_PAGES)
      return {
        is: 'Assisted',
        ...got,
        note: `${total}, so it stopped after ${MOST_PAGES} pages. Search PACER by hand.`,
      };
    if (!pageInfo.last) return { is: 'Unfinished', ...got, reference: `${at} ${page + 1}` };
    if (page === 0 && pageInfo.totalElements !== content.length)
      return {
        is: 'Assisted',
        ...got,
        note: `${total}, but PACER sent ${content.length}. Search it by hand.`,
      };
    if (at + 1 < searches.length) return { is: 'Unfinished', ...got, reference: `${at + 1} 0` };
    if (call.hasLeads || content.length > 0)
      return {
        is: 'Assisted',
        ...got,
        note: "The index has no birth dates. Open each case that may be the applicant's.",
      };

    const indexes = pacerIndexesOf({ ...call.service, name: call.service.serviceName });
    const court = `PACER Case Locator, ${indexes.map((index) => INDEX_NAMES[index]).join(' and ')} cases`;
    return {
      is: 'Answered',
      costCents,
      entry: { outcome: 'Clear', details: { kind: 'Court', court } },
    };
  },
};
