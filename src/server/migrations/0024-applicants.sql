alter table applicant_links
  add is_for_guardian boolean not null default false,
  add code_hash bytea,
  add code_expires_at timestamptz,
  -- Given for the right code. Results open only with it.
  add session_hash bytea,
  add session_expires_at timestamptz;

create function revoke_applicant_links() returns trigger language plpgsql as $$
begin
  delete from applicant_links where profile_id = new.id;
  return null;
end $$;

-- A first phone number revokes nothing: no link can have gone to it.
create trigger revoke_applicant_links after update of email_address, phone_number on profiles
  for each row
  when (old.email_address is distinct from new.email_address
    or (old.phone_number is not null and old.phone_number is distinct from new.phone_number))
  execute function revoke_applicant_links();

-- As the owner, because lower() is not leakproof and would lose its index behind the wall.
create index profiles_by_email on profiles (lower(email_address))
  where transmitted_at is not null or smn_status is not null;
create function profiles_of_applicant(address text) returns setof integer language sql stable
security definer set search_path = public, pg_temp as $$
  select id from profiles
  where lower(email_address) = lower(address) and not is_business
    and (transmitted_at is not null or smn_status is not null)
    and current_setting('app.audience') = 'Firm'
  order by id desc limit 5
$$;

create table invitations (
  customer_id integer not null,
  profile_id integer primary key,
  sent_by integer not null references users,
  sent_at timestamptz not null,
  expires_at timestamptz not null,
  remind_at timestamptz,
  language text not null,
  by_text boolean not null,
  -- Null unless the sender certified, so that the screening starts once consent is complete.
  certified_text text,
  certified_from text,
  -- The form so far. It reaches the profile only when consent is complete, and is then erased.
  sealed_answers bytea,
  sealed_guardian bytea,
  wants_copy boolean not null default false,
  held_because text,
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
call wall('invitations', 'Applicant', 'select, insert, update');

create table applicant_messages (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  kind text not null,
  channel text not null check (channel in ('Email', 'Text')),
  sealed_recipient bytea not null,
  state text not null check (state in ('Queued', 'Accepted', 'Refused', 'Stopped')),
  created_at timestamptz not null,
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
create index on applicant_messages (profile_id);
call wall('applicant_messages', 'Applicant', 'select, insert, update (state)');

-- The exact words, the typed name and the address that it came from are in the sealed record.
create table consents (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  signer text not null check (signer in ('Applicant', 'Guardian')),
  signed_at timestamptz not null,
  sealed_record bytea not null,
  is_filed boolean not null default false,
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
create index on consents (profile_id);
call wall('consents', 'Applicant', 'select, insert, update (is_filed)');

alter table documents add origin text check (origin in ('Consent', 'Applicant'));
alter table orders add forbids_contact boolean not null default false;

-- The firm's alone: a customer must not learn that someone asked.
create table file_requests (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  -- As they stood when it was asked, so that a later edit cannot turn it to someone else's file.
  ssn_hash bytea,
  sealed_claim bytea not null,
  requested_at timestamptz not null,
  is_verified boolean,
  sealed_note bytea,
  decided_by integer references users,
  decided_at timestamptz,
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
create index on file_requests (profile_id);
create unique index one_open_file_request on file_requests (profile_id) where decided_at is null;
call wall('file_requests', 'Firm', 'select, insert, update');
