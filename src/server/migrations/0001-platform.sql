create extension if not exists pg_trgm;
create extension if not exists btree_gin;

-- Requests run as this role, which the policies below confine. Roles are shared by a whole
-- cluster, so each database has its own.
create function app_role() returns text language sql stable
  return 'portal_' || left(current_database(), 56);

do $$
begin
  begin
    execute format('create role %I nologin', app_role());
  exception when duplicate_object or unique_violation then null;
  end;
  execute format('grant %I to current_user', app_role());
  execute format('grant usage on schema public, pgboss to %I', app_role());
  execute format('grant insert, select (id) on pgboss.job to %I', app_role());
  execute format('grant select on pgboss.queue to %I', app_role());
end $$;

-- The condition that confines a row to the transaction's customers. `app.scope` has one bit for
-- each customer id, and its last bit stands for all higher ids and for null.
create function in_scope(customer_column text) returns text language sql immutable
  return format(
    $f$get_bit((select current_setting('app.scope')::varbit),
       least(%I, (select length(current_setting('app.scope')) - 1))) <> 0$f$,
    customer_column);

-- Puts a table behind the tenant wall. `readers` names the widest audience: 'Firm', 'Customer' or
-- 'Applicant' (who sees only rows of their own profile), or 'ByRow' where the table has an
-- `audience` column that holds one of those three.
create procedure wall(
  target regclass,
  readers text,
  privileges text default 'select, insert, update, delete',
  customer_column text default 'customer_id',
  profile_column text default 'profile_id'
) language plpgsql as $$
declare
  caller constant text := $c$(select current_setting('app.audience'))$c$;
  own_profile constant text := case when profile_column is null then 'true' else
    format($c$(%s <> 'Applicant' or %I = (select current_setting('app.profile')::integer))$c$,
      caller, profile_column) end;
  may_reach constant text := case readers
    when 'Firm' then caller || $c$ = 'Firm'$c$
    when 'Customer' then caller || $c$ <> 'Applicant'$c$
    when 'Applicant' then own_profile
    when 'ByRow' then own_profile end;
  may_read constant text := case readers
    when 'ByRow' then format(
      $c$%s and (%2$s = 'Firm' or audience = 'Applicant' or audience = %2$s)$c$, may_reach, caller)
    else may_reach end;
begin
  execute format('alter table %s enable row level security', target);
  -- With no check of its own, a policy lets a caller write only rows that they could read.
  execute format('create policy wall on %s to %I using (%s and %s)',
    target, app_role(), in_scope(customer_column), may_read);
  execute format('grant %s on %s to %I', privileges, target, app_role());
end $$;

-- Leaves a table outside the wall, and records why. With null privileges, requests cannot touch it.
create procedure unwalled(
  target regclass,
  reason text,
  privileges text default 'select, insert, update, delete'
) language plpgsql as $$
begin
  execute format('comment on table %s is %L', target, 'Unwalled: ' || reason);
  if privileges is not null then
    execute format('grant %s on %s to %I', privileges, target, app_role());
  end if;
end $$;

create table installation_keys (
  name text primary key,
  wrapped_key bytea not null
);
call unwalled('installation_keys', 'read once at start, by the owner', null);

create table idempotency_keys (
  caller text not null,
  key text not null,
  request_hash bytea not null,
  sealed_answer bytea,
  created_at timestamptz not null,
  primary key (caller, key)
);
create index on idempotency_keys (created_at);
call unwalled('idempotency_keys', 'keyed by caller, and sealed');

create table rate_limits (
  bucket bytea primary key,
  used integer not null,
  resets_at timestamptz not null
);
call unwalled('rate_limits', 'holds counts under keyed hashes');

create table outbox (
  id integer generated always as identity primary key,
  sealed_message bytea not null,
  created_at timestamptz not null
);
call unwalled('outbox', 'sealed, and deleted once sent');

create table demo_mailbox (
  id integer generated always as identity primary key,
  sealed_message bytea not null,
  sent_at timestamptz not null
);
call unwalled('demo_mailbox', 'sample mail; empty outside the demo');

-- No foreign keys: the trail outlives the records that it describes.
create table audit_events (
  id bigint generated always as identity primary key,
  occurred_at timestamptz not null,
  action text not null,
  actor_id integer,
  customer_id integer,
  profile_id integer,
  audience text not null check (audience in ('Firm', 'Customer', 'Applicant')),
  ip_address text,
  details jsonb not null
);
create index on audit_events (profile_id, id) where profile_id is not null;
create index on audit_events (customer_id, id);
call wall('audit_events', 'ByRow', 'select, insert');

do $$
begin
  execute format(
    'create policy firm_events on audit_events for insert to %I with check (customer_id is null)',
    app_role());
end $$;

create function refuse_change() returns trigger language plpgsql as $$
begin
  raise exception '% is append-only', tg_table_name using errcode = 'insufficient_privilege';
end $$;

create trigger append_only before update or delete or truncate on audit_events
  for each statement execute function refuse_change();
