alter table positions add unique (customer_id, id);

create table standing_links (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  -- A retired position is deleted when another takes its name. Its links then keep the name alone.
  position_id integer,
  position_name text not null,
  site_id integer,
  accounting_code text,
  recruiter_id integer not null references users,
  status text not null check (status in ('Active', 'Paused', 'Ended')),
  token_hash bytea not null unique,
  -- Under the installation's key, so that the link can be copied again.
  sealed_token bytea not null,
  cap_cents integer not null check (cap_cents > 0),
  needs_approval boolean not null,
  -- Null unless the recruiter certified, so that screenings start once consent is complete.
  certified_text text,
  certified_from text,
  created_at timestamptz not null,
  unique (customer_id, id),
  foreign key (customer_id, position_id) references positions (customer_id, id)
    on delete set null (position_id),
  foreign key (customer_id, site_id) references sites (customer_id, id)
);
call wall('standing_links', 'Customer', 'select, insert, update');
call limit_rows('standing_links', 'id', $c$
  site_id = any ((select current_setting('app.sites'))::integer[])
  or recruiter_id = (select current_setting('app.recruiter')::integer)$c$);

-- A row is written only once the applicant has confirmed their address.
create table standing_link_requests (
  id integer generated always as identity primary key,
  customer_id integer not null,
  link_id integer not null,
  status text not null check (status in ('Waiting', 'Approved', 'Declined', 'Closed')),
  -- A keyed hash of the position and the mailbox, for as long as a repeat starts nothing.
  repeat_key bytea unique,
  -- Under the installation's key. An approval moves it to the profile.
  sealed_applicant bytea,
  requested_at timestamptz not null,
  is_announced boolean not null default false,
  answered_at timestamptz,
  -- Null where the link answered by itself.
  answered_by integer references users,
  profile_id integer unique,
  promised_cents integer not null default 0,
  foreign key (customer_id, link_id) references standing_links (customer_id, id),
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade,
  check ((status = 'Approved') = (profile_id is not null)),
  check ((status = 'Approved') = (sealed_applicant is null))
);
create index on standing_link_requests (link_id);
create index on standing_link_requests (customer_id, id) where status = 'Waiting';
call wall('standing_link_requests', 'Customer');
call limit_rows('standing_link_requests', 'link_id',
  'exists (select from standing_links where standing_links.id = link_id)');
