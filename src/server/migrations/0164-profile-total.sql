-- One customer's burst fills the rollup with its changes. The planner would then scan that for any
-- customer, or plan the whole list again for each call. This always goes by the index.
create function profile_total(customer_ids integer[], is_stored boolean)
returns bigint language plpgsql stable
set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
begin
  return (select coalesce(sum(count), 0) from profile_counts
    where customer_id = any(customer_ids) and stored = is_stored);
end $$;
