-- One screening that a stage of a hiring system asked for, and whose status it is told.
create table hiring_requests (
  id integer generated always as identity primary key,
  -- What the hiring system knows it by.
  public_id uuid not null unique default gen_random_uuid(),
  customer_id integer not null,
  connection_id integer not null,
  -- No foreign key: the stage must still hear that its profile was deleted.
  profile_id integer not null,
  -- What a repeat has in common with it: Greenhouse's callback address, or Ashby's application.
  stage text not null,
  choice text not null,
  -- The last status that was queued for the hiring system, and how many have been.
  told text not null,
  turn integer not null default 0,
  -- The hiring system canceled it or asked anew, and hears no more of it.
  is_closed boolean not null default false,
  created_at timestamptz not null,
  profile_deleted_at timestamptz,
  foreign key (customer_id, connection_id) references connections (customer_id, id) on delete cascade
);
create unique index on hiring_requests (connection_id, stage, choice) where not is_closed;
create index on hiring_requests (connection_id);
create index on hiring_requests (profile_id);
create index on hiring_requests (profile_deleted_at) where profile_deleted_at is not null;
call wall('hiring_requests', 'Customer');

-- Another system's id would lead back to the person.
create function forget_hiring_requests() returns trigger language plpgsql as $$
begin
  delete from hiring_requests where profile_id = new.id;
  return null;
end $$;
create trigger forget_hiring_requests after update of disposed_at on profiles for each row
  when (new.disposed_at is not null) execute function forget_hiring_requests();

-- A connector keeps what it must remember in a table of its own.
alter table connection_profiles drop sealed_state;
