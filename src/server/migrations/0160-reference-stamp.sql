-- Together these tokens stamp the state of the tables that every screening reads, so that a process
-- knows whether what it has read of them still holds.
create table reference_changes (token uuid primary key default gen_random_uuid());
call unwalled('reference_changes', 'random tokens', 'select');

-- Every commit adds a token that was never there before, so no stamp returns. Nobody waits here.
create function mark_reference_change() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  delete from reference_changes
  where token in (select token from reference_changes for update skip locked);
  insert into reference_changes default values;
  return null;
end $$;
revoke all on function mark_reference_change from public;

create procedure is_reference(variadic targets regclass[]) language plpgsql as $$
declare
  target regclass;
begin
  foreach target in array targets loop
    execute format('create trigger marks_change after insert or update or delete or truncate on %s
      execute function mark_reference_change()', target);
  end loop;
end $$;

call is_reference('accounting_codes', 'accounting_layers', 'brands', 'customer_services', 'customer_settings', 'customers', 'firm', 'official_texts', 'package_services', 'positions', 'review_settings', 'services', 'supplier_routes', 'vendors',
  'notification_settings', 'user_customers');

-- A sign-in changes nothing that is shared.
create trigger marks_change after insert or delete or truncate on users
  execute function mark_reference_change();
create trigger marks_update after update on users for each row
  when (to_jsonb(old) - 'last_signed_in_at' <> to_jsonb(new) - 'last_signed_in_at')
  execute function mark_reference_change();

-- PostgreSQL plans a function in SQL at every call, and one in PL/pgSQL once.
create or replace function listeners_of(profile_ids integer[])
returns table (profile_id integer, listeners text[]) language plpgsql stable
security definer set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
begin
  return query select one.id, array(
    select 'webhook ' || type from webhook_subscriptions where customer_id = one.customer_id
    union all
    select 'connector ' || kind
    from connection_profiles as followed join connections on connections.id = connection_id
    where followed.profile_id = one.id)
  from profiles as one where one.id = any(profile_ids);
end $$;
