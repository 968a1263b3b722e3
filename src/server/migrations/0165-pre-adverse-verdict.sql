-- Until its final notice has gone, an adverse action has declined nobody.
alter table decisions drop constraint decisions_verdict_check,
  add constraint decisions_verdict_check
    check (verdict in ('Approved', 'PreAdverse', 'Declined', 'Labeled', 'Open'));

update decisions set verdict = 'PreAdverse'
from adverse_actions action
where action.profile_id = decisions.profile_id and action.created_at = decisions.decided_at
  and action.status <> 'Completed' and verdict = 'Declined';
