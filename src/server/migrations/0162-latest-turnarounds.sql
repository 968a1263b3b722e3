-- A promise goes by one route's latest orders, and would otherwise read a year of its service's.
drop index turnarounds_service_id_jurisdiction_completed_on_idx;
create index turnarounds_by_route
  on turnarounds (service_id, jurisdiction, coalesce(vendor_id, 0), completed_on desc);

-- Without a sort, only a walk down that index is left, whatever the planner believes of the table's size.
create function latest_turnarounds(service integer, place text, vendor integer, since date, most integer)
returns integer[] language plpgsql stable
set enable_sort = off set plan_cache_mode = force_generic_plan as $$
begin
  return array(
    select business_days from turnarounds
    where service_id = service and jurisdiction = place
      and coalesce(vendor_id, 0) = coalesce(vendor, 0) and completed_on > since
    order by completed_on desc limit most);
end $$;

-- In SQL, this was planned again for each result.
create or replace procedure count_completion(
  customer integer, service integer, began timestamptz, ended timestamptz, is_hit boolean, step integer)
language plpgsql as $$
begin
  if began is null or ended is null then return; end if;
  insert into public.completions (customer_id, service_id, half_hour, count, hits, seconds)
  values (customer, service, date_bin('30 minutes', ended, '2000-01-01 00:00:00+00'), step,
    step * is_hit::integer, step * round(extract(epoch from ended - began)));
end $$;
