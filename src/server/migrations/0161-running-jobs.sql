-- Each heartbeat looks for abandoned jobs, and would otherwise read the last twelve hours' finished ones.
create index if not exists running_jobs on pgboss.job (started_on) where state = 'active';
