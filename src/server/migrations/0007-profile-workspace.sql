create table folders (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  name text not null,
  name_key text collate "C" not null,
  unique (customer_id, id),
  unique (customer_id, name_key)
);
call wall('folders', 'Customer');

-- A customer's own labels for its decision on a profile: the eligibility.
create table custom_profile_statuses (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  name text not null,
  unique (customer_id, id),
  unique (customer_id, name)
);
call wall('custom_profile_statuses', 'Customer');

alter table profiles
  add folder_id integer,
  add eligibility_id integer,
  add highlighted boolean not null default false,
  add smn_status text collate "C",
  add service_alerts boolean not null default false,
  add adverse boolean not null default false,
  add disputed boolean not null default false,
  add dispute_matched boolean not null default false,
  add has_profile_documents boolean not null default false,
  add has_order_documents boolean not null default false,
  -- The edit lock is a lease: it means nothing once locked_until has passed.
  add locked_by integer references users,
  add locked_until timestamptz,
  -- The status that unarchiving returns to.
  add archived_from text collate "C",
  add import_batch_id integer,
  add foreign key (customer_id, folder_id) references folders (customer_id, id),
  add foreign key (customer_id, eligibility_id) references custom_profile_statuses (customer_id, id),
  add check ((locked_by is null) = (locked_until is null)),
  add check ((status = 'Archived') = (archived_from is not null));

create index on profiles (folder_id) where folder_id is not null;
create index on profiles (eligibility_id) where eligibility_id is not null;
create index on profiles (import_batch_id) where import_batch_id is not null;
