import { CHECKR } from '../../src/contract/integrations/checkr/definition.ts';
import type { ConnectionInput } from '../../src/contract/integrations/connections/connections.ts';
import { listOrderedServices } from '../../src/contract/orders/orders/orders.ts';
import { connected } from './connections.ts';
import { type Given, newSsn } from './given.ts';
import type { Portal } from './portal.ts';
import { startReceiver } from './receiver.ts';
import { unique } from './unique.ts';

/** A customer with a connection for Checkr's API, and a client for it. */
export async function checkrOf(
  given: Given,
  portal: Portal,
  overrides: Partial<ConnectionInput> = {},
) {
  const customer = await given.customer();
  const connection = await connected(given, portal, customer, 'Checkr', {
    holdsAuthorizations: true,
    ...overrides,
  });

  /** Text goes as a form, and anything else as JSON. */
  const send = (method: string, path: string, payload?: string | object, headers = {}) =>
    portal.http.inject({
      method: method as 'GET',
      url: CHECKR.basePath + path,
      payload,
      headers: {
        authorization: `Basic ${btoa(`${connection.key}:`)}`,
        ...(typeof payload === 'string' && { 'content-type': 'application/x-www-form-urlencoded' }),
        ...headers,
      },
    });

  async function api(...request: Parameters<typeof send>) {
    const response = await send(...request);
    if (response.statusCode < 400) return response.json();
    throw Object.assign(new Error(response.body), {
      status: response.statusCode,
      ...response.json(),
    });
  }

  const candidate = (more = {}) =>
    api('POST', '/candidates', {
      first_name: 'Dana',
      no_middle_name: true,
      last_name: unique(),
      email: `${unique()}@example.com`,
      dob: '1988-04-02',
      ssn: newSsn(),
      zipcode: '77002',
      ...more,
    });

  const profileIdOf = ({ id }: { id: string }) => Number.parseInt(id.slice(14), 16);

  async function ordersOf(open: { id: string }) {
    const params = { profileId: profileIdOf(open) };
    const { items } = await connection.admin.call(listOrderedServices, { params });
    return items.flatMap(({ services }) =>
      services.flatMap(({ serviceNumber, orders }) =>
        orders.map((order) => ({ ...order, serviceNumber })),
      ),
    );
  }

  async function report(slug = 'pkg-standard', person = {}) {
    const work_locations = [{ state: 'TX' }];
    return api('POST', '/reports', {
      candidate_id: (await candidate(person)).id,
      package: slug,
      work_locations,
    });
  }

  /** Clears every open order, except that the county's finds a theft if asked to. */
  async function finish(open: { id: string }, isFound = false) {
    for (const order of (await ordersOf(open)).filter(
      ({ outcome, status }) => !outcome && status === 1,
    ))
      await (isFound && order.serviceNumber === 'COUNTY'
        ? given.result(order, 'Finding', 'Petty theft')
        : given.result(order));
    return api('GET', `/reports/${open.id}`);
  }

  async function hook(include_object = true) {
    const receiver = await startReceiver();
    const webhook = await api('POST', '/webhooks', { webhook_url: receiver.url, include_object });
    let read = 0;
    /** The events that have arrived since the last look. */
    async function news() {
      await connection.settle();
      const fresh = receiver.received.slice(read).map(({ body }) => JSON.parse(body));
      read = receiver.received.length;
      return fresh;
    }
    return { receiver, webhook, news, types: async () => (await news()).map(({ type }) => type) };
  }

  return {
    ...connection,
    customer,
    send,
    api,
    candidate,
    report,
    finish,
    ordersOf,
    profileIdOf,
    hook,
  };
}
