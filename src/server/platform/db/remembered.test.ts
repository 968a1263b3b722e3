import { sql } from 'kysely';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { requireCustomer } from '../../accounts/customers/queries.ts';
import { requireFirm } from '../../accounts/firm/queries.ts';
import { remembering } from './remembered.ts';
import { queriesThrough } from './session.ts';

test.for([
  ['select 1 from orders', 1],
  ['insert into audit_events (action) values ($1)', 1],
  ['update "firm" set "name" = $1', 2],
  ['delete from orders', 2],
  ['select id from profiles where id = $1 for no key update', 2],
  ['select pg_advisory_xact_lock(1) from customers', 2],
  ['select erase_profiles($1, $2)', 2],
  ['with changed as (update firm set name = $1) select 1 from changed', 2],
  ["set local app.audience = 'Customer'", 2],
  ['rollback to savepoint step', 2],
] as const)('around "%s", the firm is read %i times', async ([between, times]) => {
  const sent: string[] = [];
  const query = remembering(async (text) => {
    sent.push(text);
    return { rows: [{ id: 1 }] } as never;
  });
  const db = queriesThrough(async () => ({ query, release() {} }));
  await requireFirm(db);
  await query(between);
  await requireFirm(db);
  expect(sent.filter((text) => text !== between)).toHaveLength(times);
});

test("a remembered row follows the transaction's own change, and its scope", async ({
  portal,
  given,
}) => {
  const [own, other] = [await given.customer(), await given.customer()];
  await portal
    .callerFor({ ...portal.system, scope: { audience: 'Customer', customerIds: [own.id] } })
    .transaction(async (ctx) => {
      await ctx.unconfined(async ({ db }) => {
        await requireCustomer(db, other.id);
        await sql`update customer_settings set time_zone = 'Pacific/Guam' where customer_id = ${other.id}`.execute(
          db,
        );
        expect(await requireCustomer(db, other.id)).toMatchObject({ timeZone: 'Pacific/Guam' });
      });
      await expect(requireCustomer(ctx.db, other.id)).rejects.toMatchObject({ status: 404 });
    });
});
