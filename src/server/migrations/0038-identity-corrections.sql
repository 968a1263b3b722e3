-- A correction by the firm is a further row: the same certification, with the subject as corrected.
alter table transmissions
  add column corrected_by integer references users,
  add column corrected_at timestamptz,
  add column sealed_reason bytea,
  add check (num_nulls(corrected_by, corrected_at, sealed_reason) in (0, 3));
