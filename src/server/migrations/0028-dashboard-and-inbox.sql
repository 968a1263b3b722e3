-- Two more rollups that triggers only append to, like profile_counts. Both leave out stored profiles,
-- as the list that a figure opens does.
create table flag_counts (
  customer_id integer not null references customers,
  flag text collate "C" not null,
  count integer not null
);
create index on flag_counts (customer_id) include (flag, count);
call wall('flag_counts', 'Customer', 'select, insert, delete');

-- Half hours, so that they add up to days in any customer's time zone. Service 0 is the whole profile.
create table completions (
  customer_id integer not null references customers,
  service_id integer not null,
  half_hour timestamptz not null,
  count integer not null,
  hits integer not null,
  seconds bigint not null,
  is_folded boolean not null default false
);
create index on completions (service_id, half_hour);
create index on completions (customer_id, half_hour);
create index on completions (half_hour) where not is_folded;
call wall('completions', 'Customer', 'select, insert, delete');

-- With its body as text. A parsed body pins the row type, and then no column can be added to profiles.
create function counted_flags(profile profiles) returns text[] language sql immutable as $$
  select case when not profile.stored then array_remove(array[
    case when profile.flagged then 'Flagged' end,
    case when profile.service_alerts then 'ServiceAlerts' end,
    case when profile.adverse then 'Adverse' end,
    case when profile.disputed then 'Disputed' end,
    case when profile.dispute_matched then 'DisputeMatched' end], null) else '{}' end
$$;

create procedure count_completion(
  customer integer, service integer, began timestamptz, ended timestamptz, is_hit boolean, step integer
) language sql begin atomic
  insert into completions
  select customer, service, date_bin('30 minutes', ended, timestamptz '2000-01-01 00:00Z'), step,
    step * is_hit::integer, step * round(extract(epoch from ended - began))
  where ended is not null and began is not null;
end;

-- As the owner, because an applicant's dispute moves a flag too.
create function roll_up_profile() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  if tg_op <> 'INSERT' and not old.stored then
    insert into flag_counts select old.customer_id, unnest(counted_flags(old)), -1;
    call count_completion(old.customer_id, 0, old.transmitted_at, old.completed_at, old.flagged, -1);
  end if;
  if tg_op <> 'DELETE' and not new.stored then
    insert into flag_counts select new.customer_id, unnest(counted_flags(new)), 1;
    call count_completion(new.customer_id, 0, new.transmitted_at, new.completed_at, new.flagged, 1);
  end if;
  return null;
end $$;

create trigger roll_up_added after insert on profiles for each row
  when (new.completed_at is not null or counted_flags(new) <> '{}') execute function roll_up_profile();
create trigger roll_up_deleted after delete on profiles for each row execute function roll_up_profile();
create trigger roll_up_changed after update on profiles for each row
  when (counted_flags(old) <> counted_flags(new) or old.stored <> new.stored
    or old.completed_at is distinct from new.completed_at)
  execute function roll_up_profile();

create function roll_up_result() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
declare
  done record;
begin
  select service_id, transmitted_at, completed_at into done
  from orders join ordered_services on ordered_services.id = ordered_service_id
  where orders.id = new.order_id;
  if tg_op = 'UPDATE' then
    call count_completion(old.customer_id, done.service_id, done.transmitted_at, done.completed_at,
      old.outcome = 'Finding', -1);
  end if;
  call count_completion(new.customer_id, done.service_id, done.transmitted_at, done.completed_at,
    new.outcome = 'Finding', 1);
  return null;
end $$;

create trigger roll_up after insert or update of outcome on order_results for each row
  execute function roll_up_result();

-- Names are read from the profile each time, so a notification holds nothing personal.
create table notifications (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  user_id integer not null references users on delete cascade,
  order_id integer,
  kind text not null,
  -- Tells one occurrence from the next, so that a job which runs twice notifies once.
  -- After a space it may hold a fee's cents, or a dispute's outcome.
  occasion text not null,
  status smallint not null,
  due_on date,
  -- What its reader must still be permitted.
  needs text[] not null,
  is_read boolean not null default false,
  is_flagged boolean not null default false,
  is_pinned boolean not null default false,
  in_inbox boolean not null,
  awaits_summary boolean not null,
  created_at timestamptz not null,
  unique (user_id, profile_id, kind, occasion),
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
create index on notifications (user_id, id) where in_inbox;
create index on notifications (profile_id);
create index on notifications (user_id) where awaits_summary;
call wall('notifications', 'Customer');

create table notification_settings (
  user_id integer primary key references users on delete cascade,
  muted_kinds text[] not null,
  reminder_days smallint not null,
  email_mode text not null,
  unmailed_kinds text[] not null
);
call unwalled('notification_settings', 'belongs to a user, not to a customer');

create table news (
  id integer generated always as identity primary key,
  title text not null,
  body text not null,
  -- Empty for every customer.
  customer_ids integer[] not null,
  published_at timestamptz not null
);
call unwalled('news', 'the firm''s announcements; the news feature decides who sees which');
