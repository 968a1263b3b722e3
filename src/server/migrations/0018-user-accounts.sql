alter table users
  add column first_name_key text collate "C" not null default '',
  add column last_name_key text collate "C" not null default '',
  add column middle_initial text,
  add column position text,
  add column department text,
  add column phone text,
  add column extension text,
  add column cell_phone text,
  add column fax text,
  add column address_line1 text,
  add column address_line2 text,
  add column city text,
  add column state text,
  add column zip_code text,
  add column ip_ranges text[] not null default '{}',
  add column invitation_expires_at timestamptz,
  add column last_signed_in_at timestamptz;
update users set first_name_key = lower(first_name), last_name_key = lower(last_name);
create index on users (last_name_key, id);

alter table passwords add column is_revoked boolean not null default false;

alter table firm add column require_staff_second_factor boolean not null default true;
update firm set require_staff_second_factor = not is_demo;

create table user_links (
  user_id integer not null references users on delete cascade,
  purpose text not null,
  token_hash bytea not null unique,
  new_email text,
  shown_to integer references users on delete cascade,
  expires_at timestamptz not null,
  primary key (user_id, purpose)
);
call unwalled('user_links', 'hashes, read before anyone is signed in');

-- A new factor waits beside the active one of its type, and replaces it once a code proves it.
create table factors (
  id integer generated always as identity primary key,
  user_id integer not null references users on delete cascade,
  type text not null check (type in ('sms', 'totp')),
  is_active boolean not null default false,
  sealed_secret bytea not null,
  code_hash bytea,
  code_expires_at timestamptz,
  last_step integer not null default 0,
  unique (user_id, type, is_active)
);
call unwalled('factors', 'belongs to a user, and sealed');

create table recovery_codes (
  user_id integer not null references users on delete cascade,
  code_hash bytea not null,
  primary key (user_id, code_hash)
);
call unwalled('recovery_codes', 'belongs to a user, and hashed');

-- An authorisation request whose user has passed the first step and owes a code.
create table sign_in_challenges (
  interaction text primary key,
  user_id integer not null references users on delete cascade,
  expires_at timestamptz not null
);
call unwalled('sign_in_challenges', 'belongs to a user, not to a customer');

create table outside_identities (
  id integer generated always as identity primary key,
  user_id integer not null references users on delete cascade,
  issuer text not null,
  subject text not null,
  provider_name text not null,
  account_url text,
  linked_at timestamptz not null,
  unique (issuer, subject),
  unique (user_id, issuer)
);
call unwalled('outside_identities', 'belongs to a user, not to a customer');

create table brand_issuers (
  brand_id integer primary key references brands on delete cascade,
  name text not null,
  issuer text not null,
  client_id text not null,
  sealed_client_secret bytea,
  account_url text
);
call unwalled('brand_issuers', 'read before anyone is signed in; the secret is sealed');
