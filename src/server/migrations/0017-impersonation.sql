-- Who was really at the keyboard, when the actor was being impersonated.
alter table audit_events add column impersonator_id integer;

-- While these are set, the sign-in's tokens act as that other user.
alter table sign_ins
  add column acting_as integer references users on delete cascade,
  add column acting_until timestamptz;
