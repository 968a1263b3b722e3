-- What happened to an order while it was open. An attempt is the firm's own; the rest are shared.
create table order_notes (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  order_id integer not null,
  kind text not null check (kind in ('Attempt', 'Delay', 'Request', 'Reply')),
  audience text not null check (audience in ('Firm', 'Customer', 'Applicant')),
  sealed_text bytea,
  delay_reason text,
  expected_on date,
  author_id integer not null references users,
  created_at timestamptz not null,
  foreign key (customer_id, profile_id) references profiles (customer_id, id),
  foreign key (customer_id, order_id) references orders (customer_id, id)
);
create index on order_notes (order_id);
call wall('order_notes', 'ByRow', 'select, insert');

alter table orders add column delay_reason text;
alter table ordered_services add column has_alert boolean not null default false;
