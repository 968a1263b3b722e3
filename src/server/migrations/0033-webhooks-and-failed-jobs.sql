create table webhooks (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  name text not null,
  url text not null,
  -- Null while it is on.
  off_because text check (off_because in ('Paused', 'Gone', 'Failing')),
  sealed_secrets bytea not null,
  -- Until then, the secret before the present one signs too.
  old_secret_until timestamptz,
  -- Nothing is sent before then: a post is under way, or the receiver asked for a pause.
  busy_until timestamptz,
  delivered_at timestamptz,
  failing_since timestamptz,
  warned_at timestamptz,
  unique (customer_id, id)
);
call wall('webhooks', 'Customer');

create table webhook_subscriptions (
  customer_id integer not null,
  webhook_id integer not null,
  type text not null,
  since timestamptz not null,
  primary key (webhook_id, type),
  foreign key (customer_id, webhook_id) references webhooks (customer_id, id) on delete cascade
);
call wall('webhook_subscriptions', 'Customer');

create table webhook_deliveries (
  id integer generated always as identity primary key,
  customer_id integer not null,
  webhook_id integer not null,
  -- Both null for a test. No foreign key: a draft can be deleted while its message waits.
  profile_id integer,
  audit_event_id bigint,
  type text not null,
  message_id uuid not null default gen_random_uuid(),
  -- Text, so that every attempt sends the same bytes.
  body text not null,
  state text not null check (state in ('Pending', 'Delivered', 'Failed', 'Skipped')),
  attempts jsonb not null default '[]',
  -- Since it was made or last replayed.
  failures smallint not null default 0,
  next_attempt_at timestamptz,
  created_at timestamptz not null,
  unique (webhook_id, audit_event_id, type),
  foreign key (customer_id, webhook_id) references webhooks (customer_id, id) on delete cascade,
  check ((state = 'Pending') = (next_attempt_at is not null))
);
create index on webhook_deliveries (webhook_id, id) include (state);
create index waiting_deliveries on webhook_deliveries (webhook_id, next_attempt_at, id)
  where next_attempt_at is not null;
create index on webhook_deliveries (profile_id);
create index on webhook_deliveries (created_at);
call wall('webhook_deliveries', 'Customer');

-- For functions that run as the owner, and so behind no policy.
create function require_firm() returns void language plpgsql stable as $$
begin
  if current_setting('app.audience') <> 'Firm' then
    raise exception 'Only the firm may do this' using errcode = 'insufficient_privilege';
  end if;
end $$;

-- pg-boss archives a failed job after twelve hours, and deletes it a week later.
create table failed_jobs (
  id uuid primary key,
  queue text not null,
  data jsonb,
  error text,
  attempts integer not null,
  created_at timestamptz not null,
  failed_at timestamptz not null
);
create index on failed_jobs (failed_at);
call unwalled('failed_jobs', 'reached only through functions that require the firm', null);

create function job_error(output jsonb) returns text language sql immutable
  return left(coalesce(output ->> 'message', output #>> '{value,message}'), 500);

create function keep_failed_job() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  insert into failed_jobs values (
    new.id, new.name, new.data,
    coalesce(job_error(new.output), case when new.started_on is null then 'No worker took it' end),
    case when new.started_on is null then 0 else new.retry_count + 1 end, new.created_on, now())
  on conflict do nothing;
  return null;
end $$;

-- pg-boss fails a job by deleting and inserting it, and archives one that has waited for two weeks.
create trigger keep_failed after insert on pgboss.job for each row
  when (new.state = 'failed' and not starts_with(new.name, '__pgboss'))
  execute function keep_failed_job();
create trigger keep_expired after insert on pgboss.archive for each row
  when (new.state < 'active' and not starts_with(new.name, '__pgboss'))
  execute function keep_failed_job();

create function job_queues() returns table (
  name text, waiting bigint, running bigint, retrying bigint, failed bigint, waited_seconds integer
) language sql stable security definer set search_path = public, pg_temp as $$
  select require_firm();
  select name, count(*) filter (where state = 'created'), count(*) filter (where state = 'active'),
    count(*) filter (where state = 'retry'), count(*) filter (where state = 'failed'),
    extract(epoch from now() - min(start_after) filter (
      where state in ('created', 'retry') and start_after <= now()))::integer
  from (
    select name, state::text, start_after from pgboss.job where state <= 'active'
    union all select queue, 'failed', null from failed_jobs
    union all select name, null, null from pgboss.queue) as jobs
  where not starts_with(name, '__pgboss')
  group by name
$$;

create function troubled_jobs() returns table (
  id uuid, queue text, data jsonb, error text, attempts integer, created_at timestamptz,
  failed_at timestamptz, retries_at timestamptz
) language sql stable security definer set search_path = public, pg_temp as $$
  select require_firm();
  select id, queue, data, error, attempts, created_at, failed_at, null::timestamptz from failed_jobs
  union all
  select id, name, data, job_error(output), retry_count + 1, created_on,
    coalesce(started_on, created_on), start_after
  from pgboss.job where state = 'retry' and not starts_with(name, '__pgboss')
$$;

-- A failed job starts afresh, and a retrying one runs now. A scheduled queue takes one waiting job,
-- so its failures become one run. Gives the queue of each job. A null argument matches any.
create function retry_jobs(job_id uuid, queue_name text) returns setof text language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  perform require_firm();
  return query
    with taken as (
      delete from failed_jobs
      where id = coalesce(job_id, id) and queue = coalesce(queue_name, queue) returning *),
    cleared as (
      delete from pgboss.job where (name, id) in (select queue, id from taken) and state = 'failed'),
    added as (
      insert into pgboss.job (name, data, retry_limit, retry_delay, retry_backoff, expire_in, policy)
      select name, data, coalesce(retry_limit, 2), coalesce(retry_delay, 0),
        coalesce(retry_backoff, false), coalesce(expire_seconds, 900) * interval '1 second', policy
      from taken join pgboss.queue on name = taken.queue
      on conflict do nothing),
    hurried as (
      update pgboss.job set start_after = now()
      where state = 'retry' and id = coalesce(job_id, id) and name = coalesce(queue_name, name)
        and not starts_with(name, '__pgboss')
      returning name)
    select queue from taken union all select name from hurried;
end $$;

create function forget_failed_jobs() returns void language sql
security definer set search_path = public, pg_temp as $$
  select require_firm();
  delete from failed_jobs where failed_at < now() - interval '30 days'
$$;

do $$
declare
  functions constant text :=
    'job_queues, troubled_jobs, retry_jobs, forget_failed_jobs';
begin
  execute format('revoke all on function %s from public', functions);
  execute format('grant execute on function %s to %I', functions, app_role());
end $$;
