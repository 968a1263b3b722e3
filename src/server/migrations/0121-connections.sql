-- A service account is a user, so that whatever names a user can name it. It is in no row of
-- user_customers, which keeps it out of every list of a customer's people.
alter table users
  add service_kind text,
  add service_customer_id integer references customers,
  add check ((service_kind is null) = (service_customer_id is null)),
  add check (service_kind is null or role <> 'BusinessOwner');

create table outside_references (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  source text not null,
  value text not null,
  -- Both in lower case. The value itself is compared exactly, since some systems' ids differ only in case.
  source_key text not null,
  value_key text not null,
  -- A connection set it, and finds the profile by it.
  is_fixed boolean not null,
  unique (customer_id, source_key, value),
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
create index on outside_references (value_key);
create index on outside_references (profile_id);
call wall('outside_references', 'Customer');

create table connections (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  kind text not null,
  name text not null,
  account_id integer not null unique references users,
  sealed_settings bytea not null,
  sealed_key bytea not null,
  -- Who accepted the certification for all that the connection transmits.
  certified_by integer references users,
  certified_at timestamptz,
  -- Who certified that the customer holds an authorization for each report that has no invitation.
  authorized_by integer references users,
  authorized_at timestamptz,
  -- Nothing is sent before then: a delivery is under way, or the receiver asked for a pause.
  busy_until timestamptz,
  failing_since timestamptz,
  warned_at timestamptz,
  created_by integer references users,
  created_at timestamptz not null,
  unique (customer_id, id)
);
call wall('connections', 'Customer');
call hide_from_limited('connections');

-- The profiles whose events a connection hears of.
create table connection_profiles (
  customer_id integer not null,
  connection_id integer not null,
  profile_id integer not null,
  sealed_state bytea,
  since timestamptz not null,
  told_event_ids bigint[] not null default '{}',
  primary key (profile_id, connection_id),
  foreign key (customer_id, connection_id) references connections (customer_id, id) on delete cascade,
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
create index on connection_profiles (connection_id);
call wall('connection_profiles', 'Customer');

create table connection_calls (
  id bigint generated always as identity primary key,
  customer_id integer not null,
  connection_id integer not null,
  method text not null,
  -- The route's pattern, since an address can hold a name.
  route text not null,
  status smallint not null,
  code text,
  fields text[] not null,
  milliseconds integer not null,
  created_at timestamptz not null,
  foreign key (customer_id, connection_id) references connections (customer_id, id) on delete cascade
);
create index on connection_calls (connection_id, id);
call wall('connection_calls', 'Customer');
call hide_from_limited('connection_calls');

-- No body is stored. It is made at each attempt, so a retry never sends a result that was since corrected.
create table connection_deliveries (
  id integer generated always as identity primary key,
  customer_id integer not null,
  connection_id integer not null,
  -- No foreign key: a draft can be deleted while its message waits.
  profile_id integer,
  type text not null,
  ids jsonb not null,
  message_id uuid not null default gen_random_uuid(),
  state text not null check (state in ('Pending', 'Delivered', 'Failed', 'Skipped')),
  attempts jsonb not null default '[]',
  -- Since it was made or last retried by hand.
  failures smallint not null default 0,
  next_attempt_at timestamptz,
  created_at timestamptz not null,
  foreign key (customer_id, connection_id) references connections (customer_id, id) on delete cascade,
  check ((state = 'Pending') = (next_attempt_at is not null))
);
create index on connection_deliveries (connection_id, id) include (state);
create index on connection_deliveries (connection_id, next_attempt_at, id)
  where next_attempt_at is not null;
create index on connection_deliveries (created_at);
call wall('connection_deliveries', 'Customer');

-- Another system's id would lead back to the person.
create function forget_outside_links() returns trigger language plpgsql as $$
begin
  delete from outside_references where profile_id = new.id;
  delete from connection_profiles where profile_id = new.id;
  return null;
end $$;
create trigger forget_outside_links after update of disposed_at on profiles for each row
  when (new.disposed_at is not null) execute function forget_outside_links();

create or replace function listeners_of(profile_ids integer[])
returns table (profile_id integer, listeners text[]) language sql stable
security definer set search_path = public, pg_temp as $$
  select id, array_agg(listener) from (
    select profiles.id, 'webhook ' || type as listener
    from profiles join webhook_subscriptions using (customer_id)
    where profiles.id = any(profile_ids)
    union all
    select followed.profile_id, 'connector ' || kind
    from connection_profiles as followed join connections on connections.id = connection_id
    where followed.profile_id = any(profile_ids)) as listeners
  group by id
$$;
