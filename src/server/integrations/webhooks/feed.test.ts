import { readFile } from 'node:fs/promises';
import * as z from 'zod';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { hooked } from '../../../../test/support/webhooks.ts';
import { WebhookEvent } from '../../../contract/integrations/webhooks/webhooks.ts';

test('an event makes a job only where a webhook wants it, and one for a whole transaction', async ({
  portal,
  given,
}) => {
  const [plain, picky, eager] = [
    await given.customer(),
    await given.customer(),
    await given.customer(),
  ];
  await hooked(given, portal, picky, { events: ['dispute.opened'] });
  await hooked(given, portal, eager);
  await given.completed(plain);
  await given.completed(picky);
  const { id: profileId } = await given.completed(eager);

  const { rows } = await portal.database.pool.query(
    `select data from pgboss.job join profiles on profiles.id = (data ->> 'profileId')::integer
     where pgboss.job.name in ('record-webhook-events', 'read-events-for-connections') and customer_id = any($1)`,
    [[plain.id, picky.id, eager.id]],
  );
  expect(rows).toEqual([{ data: { profileId } }, { data: { profileId } }]);
});

test('the OpenAPI document has a schema for each message, which the real ones fit', async ({
  portal,
  given,
}) => {
  const customer = await given.customer();
  const hook = await hooked(given, portal, customer);
  await given.completed(customer);
  await hook.settle();
  const { webhooks } = (await portal.http.inject('/openapi.json')).json();

  expect(Object.keys(webhooks).toSorted()).toEqual(
    [...WebhookEvent.options, 'webhook.test'].toSorted(),
  );
  expect(hook.messages()).toHaveLength(3);
  for (const message of hook.messages()) {
    const { schema } = webhooks[message.type].post.requestBody.content['application/json'];
    expect(z.fromJSONSchema(schema).safeParse(message).error).toBeUndefined();
    expect(schema.properties.data.required).toEqual(Object.keys(message.data));
  }
});

test("a job that waited in one of format version 1's queues still makes its messages", async ({
  portal,
  given,
}) => {
  const customer = await given.customer();
  const hook = await hooked(given, portal, customer, { events: ['profile.transmitted'] });
  const { id: profileId } = await given.transmitted(customer);
  await portal.discardJobs();
  const { pool } = portal.database;
  await pool.query(`select pgboss.create_queue('webhooks-for-profile-transmitted', '{}')`);
  await pool.query(
    `insert into pgboss.job (name, data) values ('webhooks-for-profile-transmitted', $1)`,
    [{ profileId }],
  );
  const migration = await readFile(
    new URL('../../migrations/0120-event-feeds.sql', import.meta.url),
    'utf8',
  );
  await pool.query(migration.slice(migration.indexOf('-- One queue replaces')));
  portal.queue.wake('record-webhook-events');
  await hook.settle();

  expect(hook.messages()).toMatchObject([{ type: 'profile.transmitted', data: { profileId } }]);
});
