-- One batch import. Its profiles point to it by import_batch_id.
create table import_batches (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  -- The customer's own name for the batch, such as a requisition number. Batches may share one.
  outside_reference text,
  -- A keyed hash of what was imported, by which a repeat of the request is known.
  fingerprint bytea,
  created_by integer references users,
  created_at timestamptz not null,
  unique (customer_id, id)
);
create index on import_batches (outside_reference) where outside_reference is not null;
create index on import_batches (customer_id, created_at);
call wall('import_batches', 'Customer', 'select, insert');

alter table profiles add foreign key (customer_id, import_batch_id)
  references import_batches (customer_id, id);
