-- A candidate of Checkr's API exists before any profile, and can have several.
create table checkr_candidates (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  sealed_details bytea not null,
  -- Keyed hashes, for the list's filters.
  email_hash bytea not null,
  name_hash bytea,
  custom_id_hash bytea,
  created_at timestamptz not null,
  touched_at timestamptz not null,
  unique (customer_id, id)
);
create index on checkr_candidates (email_hash);
create index on checkr_candidates (name_hash);
create index on checkr_candidates (custom_id_hash);
call wall('checkr_candidates', 'Customer');
call hide_from_limited('checkr_candidates');

-- A profile that Checkr's API shows as an invitation, a report or both.
create table checkr_cases (
  profile_id integer primary key,
  customer_id integer not null,
  candidate_id integer not null,
  package text not null,
  is_invitation boolean not null,
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade,
  foreign key (customer_id, candidate_id) references checkr_candidates (customer_id, id)
);
create index on checkr_cases (candidate_id);
create index on checkr_cases (customer_id, profile_id);
call wall('checkr_cases', 'Customer');

-- A candidate goes with the last of their profiles.
create function forget_checkr_case() returns trigger language plpgsql as $$
declare
  candidate integer;
begin
  delete from checkr_cases where profile_id = new.id returning candidate_id into candidate;
  delete from checkr_candidates
  where id = candidate and not exists (select from checkr_cases where candidate_id = candidate);
  return null;
end $$;
create trigger forget_checkr_case after update of disposed_at on profiles for each row
  when (new.disposed_at is not null) execute function forget_checkr_case();
