-- The titles of the two columns that are read from this supplier's bills.
alter table vendors add bill_reference_column text, add bill_amount_column text;

create table supplier_bills (
  id integer generated always as identity primary key,
  vendor_id integer not null references vendors,
  number text not null,
  uploaded_by integer not null references users,
  uploaded_at timestamptz not null,
  unique (vendor_id, number)
);
call firm_only('supplier_bills', 'what the firm pays its suppliers, which no customer may learn');

create table supplier_bill_lines (
  bill_id integer not null references supplier_bills on delete cascade,
  row integer not null,
  -- Null where the cell could not be an order's number, since it may then be a person's name.
  reference text,
  amount_cents bigint not null,
  -- Null for an order that the supplier never had. A bill spans customers, so this is no foreign key.
  order_id integer,
  primary key (bill_id, row)
);
create index on supplier_bill_lines (order_id);
call firm_only('supplier_bill_lines', 'what the firm pays its suppliers, which no customer may learn');

create index on vendor_orders (reference) where reference is not null;
