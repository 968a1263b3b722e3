-- An outside researcher's person is a user, so that sign-in and the audit trail work as for anyone.
-- They belong to a supplier, to no customer, and hold no permission.
alter table users
  add vendor_id integer references vendors,
  drop constraint users_role_check,
  add constraint users_role_check
    check (role in ('CustomerAdmin', 'CustomerUser', 'BusinessOwner', 'OutsideResearcher')),
  add constraint researcher_has_supplier
    check ((role = 'OutsideResearcher') = (vendor_id is not null)),
  add constraint researcher_has_no_permission check (vendor_id is null or permissions = '{}');

-- All that the researcher is told of the order. The subject itself holds far more, and stays out of reach.
alter table vendor_orders add sealed_slip bytea;

-- Their requests run as this role. It inherits nothing, so a new table is closed to it.
create function researcher_role() returns text language sql stable parallel safe
  return 'researcher_' || left(current_database(), 52);

create view researcher_orders with (security_barrier) as
select attempt.id, attempt.order_id, orders.profile_id, orders.order_number, attempt.started_at,
  coalesce(attempt.due_on, orders.expected_on) as due_on, attempt.sealed_slip, profile_keys.wrapped_key
from vendor_orders as attempt
join vendors on vendors.id = attempt.vendor_id
join orders on orders.id = attempt.order_id
join profile_keys on profile_keys.profile_id = orders.profile_id
where attempt.vendor_id = (select current_setting('app.vendor')::integer) and vendors.is_active
  and attempt.ending is null and attempt.sealed_slip is not null and orders.status in (1, 2);

do $$
declare
  target regprocedure;
begin
  begin
    execute format('create role %I nologin', researcher_role());
  exception when duplicate_object or unique_violation then null;
  end;
  execute format('grant %I to current_user', researcher_role());
  execute format('grant usage on schema public to %I', researcher_role());
  execute format('grant select on researcher_orders to %I', researcher_role());

  -- A function that runs as the owner would read past the view, so only the other roles may call one.
  for target in
    select oid from pg_proc
    where pronamespace = 'public'::regnamespace and prosecdef
      and has_function_privilege('public', oid, 'execute')
  loop
    execute format('revoke execute on routine %s from public', target);
    execute format('grant execute on routine %s to %I', target, app_role());
  end loop;
  alter default privileges revoke execute on routines from public;
  execute format('alter default privileges in schema public grant execute on routines to %I', app_role());
end $$;
