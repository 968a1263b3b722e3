-- A read-only report from an earlier system.
create table historical_records (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  -- Keyed hashes: of what identifies the record in the index, and of all that the index says of it.
  source_key bytea not null,
  fingerprint bytea not null,
  reference text,
  first_name text,
  middle_name text,
  last_name text not null,
  first_key text collate "C" not null,
  middle_key text collate "C" not null,
  last_key text collate "C" not null,
  ssn_last_four text collate "C" not null,
  ssn_hash bytea,
  has_birth_date boolean not null,
  completed_on date,
  disputed boolean not null,
  -- The record's own key, under the installation's system key.
  wrapped_key bytea not null,
  sealed_identifiers bytea not null,
  -- The report file that the index names. The rest is null until the file has been uploaded.
  file_name text,
  storage_key text,
  content_type text,
  file_hash bytea,
  imported_at timestamptz not null,
  unique (customer_id, source_key)
);
create index on historical_records (first_key, id);
create index on historical_records (last_key, id);
create index on historical_records (ssn_hash) where ssn_hash is not null;
call wall('historical_records', 'Customer');
