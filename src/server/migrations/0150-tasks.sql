-- Long work that jobs do in short steps. Each step commits its work together with this row.
create table tasks (
  id integer generated always as identity primary key,
  kind text not null,
  label text,
  -- Null for the firm's own work, which nobody asked for.
  user_id integer references users on delete cascade,
  impersonator_id integer references users on delete cascade,
  ip_address text,
  sealed_request bytea not null,
  -- What to work through, in order.
  profile_ids integer[] not null default '{}',
  state text not null default 'Queued',
  -- Only the job with this number may go on, so one that runs twice starts no second chain.
  step integer not null default 1,
  -- How often in a row the step has thrown.
  failures integer not null default 0,
  total integer not null,
  done integer not null default 0,
  refused integer not null default 0,
  problem text,
  -- The access with which the file was made. Its asker must still have all of it to fetch the file.
  rights text[] not null default '{}',
  file_bytes integer not null default 0,
  file_expires_at timestamptz,
  created_at timestamptz not null,
  ended_at timestamptz
);
create index on tasks (user_id, id);
call firm_only('tasks', 'belongs to a user, and may span customers');

create table task_items (
  task_id integer not null references tasks on delete cascade,
  place integer not null,
  -- As it was asked for, so there may be no such profile.
  profile_id integer not null,
  outcome text not null,
  -- Under the profile's key.
  sealed_notes bytea,
  primary key (task_id, place)
);
create index on task_items (profile_id);
call firm_only('task_items', 'belongs to a task');

create table task_parts (
  task_id integer not null references tasks on delete cascade,
  place integer not null,
  -- The profiles that the part tells of, so that it goes when one of them does.
  profile_ids integer[] not null default '{}',
  sealed_file bytea not null,
  primary key (task_id, place)
);
alter table task_parts alter sealed_file set storage external;
call firm_only('task_parts', 'belongs to a task');
