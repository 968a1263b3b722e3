create table firm (
  id boolean primary key default true check (id),
  is_demo boolean not null,
  name text,
  time_zone text not null default 'America/New_York',
  date_format text not null default 'MM/dd/yyyy',
  setup_token_hash bytea,
  set_up_at timestamptz
);
call unwalled('firm', 'the one row that describes the installation', 'select, insert, update');

create table brands (
  id integer generated always as identity primary key,
  host text unique,
  name text not null,
  color text not null default '#1f54d6' check (color ~ '^#[0-9a-f]{6}$'),
  support_email text,
  support_phone text
);
-- The brand without a host serves every host that no other brand names.
create unique index one_default_brand on brands ((true)) where host is null;
call unwalled('brands', 'public: shown before sign-in');

create table customers (
  id integer generated always as identity primary key,
  customer_number text not null generated always as ((10000 + id)::text) stored unique,
  brand_id integer references brands,
  short_name text not null,
  name_key text collate "C" not null,
  name text not null,
  email text,
  phone text,
  address_line1 text,
  address_line2 text,
  city text,
  state text,
  zip_code text,
  permissible_purpose text,
  approved_at timestamptz,
  created_at timestamptz not null,
  check (approved_at is null or permissible_purpose is not null)
);
call wall('customers', 'Applicant', 'select, insert, update', 'id', null);

create table customer_settings (
  customer_id integer primary key references customers,
  time_zone text not null default 'America/New_York',
  date_format text not null default 'MM/dd/yyyy' check (date_format in ('MM/dd/yyyy', 'dd/MM/yyyy')),
  store_after_months integer not null default 24 check (store_after_months > 0),
  multilayers_enabled boolean not null default false,
  contacts_confirmed_at timestamptz
);
call wall('customer_settings', 'Applicant', 'select, insert, update', profile_column => null);

create table positions (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  name text not null,
  unique (customer_id, name)
);
call wall('positions', 'Customer');

create table accounting_layers (
  customer_id integer not null references customers,
  layer_number smallint not null check (layer_number > 0),
  name text not null,
  enabled boolean not null default true,
  primary key (customer_id, layer_number)
);
call wall('accounting_layers', 'Customer');

create table accounting_codes (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  layer_number smallint not null default 1,
  code text not null,
  unique (customer_id, layer_number, code)
);
call wall('accounting_codes', 'Customer');
