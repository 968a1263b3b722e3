-- The row holds all that the list shows, filters and sorts on. Statuses are text and sort keys are
-- folded by the application, because only leakproof operators keep their index behind a policy.
create table profiles (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  profile_number text not null generated always as ((1000000::bigint + id)::text) stored,
  status text collate "C" not null,
  stored boolean not null default false,
  version integer not null default 1,
  is_business boolean not null,

  name text not null,
  name_key text collate "C" not null,
  first_name text,
  middle_name text,
  last_name text,
  suffix text,
  business_name text,
  dbas text[] not null default '{}',
  gender text not null default 'Undetermined',
  email_address text,
  phone_number text,
  ssn_last_four text collate "C" not null default '',
  ssn_hash bytea,
  -- The names of the identifiers that profile_identifiers holds, so masks need no decryption.
  held_identifiers text[] not null default '{}',
  issuing_country text,
  cage_code text,

  job_position text,
  job_state text,
  job_county text,
  job_city text,
  salary_cents integer,
  accounting_code text,

  orders_count integer not null default 0,
  completed_orders_count integer not null default 0,
  packages text[] not null default '{}',
  packages_key text collate "C" not null default '',
  flagged boolean not null default false,

  entered_by integer references users,
  entered_at timestamptz not null,
  transmitted_at timestamptz,
  expected_on date,
  completed_at timestamptz,
  -- Never null, so that paging and previous-and-next can compare it as a key.
  completed_key timestamptz not null
    generated always as (coalesce(completed_at, '-infinity')) stored,
  touched_at timestamptz not null,
  unique (customer_id, id)
) with (
  -- Index-only scans need a fresh visibility map.
  autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000,
  autovacuum_vacuum_insert_scale_factor = 0, autovacuum_vacuum_insert_threshold = 2000
);
create index on profiles (stored, entered_at, id) include (customer_id, status);
create index on profiles (stored, completed_key, id) include (customer_id, status);
create index on profiles (stored, name_key, id) include (customer_id, status);
create index on profiles (stored, id) include (customer_id, status);
create index on profiles (stored, status, id) include (customer_id);
create index on profiles (stored, ssn_last_four, id) include (customer_id, status);
create index on profiles (stored, packages_key, id) include (customer_id, status);
create index on profiles (stored, customer_id, id) include (status);
create index on profiles (customer_id, stored, entered_at, id) include (status);
create index on profiles (customer_id, stored, completed_key, id) include (status);
create index on profiles (ssn_hash) where ssn_hash is not null;
call wall('profiles', 'Applicant', profile_column => 'id');

-- Deleting this row makes everything sealed for the profile unreadable.
create table profile_keys (
  customer_id integer not null,
  profile_id integer primary key,
  wrapped_key bytea not null,
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
call wall('profile_keys', 'Applicant');

create table profile_identifiers (
  customer_id integer not null,
  profile_id integer primary key,
  sealed_identifiers bytea not null,
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
call wall('profile_identifiers', 'Applicant');

create table profile_aliases (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  type text not null,
  first_name text,
  middle_name text,
  last_name text not null,
  suffix text,
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
create index on profile_aliases (profile_id);
call wall('profile_aliases', 'Applicant');

create table profile_addresses (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  type text not null,
  address_line1 text not null,
  address_line2 text,
  city text not null,
  county text,
  state text,
  zip_code text,
  country text not null,
  from_date date,
  to_date date,
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
create index on profile_addresses (profile_id);
call wall('profile_addresses', 'Applicant');

-- LIKE is not leakproof, so a policy would cost search its index. Requests reach this table only
-- through the view, which has the wall's condition.
create table profile_search_entries (
  customer_id integer not null,
  profile_id integer not null,
  stored boolean not null,
  status text collate "C" not null,
  entered_at timestamptz not null,
  text text not null,
  primary key (customer_id, profile_id),
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
create index on profile_search_entries using gin (text gin_trgm_ops, customer_id);
call unwalled('profile_search_entries', 'reached only through the view profile_search', null);

do $$
begin
  execute format(
    $v$create view profile_search as select * from profile_search_entries
       where %s and ((select current_setting('app.audience')) <> 'Applicant'
         or profile_id = (select current_setting('app.profile')::integer))
       with check option$v$,
    in_scope('customer_id'));
  execute format('grant select, insert, update, delete on profile_search to %I', app_role());
end $$;

create function follow_profile_in_search() returns trigger language plpgsql as $$
begin
  update profile_search set stored = new.stored, status = new.status
  where customer_id = new.customer_id and profile_id = new.id;
  return null;
end $$;

create trigger follow_in_search after update of stored, status on profiles for each row
  when (old.stored <> new.stored or old.status <> new.status)
  execute function follow_profile_in_search();

-- A total is the sum of its rows. Writers only append, so they never wait for one another; a job
-- folds each group's rows into one.
create table profile_counts (
  customer_id integer not null references customers,
  stored boolean not null,
  status text collate "C" not null,
  count integer not null
);
create index on profile_counts (customer_id, stored) include (status, count);
call wall('profile_counts', 'Applicant', 'select, insert, delete', profile_column => null);

create function count_profile() returns trigger language plpgsql as $$
begin
  if tg_op <> 'INSERT' then
    insert into profile_counts values (old.customer_id, old.stored, old.status, -1);
  end if;
  if tg_op <> 'DELETE' then
    insert into profile_counts values (new.customer_id, new.stored, new.status, 1);
  end if;
  return null;
end $$;

create trigger count_added_or_deleted after insert or delete on profiles for each row
  execute function count_profile();
create trigger count_moved after update of stored, status on profiles for each row
  when (old.stored <> new.stored or old.status <> new.status)
  execute function count_profile();
