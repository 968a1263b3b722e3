create table billing_settings (
  id boolean primary key default true check (id),
  -- A counter and no sequence, because a sequence leaves a gap whenever a transaction rolls back.
  last_invoice_number integer not null default 100000,
  card_fee_basis_points integer not null default 0 check (card_fee_basis_points between 0 and 300),
  payment_instructions text
);
insert into billing_settings default values;
call unwalled('billing_settings', 'the firm''s own, the same for every customer', 'select, update');

create table invoices (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  invoice_number integer not null unique,
  invoice_date date not null,
  due_on date not null,
  -- Both null for an invoice that was paid by card at transmit.
  period_start date,
  period_end date,
  billed_to text not null,
  billed_address text,
  number_of_profiles integer not null,
  number_of_orders integer not null,
  total_cents bigint not null check (total_cents >= 0),
  -- The sum of its transactions, and the only column that can change.
  transactions_cents bigint not null default 0,
  unique (customer_id, id),
  unique (customer_id, period_end)
);
create index on invoices (invoice_date, id);
create index on invoices (customer_id, invoice_date, id);
call wall('invoices', 'Customer', 'select, insert, update (transactions_cents)');

-- Something owed. On an invoice it is one of its lines.
create table charges (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  kind text not null check (kind in ('Package', 'Order', 'Fee', 'Other')),
  -- The id of the package, order or fee, or the key that another feature gave.
  source text not null,
  profile_id integer,
  ordered_service_id integer,
  order_id integer,
  description text not null,
  amount_cents integer not null check (amount_cents >= 0),
  accounting_code text,
  -- In the customer's time zone.
  charged_on date not null,
  invoice_id integer,
  -- Not owed after all. If it is on an invoice, that invoice has a credit for it.
  is_suppressed boolean not null default false,
  unique (customer_id, kind, source),
  foreign key (customer_id, profile_id) references profiles (customer_id, id),
  foreign key (customer_id, ordered_service_id) references ordered_services (customer_id, id),
  foreign key (customer_id, order_id) references orders (customer_id, id),
  foreign key (customer_id, invoice_id) references invoices (customer_id, id)
);
create index on charges (invoice_id);
create index on charges (profile_id);
create index on charges (order_id);
create index on charges (ordered_service_id);
create index on charges (customer_id, charged_on);
create index unbilled_charges on charges (customer_id)
  where invoice_id is null and not is_suppressed;
call wall('charges', 'Customer', 'select, insert, update (invoice_id, accounting_code, is_suppressed)');

create function refuse_change_of_line() returns trigger language plpgsql as $$
begin
  raise exception 'A line of an issued invoice cannot be changed';
end $$;
create trigger frozen before update of invoice_id, accounting_code on charges
  for each row when (old.invoice_id is not null) execute function refuse_change_of_line();

-- One attempt to charge a card, written before the gateway is called.
create table card_payments (
  id integer generated always as identity primary key,
  customer_id integer not null references customers,
  -- The gateway's only way to find an attempt whose answer was lost.
  reference text not null unique check (length(reference) <= 20),
  -- A payment at transmit has a profile, and gets its invoice from the transmit.
  invoice_id integer,
  profile_id integer,
  amount_cents bigint not null check (amount_cents > 0),
  fee_cents bigint not null check (fee_cents >= 0),
  status text not null check (
    status in ('Started', 'Approved', 'Declined', 'Failed', 'Held', 'Unknown', 'Refunded')),
  gateway_id text,
  -- The gateway's own last code or status, for the firm's staff.
  gateway_word text,
  -- Such as 'Visa 1111'.
  card text,
  empty_searches integer not null default 0,
  paid_by integer not null references users,
  started_at timestamptz not null,
  unique (customer_id, id),
  foreign key (customer_id, invoice_id) references invoices (customer_id, id),
  foreign key (customer_id, profile_id) references profiles (customer_id, id)
    on delete set null (profile_id)
);
create unique index one_open_payment_of_an_invoice on card_payments (invoice_id)
  where status in ('Started', 'Held', 'Unknown');
create unique index one_open_payment_of_a_profile on card_payments (profile_id)
  where status in ('Started', 'Held', 'Unknown');
create index on card_payments (profile_id);
create index on card_payments (customer_id, started_at);
call wall('card_payments', 'Customer', 'select, insert, update');

create table invoice_transactions (
  id integer generated always as identity primary key,
  customer_id integer not null,
  invoice_id integer not null,
  kind text not null check (kind in ('Card', 'Check', 'Transfer', 'Credit', 'Refund')),
  -- What it takes off the balance, so a refund is negative.
  amount_cents bigint not null check (amount_cents <> 0 and (amount_cents < 0) = (kind = 'Refund')),
  made_on date not null,
  note text,
  card_payment_id integer unique,
  recorded_by integer references users,
  recorded_at timestamptz not null,
  foreign key (customer_id, invoice_id) references invoices (customer_id, id),
  foreign key (customer_id, card_payment_id) references card_payments (customer_id, id),
  check ((kind = 'Card') = (card_payment_id is not null))
);
create index on invoice_transactions (invoice_id);
call wall('invoice_transactions', 'Customer', 'select, insert');
