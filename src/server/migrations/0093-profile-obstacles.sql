-- With its body as text. A parsed body pins the row type, and then no column can be added to profiles.
create or replace function counted_flags(profile profiles) returns text[] language sql immutable as $$
  select case when not profile.stored then array_remove(array[
    case when profile.flagged then 'Flagged' end,
    case when profile.service_alerts then 'ServiceAlerts' end,
    case when profile.adverse then 'Adverse' end,
    case when profile.disputed then 'Disputed' end,
    case when profile.dispute_matched then 'DisputeMatched' end], null) else '{}' end
$$;

-- Lists give each profile's allowed actions from its row alone, so what bars one is kept there.
alter table profiles
  -- True also for a minor's signature, with which the consent is not yet complete.
  add column has_signature boolean not null default false,
  add column adverse_under_way boolean not null default false;

update profiles set has_signature = true where id in (select profile_id from consents);
update profiles set adverse_under_way = true
  where id in (select profile_id from adverse_actions where status in ('Scheduled', 'Waiting'));
