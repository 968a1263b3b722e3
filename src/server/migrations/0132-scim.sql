-- The administrator who took a directory over from the one who connected it.
alter table connections add sponsor_id integer references users;

-- The users that a directory manages, with its own words for them, which it expects to read back.
create table scim_users (
  customer_id integer not null,
  connection_id integer not null,
  user_id integer not null references users,
  user_name text not null,
  external_id text,
  display_name text,
  given_name text,
  family_name text,
  email text,
  title text,
  department text,
  -- How the directory took their access away. It may undo only what it did itself.
  departure text check (departure in ('Suspended', 'Removed')),
  -- The row outlives a DELETE, so that the departure can be undone for a rehire.
  is_deleted boolean not null default false,
  -- They were in a mapped group when their access was last worked out.
  follows_groups boolean not null default false,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  primary key (customer_id, user_id),
  foreign key (customer_id, connection_id) references connections (customer_id, id) on delete cascade
);
create index on scim_users (connection_id);
create index on scim_users (user_id);
call wall('scim_users', 'Customer');
call hide_from_limited('scim_users');

create table scim_groups (
  id integer generated always as identity primary key,
  customer_id integer not null,
  connection_id integer not null,
  -- Users' ids are numbers, so a nested group among the members cannot be taken for a user.
  scim_id uuid not null unique default gen_random_uuid(),
  display_name text not null,
  external_id text,
  -- What its members get. It is null until an administrator maps the group.
  access jsonb,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (customer_id, id),
  foreign key (customer_id, connection_id) references connections (customer_id, id) on delete cascade
);
create unique index on scim_groups (connection_id, lower(display_name));
call wall('scim_groups', 'Customer');
call hide_from_limited('scim_groups');

create table scim_members (
  customer_id integer not null,
  group_id integer not null,
  user_id integer not null,
  primary key (group_id, user_id),
  foreign key (customer_id, group_id) references scim_groups (customer_id, id) on delete cascade,
  foreign key (customer_id, user_id) references scim_users (customer_id, user_id) on delete cascade
);
create index on scim_members (customer_id, user_id);
call wall('scim_members', 'Customer');
call hide_from_limited('scim_members');

-- Once a user is let back in, by anyone, a later suspension or removal is not the directory's to undo.
create function forget_suspension() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  update scim_users set departure = null, is_deleted = false
  where user_id = new.id and departure is distinct from 'Removed';
  return null;
end $$;
create trigger forget_suspension after update of status on users for each row
  when (old.status = 'Suspended' and new.status <> 'Suspended') execute function forget_suspension();

create function forget_removal() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  update scim_users set departure = null, is_deleted = false
  where user_id = new.user_id and customer_id = new.customer_id and departure = 'Removed';
  return null;
end $$;
create trigger forget_removal after insert on user_customers for each row execute function forget_removal();
