alter table services add column result_kind text not null default 'Verification'
  check (result_kind in ('Records', 'Verification'));

create table rule_overrides (
  rule_id text primary key,
  terms jsonb not null,
  reason text not null,
  overridden_by integer not null references users,
  overridden_at timestamptz not null
);
call unwalled('rule_overrides', 'the firm''s reading of the law, the same for every customer');

create table review_settings (
  id boolean primary key default true check (id),
  sample_percent smallint not null check (sample_percent between 0 and 100)
);
insert into review_settings (sample_percent) values (5);
call unwalled('review_settings', 'one row for the whole firm', 'select, update');

-- All that was found, withheld records included, with the gate's decisions once it is released.
alter table order_work
  add column sealed_entry bytea,
  add column entered_by integer references users,
  add column awaits_review boolean not null default false,
  add column reviewed_by integer references users,
  add column sealed_review_note bytea;

-- FCRA §613: the subject is told when a public record about them is reported.
create table public_record_notices (
  customer_id integer not null,
  order_id integer primary key,
  created_at timestamptz not null,
  -- Null while the notice waits to be posted, for want of an address to e-mail.
  sent_by text check (sent_by in ('Email', 'Post')),
  sent_at timestamptz,
  foreign key (customer_id, order_id) references orders (customer_id, id)
);
call wall('public_record_notices', 'Firm');
