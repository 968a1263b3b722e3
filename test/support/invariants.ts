export const BROKEN_BILLING = {
  "an invoice's total and counts are those of its lines": `
    select id from invoices i where (total_cents, number_of_profiles, number_of_orders) <> (
      select coalesce(sum(amount_cents), -1), count(distinct profile_id)::int, count(*) filter (where kind = 'Order')::int
      from charges where invoice_id = i.id)`,
  "an invoice's balance is its total less its transactions": `
    select id from invoices i where transactions_cents <>
      (select coalesce(sum(amount_cents), 0) from invoice_transactions where invoice_id = i.id)`,
  'invoice numbers have no gap': `
    select 1 from invoices having count(*) <> (select last_invoice_number - 100000 from billing_settings)
      or max(invoice_number) - min(invoice_number) + 1 <> count(*)`,
  'a charge is the price that was frozen or approved': `
    select id from charges c where kind <> 'Other' and amount_cents is distinct from case kind
      when 'Order' then (select price_cents from orders where id = c.source::int)
      when 'Package' then (select price_cents from ordered_services where id = c.source::int)
      else (select amount_cents from order_fees where id = c.source::int and status = 'Approved') end`,
  'a card payment that was ever approved is on its invoice, and no other is': `
    select p.id from card_payments p left join invoice_transactions t on card_payment_id = p.id
    where (status in ('Approved', 'Refunded', 'Voided') and p.invoice_id is not null)
      <> coalesce((t.invoice_id, t.amount_cents) = (p.invoice_id, p.amount_cents), false)`,
  'a card payment is reversed if it was voided, and only then': `
    select p.id from card_payments p join invoice_transactions t on card_payment_id = p.id
    where (status = 'Voided') <> exists (select from invoice_transactions where reverses_id = t.id)`,
  'a reversal is the opposite of its entry': `
    select r.id from invoice_transactions r join invoice_transactions t on t.id = r.reverses_id
    where (r.invoice_id, r.amount_cents) <> (t.invoice_id, -t.amount_cents)`,
};

/** Each query finds the rows that break one rule. The demo's bulk history must pass, like real work. */
export const BROKEN_INVARIANTS = {
  ...BROKEN_BILLING,
  'every order that was transmitted before today has its charge': `
    select id from orders where transmitted_at < now() - interval '1 day'
      and not exists (select from charges where order_id = orders.id and kind = 'Order')`,
  "a profile's counts and flag match its orders": `
    select id from profiles p where disposed_at is null and (orders_count, completed_orders_count, flagged) <> (
      select count(*)::int, count(outcome)::int, coalesce(bool_or(outcome = 'Finding'), false)
      from orders left join order_results on order_id = id where orders.profile_id = p.id)`,
  'a partly searched profile has a trace that noted a gap': `
    select id from profiles p where result = 'PartlySearched'
      and not exists (select from orders where profile_id = p.id and sealed_gaps is not null)`,
  'a profile is clear or partly searched exactly when all its orders are clear': `
    select id from profiles p where disposed_at is null and coalesce(result in ('Clear', 'PartlySearched'), false) <> (
      select coalesce(bool_and(outcome is not distinct from 'Clear'), false)
      from orders left join order_results on order_id = id where orders.profile_id = p.id)`,
  'a disposed profile has no result': `
    select id from profiles where disposed_at is not null and result is not null`,
  'a completed profile has no open order, and one in progress has': `
    select id from profiles p where status in ('Completed', 'InProgress')
      and (status = 'InProgress') <> exists (select from orders where profile_id = p.id and status in (1, 2))`,
  'a completed order has a result, and an open one has none': `
    select id from orders left join order_results on order_id = id
    where (status = 3 and outcome is null) or (status < 3 and outcome is not null)`,
  'an order that left the draft state was certified and priced': `
    select id from orders where status in (1, 2, 3) and (transmission_id is null or price_cents is null or expected_on is null)`,
  'a completed profile has an issued report': `
    select id from profiles p where status = 'Completed' and disposed_at is null and not exists (select from report_versions where profile_id = p.id)`,
  'a transmitted package has a frozen price': `
    select package.id from ordered_services package join ordered_services part on part.parent_id = package.id
    join orders on ordered_service_id = part.id where transmission_id is not null and package.price_cents is null`,
  'times run forwards and not into the future': `
    select orders.id from orders join profiles on profiles.id = profile_id
    where entered_at > orders.transmitted_at or orders.transmitted_at > orders.completed_at
      or orders.completed_at > profiles.completed_at or orders.completed_at > now()`,
  'every profile has a key, identifiers, a trail and a search entry in step': `
    select id from (select * from profiles where disposed_at is null) p
    where not exists (select from profile_keys where profile_id = p.id)
      or not exists (select from profile_identifiers where profile_id = p.id)
      or not exists (select from audit_events where profile_id = p.id)
      or not exists (select from profile_search_entries s
        where (s.profile_id, s.status, s.stored, s.entered_at) = (p.id, p.status, p.stored, p.entered_at))`,
  'a disposed profile has no key, and a line in the record of disposals': `
    select id from profiles p where disposed_at is not null and (exists (select from profile_keys where profile_id = p.id)
      or not exists (select from disposals where kind = 'Profile' and subject_id = p.id))`,
  'a profile is marked as held while it has a hold': `
    select id from profiles p where is_held <> exists (select from legal_holds where profile_id = p.id and lifted_at is null)`,
  'the rollup equals a recount': `
    select customer_id from (
      select customer_id, stored, status, count from profile_counts where customer_id is not null
      union all select customer_id, stored, status, -1 from profiles) as both_sides
    group by customer_id, stored, status having sum(count) <> 0`,
  'the flag rollup equals a recount': `
    select customer_id from (
      select customer_id, flag, count from flag_counts where customer_id is not null
      union all select customer_id, unnest(counted_flags(profiles)), -1 from profiles) as both_sides
    group by customer_id, flag having sum(count) <> 0`,
  'every result is marked as a sample': 'select order_id from order_results where not is_sample',
};
