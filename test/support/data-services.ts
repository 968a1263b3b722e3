// Loopback stand-ins for Truework, PACER and NPPES, written from their published contracts.

import type { ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { listen } from './loopback.ts';

/** `Drop` acts on a call and closes the connection, and `Hang` acts on it and never answers. */
export type Trouble = 'Refuse' | 'Limit' | 'Drop' | 'Hang';

type Answer = [status: number, body?: unknown, headers?: object];
interface Request {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body: ReturnType<typeof JSON.parse>;
}

/** `isOrder` picks the calls that place an order or search, which are those that meet trouble. */
async function start(
  isOrder: (request: Request) => boolean,
  answer: (request: Request) => Answer,
  refusal: Answer,
  onEnd: (close: () => void) => void = onTestFinished,
) {
  const service = {
    url: '',
    received: [] as Request[],
    /** The orders and searches that it acted on, and would bill. */
    billed: [] as Request[],
    /** Each befalls one call. */
    troubles: [] as (Trouble | undefined)[],
  };
  function reply(request: Request, response: ServerResponse) {
    service.received.push(request);
    const trouble = isOrder(request) && service.troubles.shift();
    const limited: Answer = [429, {}, { 'retry-after': '90' }];
    const [status, body, headers] =
      trouble === 'Refuse' ? refusal : trouble === 'Limit' ? limited : answer(request);
    if (isOrder(request) && status < 300 && trouble !== 'Refuse') service.billed.push(request);
    if (trouble === 'Drop') response.destroy();
    else if (trouble !== 'Hang')
      response.writeHead(status, { ...headers }).end(JSON.stringify(body));
  }
  const { url, close } = await listen((request, response) => {
    void text(request).then((body) =>
      reply(
        {
          method: request.method!,
          url: new URL(request.url!, url),
          headers: request.headers as never,
          body: body && JSON.parse(body),
        },
        response,
      ),
    );
  });
  onEnd(close);
  return Object.assign(service, { url });
}

export const startProtocolSupplier = () =>
  start(
    ({ body }) => body.type === 'order.created',
    () => [202],
    [400],
  );

export const TRUEWORK_KEYS = { apiKey: 'tw_sk_standin', webhookToken: 'a-webhook-token' };
const coded = (value: string) => ({ canonical_value: value, raw_value: value });

export const trueworkReport = (employee: object = {}, more: object = {}) => ({
  current_as_of: new Date().toISOString().slice(0, 10),
  disputes: [],
  employer: { name: 'Acme Freight, Inc.' },
  employee: {
    first_name: 'Alex',
    last_name: 'Doe',
    status: coded('active'),
    hired_date: '2019-03-04',
    original_hired_date: null,
    termination_date: null,
    positions: [
      { title: 'Dispatcher', start_date: '2019-03-04', end_date: '2021-05-31' },
      { title: 'Senior Dispatcher', start_date: '2021-06-01', end_date: null },
    ],
    salary: { gross_pay: '71234.00' },
    ...employee,
  },
  ...more,
});

export async function startTruework(onEnd?: (close: () => void) => void) {
  const orders: { id: string; search_key: string; verification_requests: object[] }[] = [];
  const settle = (
    state: string,
    reports: object[] = [],
    reason?: string,
    order = orders.at(-1)!,
  ) => {
    order.verification_requests = [
      { state: coded(state), cancellation_reason: reason ? coded(reason) : null, reports },
    ];
  };
  const problem = (status: number, message: string): Answer => [status, { error: { message } }];
  const service = await start(
    ({ method }) => method === 'POST',
    ({ method, url, headers, body }) => {
      if (headers.authorization !== `Bearer ${TRUEWORK_KEYS.apiKey}`)
        return problem(401, 'Unauthorized');
      if (headers.accept !== 'application/json; version=2023-10-30')
        return problem(406, 'Bad version');
      if (method === 'POST') {
        const { type, permissible_purpose: purpose, use_case: use, target } = body;
        const needed = [
          type,
          purpose,
          use,
          target.first_name,
          target.last_name,
          target.social_security_number,
          target.company.name,
        ];
        if (url.pathname !== '/orders/target-employer' || !needed.every(Boolean))
          return problem(400, 'Invalid');
        orders.push({
          id: `AAAA-${orders.length}`,
          search_key: body.search_key,
          verification_requests: [],
        });
        settle('processing');
        return [201, orders.at(-1)];
      }
      if (url.pathname === '/orders')
        return [
          200,
          {
            results: orders.filter((one) => one.search_key === url.searchParams.get('search_key')),
          },
        ];
      const order = orders.find(({ id }) => id === url.pathname.split('/')[2]);
      if (!order) return problem(404, 'Not found');
      if (method === 'PUT' && !body.cancellation_reason) return problem(400, 'Invalid');
      if (method === 'PUT') settle('canceled', [], body.cancellation_reason);
      return [200, order];
    },
    problem(451, 'Frozen'),
    onEnd,
  );
  return Object.assign(service, { orders, settle });
}

export const PACER_KEYS = { loginId: 'firm', password: 'a password' };

export const pacerParty = (number: number, more: object = {}) => ({
  courtId: 'txsdc',
  lastName: 'Doe',
  firstName: 'Alex',
  middleName: ' ',
  partyRole: 'dft',
  jurisdictionType: 'cr',
  caseNumberFull: `4:2021cr${number}`,
  caseTitle: 'USA v. Doe',
  dateFiled: '2021-02-17',
  courtCase: { caseLink: `https://ecf.txsd.uscourts.gov/cgi-bin/iqquerymenu.pl?${number}` },
  ...more,
});

export async function startPacer() {
  const index = { parties: [] as ReturnType<typeof pacerParty>[], token: 1, notice: '' };
  const starts = (name: string, prefix = '') => name.toLowerCase().startsWith(prefix.toLowerCase());
  const service = await start(
    ({ url }) => url.pathname === '/pcl-public-api/rest/parties/find',
    ({ url, headers, body }) => {
      if (url.pathname === '/services/cso-auth')
        return body.password === PACER_KEYS.password
          ? [
              200,
              {
                loginResult: '0',
                nextGenCSO: `token${index.token}`,
                errorDescription: index.notice,
              },
            ]
          : [
              200,
              {
                loginResult: '13',
                nextGenCSO: '',
                errorDescription: 'Invalid username or password',
              },
            ];
      if (headers['x-next-gen-cso'] !== `token${index.token}`) return [401];
      const rows = index.parties.filter(
        (one) =>
          starts(one.lastName, body.lastName) &&
          starts(one.firstName, body.firstName) &&
          one.jurisdictionType === body.jurisdictionType,
      );
      const number = Number(url.searchParams.get('page'));
      const totalPages = Math.ceil(rows.length / 54);
      index.token += 1;
      return [
        200,
        {
          receipt: { billablePages: 1, searchFee: '.10' },
          pageInfo: {
            number,
            totalPages,
            totalElements: rows.length,
            last: number + 1 >= totalPages,
          },
          content: rows.slice(number * 54, (number + 1) * 54),
        },
        { 'x-next-gen-cso': `token${index.token}` },
      ];
    },
    [406],
  );
  return Object.assign(service, { index });
}

export const provider = (number: number, license: string) => ({
  number: 1_000_000_000 + number,
  enumeration_type: 'NPI-1',
  basic: {
    first_name: 'ALEX',
    last_name: 'DOE',
    credential: 'RN',
    status: 'A',
    last_updated: '2024-07-18',
  },
  addresses: [{ city: 'HOUSTON', state: 'TX' }],
  taxonomies: [
    { code: '163W00000X', desc: 'Registered Nurse', primary: true, state: 'TX', license },
  ],
});

export async function startNppes() {
  const providers: object[] = [];
  const service = await start(
    () => true,
    ({ url: { searchParams } }) => {
      const [limit, skip] = ['limit', 'skip'].map((name) => Number(searchParams.get(name)));
      const results = providers.slice(skip, skip! + limit!);
      return [200, { result_count: results.length, results }];
    },
    [
      200,
      {
        Errors: [
          { field: 'last_name', number: '03', description: 'Field contains special character(s)' },
        ],
      },
    ],
  );
  return Object.assign(service, { providers });
}
