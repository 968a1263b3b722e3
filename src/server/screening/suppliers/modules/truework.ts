import * as z from 'zod';
import { timingSafeEqual } from 'node:crypto';
import { PermissiblePurpose } from '../../../../contract/accounts/customers/customers.ts';
import { formatSsn } from '../../../../contract/platform/fields.ts';
import type { PostAnswer } from '../../../adapters/outgoing-http/sender.ts';
import { hashToken } from '../../../platform/crypto/tokens.ts';
import { found, unauthorized } from '../../../platform/problems.ts';
import type { Call, Search, Sought, Supplier } from '../supplier.ts';
import { failureOf, jsonOf, SaidText } from './answers.ts';
import { replyTo, TrueworkOrder } from './truework-report.ts';

const VERSION = '2023-10-30';
const LIVE_HOST = 'api.truework.com';
const FROZEN = 451;

/** Truework has no purpose that is surely the right one for the others. */
const PURPOSES: readonly PermissiblePurpose[] = ['Employment', 'Volunteering'];

const Problem = z.object({ error: z.object({ message: SaidText }) });
const Hook = z.object({ data: z.object({ order_id: z.string().max(200) }) });

function send(
  { account, outside }: Call,
  path: string,
  method?: 'GET' | 'PUT',
  body?: object,
): Promise<PostAnswer> {
  return outside.adapters.httpSender.post({
    url: new URL(path, outside.settings.TRUEWORK_URL).href,
    method,
    headers: {
      authorization: `Bearer ${account.credentials.apiKey}`,
      accept: `application/json; version=${VERSION}`,
    },
    body: body && JSON.stringify(body),
    maxBytes: 4_000_000,
  });
}

/** Null if Truework has no such order, and undefined if it could not say. */
async function findOrder(call: Call): Promise<TrueworkOrder | null | undefined> {
  if (call.reference) {
    const answer = await send(call, `/orders/${call.reference}`, 'GET');
    return answer.status === 404 ? null : jsonOf(TrueworkOrder, answer);
  }
  const answer = await send(call, `/orders?search_key=${call.key}`, 'GET');
  const page = jsonOf(z.object({ results: z.array(TrueworkOrder) }), answer);
  return page && (page.results[0] ?? null);
}

const soughtBy = ({ sought }: Search): Sought => found(sought ?? undefined, 'Subject');

export const truework: Supplier = {
  needs: ['ssn', 'birthDate'],
  isPaidByCall: true,

  declines(search) {
    const { name, ssn, fields, purpose } = soughtBy(search);
    if (search.order.forbidsContact) return 'The applicant forbids contact with this employer';
    if (!PURPOSES.includes(purpose)) return 'Truework is asked only for employment purposes';
    return ssn && name.firstName && fields.employer
      ? null
      : 'Truework needs a first name, an SSN and the employer';
  },

  async submit(call) {
    const sought = soughtBy(call);
    const { settings, clock } = call.outside;
    const isLive = new URL(settings.TRUEWORK_URL).host === LIVE_HOST;
    if (isLive && call.account.credentials.apiKey?.startsWith('tw_sk_test_'))
      return {
        is: 'Refused',
        note: "The key is for Truework's sandbox, whose answers are made up.",
      };
    const purpose = { permissible_purpose: 'employment', use_case: 'background' };
    const answer = await send(call, '/orders/target-employer', undefined, {
      type: 'employment',
      ...purpose,
      reseller_originating_party: { originating_party: sought.customerName, ...purpose },
      search_key: call.key,
      metadata: { order_number: call.order.orderNumber },
      target: {
        first_name: sought.name.firstName,
        last_name: sought.name.lastName,
        social_security_number: formatSsn(sought.ssn ?? ''),
        date_of_birth: sought.birthDate ?? undefined,
        company: { name: sought.fields.employer },
      },
    });
    if (answer.status === FROZEN)
      return { is: 'Refused', note: 'The applicant has frozen their data at Truework.' };
    const failure = failureOf(answer);
    if (failure?.is === 'Refused')
      return { ...failure, note: jsonOf(Problem, answer)?.error.message ?? failure.note };
    const order = failure ? undefined : jsonOf(TrueworkOrder, answer);
    return order ? replyTo(order, sought, clock.now()) : (failure ?? { is: 'Lost' });
  },

  async poll(call) {
    const order = await findOrder(call);
    if (order === null) return { is: 'Failed', note: 'Truework has no such order.' };
    return order ? replyTo(order, soughtBy(call), call.outside.clock.now()) : { is: 'Busy' };
  },

  // The webhook is not signed, so nothing in it is believed but the id of an order to fetch.
  callback({ credentials: { webhookToken } }, headers, bytes) {
    const given = String(headers['x-truework-token']);
    if (!webhookToken || !timingSafeEqual(hashToken(given), hashToken(webhookToken)))
      throw unauthorized('The token is wrong');
    return jsonOf(Hook, { body: bytes.toString() })?.data.order_id ?? null;
  },

  async cancel(call) {
    const id = call.reference ?? (await findOrder(call))?.id;
    if (id) await send(call, `/orders/${id}/cancel`, 'PUT', { cancellation_reason: 'other' });
  },
};
