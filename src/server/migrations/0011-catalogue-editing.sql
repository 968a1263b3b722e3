-- Counts edits, so that a form which was opened before someone else's edit cannot undo it.
alter table services add version integer not null default 1;

-- For asking whether a service has ever been ordered.
create index on ordered_services (service_id);
