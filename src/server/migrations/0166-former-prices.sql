-- A package's revenue is shared by the list prices of its day, so that past margins stand.
create table former_prices (
  id integer generated always as identity primary key,
  service_id integer not null references services on delete cascade,
  price_cents integer not null,
  ended_at timestamptz not null
);
create index on former_prices (service_id, ended_at);
call unwalled('former_prices', 'holds only the list prices that the catalog once had', 'select, insert');
