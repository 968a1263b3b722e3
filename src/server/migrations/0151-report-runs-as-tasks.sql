-- A report's run becomes a task with the same id. Step 0 marks one that the next start gives a job.
insert into tasks (id, kind, user_id, sealed_request, state, step, total, done, problem, file_bytes,
  file_expires_at, created_at, ended_at)
overriding system value
select id, 'Report', user_id, sealed_request,
  case state when 'Ready' then 'Done' when 'Failed' then 'Failed' else 'Queued' end,
  (state in ('Ready', 'Failed'))::integer, coalesce(row_count, 0),
  case when state = 'Ready' then coalesce(row_count, 0) else 0 end, problem,
  coalesce(length(sealed_file) / 4 * 3, 0), expires_at, made_at,
  case when state in ('Ready', 'Failed') then made_at end
from report_runs, least(now(), expires_at - interval '1 hour') as made_at;

select setval(pg_get_serial_sequence('tasks', 'id'),
  nextval(pg_get_serial_sequence('report_runs', 'id')), false);

insert into task_parts (task_id, place, sealed_file)
select id, 1, sealed_file from report_runs where sealed_file is not null;

alter table report_runs
  alter id drop identity,
  add foreign key (id) references tasks on delete cascade,
  drop user_id, drop sealed_request, drop state, drop row_count, drop problem, drop sealed_file,
  drop expires_at;
call unwalled('report_runs', 'holds only which report a task makes, and the hash of its link');

delete from pgboss.schedule where name = 'forget-report-runs';
delete from pgboss.job where name in ('make-report', 'forget-report-runs', 'check-issued-reports');
