-- Lists give each profile's allowed actions from its row alone, so what bars one is kept there.
alter table profiles
  -- True also for a minor's signature, with which the consent is not yet complete.
  add column has_signature boolean not null default false,
  add column adverse_under_way boolean not null default false;

update profiles set has_signature = true where id in (select profile_id from consents);
update profiles set adverse_under_way = true
  where id in (select profile_id from adverse_actions where status in ('Scheduled', 'Waiting'));
