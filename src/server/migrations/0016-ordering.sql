-- A package's rules for suggesting orders. Null for a service.
alter table services add column streamline jsonb;

alter table orders
  -- The other name that the order searches. Null for the primary name.
  add column sealed_alias bytea,
  -- 'TX' or 'TX/Harris'. Only names from the place lookups, never typed text.
  add column jurisdiction text,
  add column specimen_number text unique;

-- What a court or state charges for one service. A county's own fee replaces its state's.
create table jurisdiction_fees (
  id integer generated always as identity primary key,
  service_id integer not null references services,
  jurisdiction text not null,
  label text not null,
  amount_cents integer not null check (amount_cents >= 0),
  unique (service_id, jurisdiction)
);
call unwalled('jurisdiction_fees', 'the firm''s catalogue, the same for every customer');

-- A quoted fee is approved by the transmit and has no raised_by. Only an approved fee is owed.
create table order_fees (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  order_id integer not null,
  amount_cents integer not null check (amount_cents > 0),
  label text not null,
  status text not null check (status in ('Pending', 'Approved', 'Declined', 'Withdrawn')),
  raised_by integer references users,
  raised_at timestamptz not null,
  answered_by integer references users,
  answered_at timestamptz,
  unique (customer_id, id),
  foreign key (customer_id, profile_id) references profiles (customer_id, id),
  foreign key (customer_id, order_id) references orders (customer_id, id),
  check ((status in ('Approved', 'Declined')) = (answered_at is not null))
);
create index on order_fees (order_id);
create index on order_fees (profile_id);
call wall('order_fees', 'Customer', 'select, insert, update');

-- How long each finished order took. An estimate reads only the newest few, by the index.
create table turnarounds (
  service_id integer not null references services,
  -- Empty for a service that has no place.
  jurisdiction text not null,
  completed_on date not null,
  business_days integer not null
);
create index on turnarounds (service_id, jurisdiction, completed_on desc);
call unwalled('turnarounds', 'durations by service and place, which name no customer or order');
