alter table profile_counts alter customer_id drop not null, add is_folded boolean not null default false,
  set (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
create index on profile_counts (stored) where customer_id is null or not is_folded;
alter table flag_counts alter customer_id drop not null, add is_folded boolean not null default false;
create index on flag_counts (flag) where customer_id is null or not is_folded;
alter table completions alter customer_id drop not null,
  set (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);
drop index completions_service_id_half_hour_idx, completions_customer_id_half_hour_idx;
create index on completions (customer_id, service_id, half_hour) include (count, hits, seconds);
create index on completions (service_id, half_hour) include (customer_id, count, hits, seconds)
  where customer_id is null or not is_folded;

-- What needs attention.
create index on profiles (entered_by, entered_at) where status = 'Draft';
create index on profiles (expected_on) where service_alerts;
create index on profiles (completed_key, id) include (customer_id)
  where status = 'Completed' and flagged and not adverse and eligibility_id is null;
create index on order_fees (profile_id) where status = 'Pending';
create index on customers (name_key, id);
