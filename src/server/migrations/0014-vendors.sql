create table vendors (
  id integer generated always as identity primary key,
  name text not null unique,
  url text not null,
  is_active boolean not null default true,
  sealed_secrets bytea not null,
  -- Until then, the secret before the present one signs and verifies too.
  old_secret_until timestamptz
);
call unwalled('vendors', 'the firm''s suppliers, the same for every customer', 'select, insert, update');

alter table services add foreign key (vendor) references vendors (name) on update cascade;

create table vendor_orders (
  customer_id integer not null,
  order_id integer primary key,
  vendor_id integer not null references vendors,
  -- The vendor has the order while this is null.
  ending text,
  failed_attempts smallint not null default 0,
  accepted_at timestamptz,
  -- The vendor's own time of its latest delay, by which an older one is known.
  delayed_at timestamptz,
  foreign key (customer_id, order_id) references orders (customer_id, id)
);
create index on vendor_orders (vendor_id) where ending is null;
call wall('vendor_orders', 'Firm', 'select, insert, update');

create table vendor_messages (
  vendor_id integer not null references vendors,
  message_id text not null,
  received_at timestamptz not null,
  primary key (vendor_id, message_id)
);
call unwalled('vendor_messages', 'only the ids of messages that were handled');

-- A vendor's delay has no author.
alter table order_notes alter author_id drop not null;

-- The due date whose passing was escalated. A later date can be escalated again.
alter table order_work add column escalated_for date;
