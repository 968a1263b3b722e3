create table watchlist_editions (
  id integer generated always as identity primary key,
  list text not null,
  published_on date not null,
  hash text not null,
  entries integer not null,
  names integer not null,
  source text not null check (source in ('Publisher', 'Upload', 'Command', 'Sample')),
  loaded_at timestamptz not null,
  loaded_by integer references users
);
call unwalled('watchlist_editions', 'public lists, the same for every customer', 'select, insert');

create table watchlists (
  id text primary key,
  edition_id integer references watchlist_editions,
  -- The entries of that edition, as gzipped lines of JSON. Earlier editions keep none.
  content bytea,
  -- The last day on which that edition was known to be the newest.
  confirmed_on date,
  -- The schedule calls a publisher only once a person has.
  is_followed boolean not null default false,
  failed_at timestamptz,
  failure text
);
insert into watchlists (id) values ('ofac'), ('leie');
call unwalled('watchlists', 'public lists, the same for every customer', 'select, update');

-- The list against which the portal itself screens the service's orders.
alter table services add watchlist text references watchlists;

-- A new installation gets these with the standard catalogue instead.
insert into services (service_number, name, description, type, subject, result_kind, watchlist,
  feature, price_cents, turnaround_days, requires, fields)
select number, name, description, 'Simple', 'Any', 'Records', list, feature, cents, 0, '{}', '[]'
from (values
  ('OFAC', 'Sanctions check',
    'Every name, against the US Treasury''s Specially Designated Nationals.', 'ofac', null, 300),
  ('OIG', 'Health care exclusion check',
    'Every name, against those whom the HHS Inspector General has excluded.', 'leie', null, 300),
  ('MONITORING', 'List monitoring',
    'A month of checks against each new edition of the sanctions and exclusion lists.', null, 'Monitoring', 150)
) as added (number, name, description, list, feature, cents)
where exists (select from services)
on conflict do nothing;

-- Possible matches that wait for a person, and what that person decided.
create table list_reviews (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  -- An order of the list's service: the one that waits, or for monitoring the latest that is done.
  order_id integer not null,
  is_monitoring boolean not null,
  transmission_id integer not null,
  list text not null references watchlists,
  edition_id integer not null references watchlist_editions,
  sealed_matches bytea not null,
  raised_at timestamptz not null,
  decided_by integer references users,
  decided_at timestamptz,
  foreign key (customer_id, profile_id) references profiles (customer_id, id),
  foreign key (customer_id, order_id) references orders (customer_id, id),
  foreign key (customer_id, transmission_id) references transmissions (customer_id, id)
);
create index on list_reviews (profile_id);
create index on list_reviews (order_id);
create unique index open_list_reviews on list_reviews (order_id) where decided_at is null;
call wall('list_reviews', 'Firm');

create table monitors (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  status text not null check (status in ('Asked', 'Active', 'Stopped')),
  asked_by integer not null references users,
  asked_at timestamptz not null,
  consent text not null check (consent in ('Signed', 'Certified')),
  -- The exact words, with the name of who signed or certified them and their address.
  sealed_consent bytea,
  is_filed boolean not null default false,
  started_at timestamptz,
  stopped_at timestamptz,
  stopped_by text check (stopped_by in ('Customer', 'Applicant', 'Portal')),
  -- The subject has been screened against every edition up to this one.
  screened_through integer not null default 0,
  screened_at timestamptz,
  -- The first day of the last month that was charged.
  billed_month date,
  foreign key (customer_id, profile_id) references profiles (customer_id, id),
  check (status <> 'Active' or sealed_consent is not null)
);
create index on monitors (profile_id);
create unique index one_open_monitor on monitors (profile_id) where status <> 'Stopped';
call wall('monitors', 'Applicant');

alter table report_versions
  drop constraint report_versions_reason_check,
  add constraint report_versions_reason_check
    check (reason in ('Completed', 'Corrected', 'Monitoring'));
