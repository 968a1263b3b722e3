create table users (
  id integer generated always as identity primary key,
  login text not null unique check (login = lower(login collate "C")),
  email text not null,
  first_name text not null,
  last_name text not null,
  role text not null default 'CustomerUser'
    check (role in ('CustomerAdmin', 'CustomerUser', 'BusinessOwner')),
  status text not null,
  permissions text[] not null,
  created_at timestamptz not null
);
call unwalled('users', 'a user may span customers; the users feature decides who sees whom');

create table user_customers (
  user_id integer not null references users on delete cascade,
  customer_id integer not null references customers,
  primary key (user_id, customer_id)
);
create index on user_customers (customer_id);
call wall('user_customers', 'Customer');

create table contacts (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  contact_number integer not null,
  user_id integer references users on delete set null,
  first_name text not null,
  last_name text not null,
  email text,
  phone text,
  cell_phone text,
  fax text,
  department text,
  address_line1 text,
  address_line2 text,
  city text,
  state text,
  zip_code text,
  receives_invoices boolean not null default false,
  is_primary boolean not null default false,
  updated_by integer references users,
  updated_at timestamptz not null,
  unique (customer_id, contact_number)
);
create unique index one_primary_contact on contacts (customer_id) where is_primary;
call wall('contacts', 'Customer');

create table passwords (
  user_id integer primary key references users on delete cascade,
  hash text not null,
  changed_at timestamptz not null
);
call unwalled('passwords', 'argon2id hashes, read before anyone is signed in');

-- Keyed by a hash of the typed login, so that unknown accounts lock just as real ones do.
create table sign_in_attempts (
  login_hash bytea primary key,
  attempts integer not null,
  last_attempt_at timestamptz not null
);
call unwalled('sign_in_attempts', 'holds counts under keyed hashes');

create table sign_ins (
  grant_id text primary key,
  user_id integer not null references users on delete cascade,
  started_at timestamptz not null,
  last_active_at timestamptz not null
);
create index on sign_ins (user_id);
call unwalled('sign_ins', 'belongs to a user, not to a customer');

create table oidc_state (
  model text not null,
  id_hash bytea not null,
  grant_id text,
  sealed_payload bytea not null,
  consumed_at timestamptz,
  expires_at timestamptz not null,
  primary key (model, id_hash)
);
create index on oidc_state (grant_id);
call unwalled('oidc_state', 'the OpenID provider''s own, sealed', 'select (expires_at), delete');

create table api_keys (
  id integer generated always as identity primary key,
  user_id integer not null references users on delete cascade,
  name text not null,
  key_hash bytea not null unique,
  last_four text not null,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  last_used_at timestamptz
);
create index on api_keys (user_id);
call unwalled('api_keys', 'belongs to a user, not to a customer');
