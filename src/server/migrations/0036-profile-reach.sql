-- Unlike the invitation's progress, this outlasts a lapse, as the saved answers do.
alter table profiles add column has_answered boolean not null default false;

update profiles set has_answered = true
  where has_signature or smn_status in ('Started', 'Signed')
    or id in (select profile_id from invitations where sealed_answers is not null);
