-- A customer's file is its rows in the order of their ids. An approval rests on those before it.
create table credentialing_entries (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  kind text not null check (kind in ('Check', 'Document', 'Review', 'Approval', 'Withdrawal')),
  recorded_at timestamptz not null,
  -- The name as it then was, because a user can be renamed.
  recorded_by text,
  purpose text,
  -- Under the installation's key. Null for an approval from before files were kept.
  sealed_content bytea,
  storage_key text unique,
  check ((kind = 'Approval') = (purpose is not null)),
  check ((kind = 'Document') = (storage_key is not null))
);
create index on credentialing_entries (customer_id, id);
call wall('credentialing_entries', 'Firm', 'select, insert');

insert into credentialing_entries (customer_id, kind, recorded_at, purpose)
select id, 'Approval', approved_at, permissible_purpose from customers
where approved_at is not null and permissible_purpose is not null order by id;
