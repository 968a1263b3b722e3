create index on audit_events (occurred_at, id);
create index on audit_events (customer_id, occurred_at, id);
