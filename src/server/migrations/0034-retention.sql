create table retention_settings (
  id boolean primary key default true check (id),
  years smallint not null default 7 check (years >= 5),
  -- Nothing is disposed of before then, so that a period shortened by mistake can be put right.
  paused_until timestamptz
);
insert into retention_settings default values;
call unwalled('retention_settings', 'one row for the whole firm', 'select, update');

-- is_held says that legal_holds has an open row, to requests that cannot read that table.
alter table profiles add is_held boolean not null default false, add disposed_at timestamptz;
alter table historical_records add is_held boolean not null default false, add unique (customer_id, id);
-- By entry, which never changes, and is never later than the last change.
create index kept_profiles on profiles (entered_at) where disposed_at is null;

-- The reasons are sealed under the key of what is held.
create table legal_holds (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer,
  record_id integer,
  sealed_reason bytea not null,
  placed_by integer not null references users,
  placed_at timestamptz not null,
  sealed_lift_reason bytea,
  lifted_by integer references users,
  lifted_at timestamptz,
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade,
  foreign key (customer_id, record_id) references historical_records (customer_id, id)
    on delete cascade,
  check ((profile_id is null) <> (record_id is null))
);
create index on legal_holds (profile_id);
create index on legal_holds (record_id);
call wall('legal_holds', 'Firm', 'select, insert, update (sealed_lift_reason, lifted_by, lifted_at)');

create table disposals (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  kind text not null check (kind in ('Profile', 'Historical')),
  subject_id integer not null,
  kept_from timestamptz not null,
  years smallint not null,
  files integer not null,
  disposed_at timestamptz not null
);
call wall('disposals', 'Firm', 'select, insert');

-- The trail's one exception: the address from which a disposed profile's applicant acted is erased.
create function refuse_change_of_event() returns trigger language plpgsql as $$
begin
  if new.ip_address is null and old.actor_id is null
    and to_jsonb(new) - 'ip_address' = to_jsonb(old) - 'ip_address'
    and exists (select from profiles where id = old.profile_id and disposed_at is not null)
  then return new;
  end if;
  raise exception '% is append-only', tg_table_name using errcode = 'insufficient_privilege';
end $$;

create or replace trigger append_only before delete or truncate on audit_events
  for each statement execute function refuse_change();
create trigger unchanging before update on audit_events
  for each row execute function refuse_change_of_event();

-- As the owner, because requests may not change or delete evidence. What stays is what invoices and
-- totals are made of: services, prices, dates, statuses and outcomes.
create function erase_profiles(ids integer[], instant timestamptz) returns void language plpgsql
security definer set search_path = public, pg_temp as $$
declare
  order_ids constant integer[] := array(select id from orders where profile_id = any(ids));
  target record;
begin
  perform require_firm();
  if exists (select from profiles
    where id = any(ids) and (is_held or touched_at + interval '5 years' > instant))
  then raise exception 'A profile that is held, or changed within five years, must be kept';
  end if;

  for target in select unnest(array[
    'profile_keys', 'profile_identifiers', 'profile_aliases', 'profile_addresses',
    'profile_comments', 'documents', 'report_versions', 'report_emails', 'applicant_links',
    'applicant_messages', 'applicant_statements', 'consents', 'assessments', 'file_requests',
    'notifications', 'legal_holds']) as name
  loop
    execute format('delete from %I where profile_id = any($1)', target.name) using ids;
  end loop;
  delete from order_notes where order_id = any(order_ids);
  delete from profile_search_entries
  where (customer_id, profile_id) in (select customer_id, id from profiles where id = any(ids));

  -- Read from the catalogue, so that no table can be forgotten. A null stays one, since it has meaning.
  for target in
    select attrelid::regclass as name, bool_or(attname = 'order_id' and attnotnull) as is_by_order,
      string_agg(format('%1$I = substr(%1$I, 1, 0)', attname), ', ')
        filter (where attname like 'sealed\_%') as changes
    from pg_attribute join pg_class on pg_class.oid = attrelid
    where relnamespace = 'public'::regnamespace and relkind = 'r' and not attisdropped
    group by attrelid
    having bool_or(attname like 'sealed\_%') and bool_or(attname in ('profile_id', 'order_id'))
  loop
    execute format('update %s set %s where %I = any($1)', target.name, target.changes,
      case when target.is_by_order then 'order_id' else 'profile_id' end)
    using case when target.is_by_order then order_ids else ids end;
  end loop;

  update monitors set status = 'Stopped', stopped_at = instant, stopped_by = 'Portal'
  where profile_id = any(ids) and status = 'Asked';
  update orders set specimen_number = null where id = any(order_ids) and specimen_number is not null;
  -- A researcher typed these labels, and can have named the person or their case.
  update charges set description = 'Additional fee' || substr(description, length(label) + 1)
  from order_fees
  where order_fees.profile_id = any(ids) and raised_by is not null
    and charges.order_id = order_fees.order_id and kind = 'Fee' and source = order_fees.id::text;
  update order_fees set label = 'Additional fee' where profile_id = any(ids) and raised_by is not null;

  update profiles set disposed_at = instant, stored = true, version = version + 1,
    name = 'Disposed profile', name_key = 'disposed profile', first_name = null, middle_name = null,
    last_name = null, suffix = null, business_name = null, dbas = default, gender = default,
    email_address = null, phone_number = null, ssn_last_four = default, ssn_hash = null,
    held_identifiers = default, issuing_country = null, cage_code = null, job_position = null,
    job_state = null, job_county = null, job_city = null, salary_cents = null, folder_id = null,
    eligibility_id = null, highlighted = false, flagged = false, service_alerts = false,
    adverse = false, disputed = false, locked_by = null, locked_until = null
  where id = any(ids);
  update audit_events set ip_address = null
  where profile_id = any(ids) and actor_id is null and ip_address is not null;
end $$;

revoke all on function erase_profiles from public;
do $$ begin execute format('grant execute on function erase_profiles to %I', app_role()); end $$;
