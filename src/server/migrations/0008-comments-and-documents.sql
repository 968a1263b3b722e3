-- Which optional fields of a profile a customer's users must fill in, and which they never see.
alter table customer_settings
  add column required_fields text[] not null default '{}',
  add column hidden_fields text[] not null default '{}';

create table profile_comments (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  author_id integer not null references users,
  sealed_note bytea not null,
  created_at timestamptz not null,
  edited_at timestamptz,
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
create index on profile_comments (profile_id);
call wall('profile_comments', 'Customer');

-- The file lies in storage under storage_key. Its name and description are sealed like its bytes.
create table documents (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  order_id integer,
  audience text not null check (audience in ('Firm', 'Customer', 'Applicant')),
  storage_key text not null unique,
  sealed_label bytea not null,
  content_type text not null,
  size integer not null,
  uploaded_by integer references users,
  uploaded_at timestamptz not null,
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade,
  foreign key (customer_id, order_id) references orders (customer_id, id) on delete cascade
);
create index on documents (profile_id);
create index on documents (order_id) where order_id is not null;
call wall('documents', 'ByRow');

-- Files in storage that no document owns, for a job to remove. An upload is listed here, with
-- keep_until, from before its file is written until its document exists.
create table loose_files (
  storage_key text primary key,
  keep_until timestamptz
);
call unwalled('loose_files', 'holds only random keys');

-- A trigger, because documents also go with their order or profile. It runs as the owner, so that
-- the profile's flags do not depend on which documents the caller may see.
create function follow_document() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
declare
  profile constant integer := coalesce(new.profile_id, old.profile_id);
begin
  if tg_op = 'DELETE' then
    insert into loose_files (storage_key) values (old.storage_key);
  end if;
  update profiles set (has_profile_documents, has_order_documents) = (
    select count(*) > count(order_id), count(order_id) > 0
    from documents where profile_id = profile and audience <> 'Firm')
  where id = profile;
  return null;
end $$;

create trigger follow after insert or delete on documents for each row
  execute function follow_document();
