alter table customer_settings
  add pays_at_transmit boolean not null default false,
  add billing_cycle text not null default 'Monthly'
    check (billing_cycle in ('Monthly', 'Weekly', 'ByHand')),
  add payment_days integer not null default 30 check (payment_days between 0 and 120);
