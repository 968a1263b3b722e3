-- Who certified what, and the subject as they stood at that moment.
create table transmissions (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  certified_by integer not null references users,
  certified_at timestamptz not null,
  certified_text text not null,
  permissible_purpose text not null,
  ip_address text,
  sealed_subject bytea not null,
  unique (customer_id, id),
  foreign key (customer_id, profile_id) references profiles (customer_id, id)
);
create index on transmissions (profile_id);
call wall('transmissions', 'Applicant', 'select, insert');

-- A service or package chosen for a profile. A package's services point to it by parent_id.
create table ordered_services (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  service_id integer not null references services,
  parent_id integer,
  -- How many of this service's orders the package's price covers.
  included_orders integer not null default 0,
  -- A package's price, frozen on transmit. Null before that, and for a service.
  price_cents integer,
  unique (customer_id, id),
  unique (profile_id, service_id),
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade,
  foreign key (customer_id, parent_id) references ordered_services (customer_id, id)
    on delete cascade
);
create index on ordered_services (parent_id) where parent_id is not null;
call wall('ordered_services', 'Applicant');

create table orders (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  ordered_service_id integer not null,
  order_number text not null generated always as ((50000000::bigint + id)::text) stored,
  status smallint not null check (status between 0 and 5),
  sealed_fields bytea,
  created_at timestamptz not null,
  transmission_id integer,
  -- Frozen on transmit.
  price_cents integer,
  transmitted_at timestamptz,
  expected_on date,
  completed_at timestamptz,
  unique (customer_id, id),
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade,
  foreign key (customer_id, ordered_service_id) references ordered_services (customer_id, id)
    on delete cascade,
  foreign key (customer_id, transmission_id) references transmissions (customer_id, id),
  check ((transmission_id is null) = (price_cents is null))
);
create index on orders (profile_id);
create index on orders (ordered_service_id);
create index open_orders on orders (expected_on, id) where status in (1, 2);
call wall('orders', 'Applicant');

-- What the customer is told. Only a dispute changes it.
create table order_results (
  customer_id integer not null,
  profile_id integer not null,
  order_id integer primary key,
  outcome text not null,
  sealed_details bytea not null,
  is_sample boolean not null,
  foreign key (customer_id, profile_id) references profiles (customer_id, id),
  foreign key (customer_id, order_id) references orders (customer_id, id)
);
create index on order_results (profile_id);
call wall('order_results', 'Applicant', 'select, insert');

-- The firm's own side of an order.
create table order_work (
  customer_id integer not null,
  order_id integer primary key,
  assignee_id integer references users,
  sealed_note bytea,
  foreign key (customer_id, order_id) references orders (customer_id, id)
);
call wall('order_work', 'Firm');
