-- A report that a job makes, to download or to send by link.
create table report_runs (
  id integer generated always as identity primary key,
  user_id integer not null references users on delete cascade,
  report_id integer not null,
  sealed_request bytea not null,
  state text not null,
  row_count integer,
  problem text,
  sealed_file bytea,
  token_hash bytea unique,
  expires_at timestamptz not null
);
create index on report_runs (expires_at);
call unwalled('report_runs', 'belongs to a user, and may span customers');

create table report_schedules (
  customer_id integer primary key references customers,
  -- Reports are made with this user's access, as it stands at each run.
  owner_id integer not null references users,
  deliver_to text[] not null,
  job_ids integer[] not null,
  export_format text not null,
  last_run_on date not null,
  problem text
);
call wall('report_schedules', 'Customer');
