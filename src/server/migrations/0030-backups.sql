create table backups (
  id integer generated always as identity primary key,
  started_at timestamptz not null default now(),
  finished_at timestamptz
);
call unwalled('backups', 'holds only times', 'select');
