create table regions (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  name text not null,
  unique (customer_id, id),
  unique (customer_id, name)
);
call wall('regions', 'Customer');

create table areas (
  id integer generated always as identity primary key,
  customer_id integer not null,
  region_id integer not null,
  name text not null,
  unique (customer_id, id),
  unique (customer_id, region_id, name),
  foreign key (customer_id, region_id) references regions (customer_id, id) on delete cascade
);
call wall('areas', 'Customer');

alter table customer_settings
  add region_id integer,
  add area_id integer,
  -- Only ever grows, so that a deleted contact's address never leads to someone else.
  add last_contact_number integer not null default 0,
  add foreign key (customer_id, region_id) references regions (customer_id, id)
    on delete set null (region_id),
  add foreign key (customer_id, area_id) references areas (customer_id, id)
    on delete set null (area_id);

alter table customers add phone_extension text;
alter table contacts add phone_extension text;

-- A deleted folder or label is no longer offered, but stays on the profiles that have it.
alter table folders add is_deleted boolean not null default false;
alter table custom_profile_statuses add is_deleted boolean not null default false;
