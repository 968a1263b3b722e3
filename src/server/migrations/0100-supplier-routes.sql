-- For a table that belongs to no customer, and that no customer's transaction may read.
create procedure firm_only(
  target regclass,
  reason text,
  privileges text default 'select, insert, update, delete'
) language plpgsql as $$
begin
  call unwalled(target, reason, privileges);
  execute format('alter table %s enable row level security', target);
  execute format(
    $p$create policy firm_only on %s to %I using ((select current_setting('app.audience')) = 'Firm')$p$,
    target, app_role());
end $$;

alter table vendors
  add type text not null default 'Protocol',
  alter url drop not null,
  add sealed_credentials bytea,
  -- A vendor that is already connected was promised one order at a time.
  add calls_at_once smallint not null default 1;

create table supplier_routes (
  service_id integer not null references services,
  -- 'TX/Harris', 'TX', or empty for everywhere else.
  jurisdiction text not null,
  rank smallint not null,
  vendor_id integer not null references vendors,
  -- Null where the firm has not said.
  cost_cents integer check (cost_cents >= 0),
  days smallint check (days >= 0),
  primary key (service_id, jurisdiction, rank),
  unique (service_id, jurisdiction, vendor_id)
);
call firm_only('supplier_routes', 'what the firm pays its suppliers, which no customer may learn');

-- A customer's transmit needs a route's days for its promise, and this gives them without the cost.
create view open_routes as
select service_id, jurisdiction, rank, vendor_id, days
from supplier_routes join vendors on vendors.id = vendor_id where is_active;
do $$ begin execute format('grant select on open_routes to %I', app_role()); end $$;

insert into supplier_routes (service_id, jurisdiction, rank, vendor_id)
select services.id, '', 1, vendors.id from services join vendors on vendors.name = services.vendor;
alter table services drop vendor;

-- The supplier that the order went to first, or null for the firm's queue.
alter table turnarounds add vendor_id integer references vendors;
update turnarounds set vendor_id = route.vendor_id
from supplier_routes route where route.service_id = turnarounds.service_id;

-- A row is now one supplier's attempt at an order, which can have several.
alter table vendor_orders
  drop constraint vendor_orders_pkey,
  add id integer generated always as identity primary key,
  add is_latest boolean not null default true,
  add started_at timestamptz,
  add ended_at timestamptz,
  -- Null where the route names no days, so that the order's own date counts.
  add due_on date,
  -- The date that it was first given, which its own delays do not move.
  add first_due_on date,
  add quoted_cents integer,
  -- What the firm owes. It is null while the attempt is open, and if the route had no cost.
  add cost_cents integer,
  -- The supplier's id for the order, or where a search of several pages goes on.
  add reference text,
  -- Set before a call that may be charged for, and cleared once its answer is stored.
  add called_at timestamptz,
  -- Counts the calls whose answers are stored, so that a repeated job is known.
  add turn smallint not null default 0,
  add poll_at timestamptz,
  add sealed_reply bytea;
update vendor_orders set
  started_at = transmitted_at,
  ended_at = case when ending = 'Answered' then coalesce(completed_at, transmitted_at)
    when ending is not null then transmitted_at end,
  cost_cents = case when ending <> 'Answered' then 0 end
from orders where orders.id = order_id;
alter table vendor_orders alter started_at set not null;
create index on vendor_orders (order_id);
create unique index on vendor_orders (order_id) where is_latest;
create index on vendor_orders (started_at);

-- Waiting jobs named an order, and were spread over eight queues.
update pgboss.job set
  data = jsonb_build_object('attemptId', attempt.id, 'turn', 0, 'lane', attempt.vendor_id, 'laneWidth', 1)
from vendor_orders attempt
where name in ('deliver-to-vendor', 'tell-vendor-of-withdrawal')
  and state < 'completed' and attempt.order_id = (data ->> 'orderId')::integer;
select pgboss.create_queue('deliver-to-vendor',
  '{"policy": "standard", "retryLimit": 12, "retryDelay": 5, "retryBackoff": true, "expireInSeconds": 1800}')
where exists (select from pgboss.queue where name ~ '^deliver-to-vendor-\d$')
  and not exists (select from pgboss.queue where name = 'deliver-to-vendor');
with moved as (
  delete from pgboss.job where name ~ '^deliver-to-vendor-\d$' and state < 'completed' returning *)
insert into pgboss.job (name, data, start_after, retry_limit, retry_delay, retry_backoff, expire_in, policy)
select 'deliver-to-vendor',
  jsonb_build_object('attemptId', attempt.id, 'turn', 0, 'lane', attempt.vendor_id, 'laneWidth', 1),
  start_after, retry_limit, retry_delay, retry_backoff, expire_in, policy
from moved join vendor_orders attempt on attempt.order_id = (moved.data ->> 'orderId')::integer;

-- Each result that a supplier or a member of staff handed in, for their scorecards.
create table order_answers (
  id integer generated always as identity primary key,
  customer_id integer not null,
  order_id integer not null,
  vendor_id integer references vendors,
  user_id integer references users,
  given_at timestamptz not null,
  -- From when the supplier got the order. For staff, from the transmit.
  business_days smallint not null,
  is_on_time boolean not null,
  -- Null unless it is a search of records.
  is_hit boolean,
  fault text check (fault in ('SentBack', 'Corrected')),
  foreign key (customer_id, order_id) references orders (customer_id, id)
);
create index on order_answers (order_id);
create index on order_answers (given_at);
call wall('order_answers', 'Firm', 'select, insert, update');
