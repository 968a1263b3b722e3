create table services (
  id integer generated always as identity primary key,
  service_number text not null unique,
  name text not null,
  description text not null,
  type text not null check (type in ('Simple', 'Location', 'NonLocation', 'Package')),
  feature text,
  subject text not null,
  price_cents integer not null check (price_cents >= 0),
  turnaround_days integer not null check (turnaround_days >= 0),
  requires text[] not null,
  fields jsonb not null,
  -- The vendor that fulfils it; null for the firm's own researchers.
  vendor text,
  is_active boolean not null default true
);
call unwalled('services', 'the firm''s catalogue, the same for every customer');

create table package_services (
  package_id integer not null references services,
  service_id integer not null references services,
  included_orders integer not null check (included_orders > 0),
  primary key (package_id, service_id)
);
call unwalled('package_services', 'the firm''s catalogue, the same for every customer');

-- Where a customer's terms differ from the catalogue's.
create table customer_services (
  customer_id integer not null references customers,
  service_id integer not null references services,
  price_cents integer check (price_cents >= 0),
  is_offered boolean not null default true,
  primary key (customer_id, service_id)
);
call wall('customer_services', 'Customer');
