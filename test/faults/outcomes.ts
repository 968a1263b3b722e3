// What must be true once all work is done: each thing happened, and happened once.
import assert from 'node:assert/strict';
import { COST_CENTS, type Installation, type World } from './set-up.ts';
import { HAS_RECORD } from './suppliers.ts';
import type { Screening } from './workload.ts';

type Row = ReturnType<typeof JSON.parse>;

export const PROFILES = `
  select id, profile_number, lower(email_address) as email, status, result,
    array(select id from orders where profile_id = p.id and transmitted_at is not null) as orders,
    (select count(*)::int from report_versions where profile_id = p.id) as versions,
    (select count(*)::int from documents where profile_id = p.id and origin is distinct from 'Consent') as uploads,
    (select count(*)::int from order_notes n join orders o on o.id = n.order_id where o.profile_id = p.id and kind = 'Delay') as delays,
    array(select verdict || case when decided_by is null then ' by the policy' else '' end
      from decisions where profile_id = p.id) as decisions,
    array(select topic || ' ' || state from letters where profile_id = p.id and topic = 'PreAdverse') as notices,
    array(select message_id::text from letters where profile_id = p.id and state <> 'ToPost') as letter_ids,
    array(select type from connection_deliveries where profile_id = p.id and state = 'Delivered') as delivered,
    array(select kind from notifications where profile_id = p.id and in_inbox) as inbox
  from profiles p`;

export const ORDERS = `
  select o.id, order_number, p.status = 'Cancelled' as is_canceled,
    array(select json_build_array(vendor_id, ending, cost_cents) from vendor_orders where order_id = o.id order by id) as attempts,
    (select count(*)::int from charges where order_id = o.id and kind = 'Order' and invoice_id is not null) as invoiced
  from orders o join profiles p on p.id = profile_id where o.transmitted_at is not null`;

const times = (count: number | boolean | undefined, type: string): string[] =>
  Array(Number(count ?? 0)).fill(type);

const assertSame = (actual: string[], expected: string[], what: string) =>
  assert.deepEqual(actual.toSorted(), expected.toSorted(), `${what}: ${actual.join(', ')}`);

/** `profiles` are those at the screening's email address. */
export function checkScreening(
  screening: Screening,
  profiles: Row[],
  world: World,
  { email }: Installation,
) {
  const { via, firstName, isCanceled, sequel } = screening;
  assert.equal(profiles.length, 1, 'profiles');
  const [profile] = profiles;
  const [isDone, isClear] = [!isCanceled, !isCanceled && firstName !== HAS_RECORD];
  assert.equal(profile.status, isDone ? 'Completed' : 'Cancelled');
  assert.equal(profile.orders.length, screening.orders, 'orders');
  assert.ok(profile.uploads <= 1, 'uploads');
  // An order that passes to its second supplier can be delayed by that.
  assert.ok(profile.delays <= screening.orders, 'delays');
  if (isDone)
    assert.deepEqual([profile.result, profile.versions], [isClear ? 'Clear' : 'Finding', 1]);
  else assert.notEqual(profile.result, 'Clear');

  const decisions = [
    ...times(isClear, 'Approved by the policy'),
    ...times(sequel === 'Engaged', 'Approved'),
    ...times(sequel === 'PreAdverse', 'PreAdverse'),
  ];
  assertSame(profile.decisions, decisions, 'decisions');
  assertSame(profile.notices, times(sequel === 'PreAdverse', 'PreAdverse Accepted'), 'notices');

  const toApplicant = world.mail.to(screening.email).map(({ subject }) => subject);
  assertSame(toApplicant, [...new Set(toApplicant)], 'mail to the applicant');
  const hasLetter = (id: string) =>
    world.mail.to(screening.email).some(({ text }) => text.includes(id));
  assert.ok(profile.letter_ids.every(hasLetter), 'A letter did not arrive');
  const toRecruiter = world.mail
    .to(email)
    .map(({ subject }) => subject)
    .filter((subject) => subject.endsWith(` ${profile.profile_number}`));
  // Each order's delay has a mail of its own, under the same subject.
  const others = toRecruiter.filter((subject) => !subject.startsWith('A search is delayed'));
  assert.ok(toRecruiter.length - others.length <= profile.delays, 'more mails than delays');
  assertSame(others, [...new Set(others)], 'mail to the recruiter');
  if (via === 'Portal' && isDone)
    assert.ok(
      toRecruiter.some((subject) => /complete/.test(subject)),
      'The completion was not mailed',
    );

  assertSame(
    [...world.webhooks.messages.values()].flatMap(({ type, data }) =>
      data.profileId === profile.id ? type : [],
    ),
    [
      ...times(via === 'Ashby' && isDone, 'consent.completed'),
      ...times(screening.orders > 0, 'profile.transmitted'),
      ...times(isDone && screening.orders, 'order.completed'),
      ...times(profile.delays, 'order.delayed'),
      ...times(decisions.length, 'decision.made'),
      isDone ? 'profile.completed' : 'profile.cancelled',
    ],
    'webhooks',
  );
  if (via === 'Checkr')
    assertSame(
      [...world.checkrEvents.messages.values()].flatMap(({ type, data }) =>
        data.object.id === screening.reportId ? type : [],
      ),
      [
        'report.created',
        'report.completed',
        ...times(profile.delays, 'report.updated'),
        ...times(decisions.length, 'report.engaged'),
      ],
      "Checkr's events",
    );
  if (via !== 'Ashby') return;
  const reports = profile.delivered.filter((type: string) => type.startsWith('Report'));
  assert.equal(reports.length, Number(isDone), 'reports told to Ashby');
  assert.ok(
    !profile.inbox.includes('CancellationAsked'),
    'A request to cancel outlived the new start',
  );
}

/** Compares the portal's account of an order with each supplier's own. */
export function checkOrder(order: Row, { first, second, truework }: World) {
  const { id, attempts } = order as { id: number; attempts: [number, string, number][] };
  const what = `${JSON.stringify(attempts)}, first ${first.orders.get(id)}, second ${second.orders.get(id)}`;
  const bought = truework.billed.filter(
    ({ body }) => body.metadata.order_number === order.order_number,
  );
  assert.ok(bought.length <= 1, 'Truework billed it twice');
  for (const { announcements } of [first, second])
    assert.ok(
      [...announcements].filter((one) => one.startsWith(`${id} `)).length <= 1,
      'It was announced as two orders',
    );
  assert.equal(new Set(attempts.map(([vendorId]) => vendorId)).size, attempts.length, what);
  const owed = attempts.filter(([, , cents]) => cents > 0);

  if (order.is_canceled) {
    assert.deepEqual([owed, order.invoiced], [[], 0], what);
    assert.ok(
      [undefined, 'Withdrawn'].includes(second.orders.get(id)),
      `It was not withdrawn: ${what}`,
    );
    return;
  }
  const hasReport = truework.orders[
    truework.billed.indexOf(bought[0]!)
  ]?.verification_requests.some((one) => (one as { reports: object[] }).reports.length > 0);
  const searchers = [
    ...[first, second].filter(({ orders }) =>
      ['Searching', 'Answered'].includes(orders.get(id) ?? ''),
    ),
    ...(hasReport ? [truework] : []),
  ];
  assert.equal(searchers.length, 1, `${searchers.length} suppliers did the search: ${what}`);
  assert.deepEqual(owed, [[searchers[0]!.account.id, 'Answered', COST_CENTS]], what);
  assert.equal(order.invoiced, 1, 'invoiced');
}
