-- A report's results as they were issued. Its subject and orders are fixed by their transmit.
create table report_versions (
  customer_id integer not null,
  profile_id integer not null,
  version integer not null,
  reason text not null check (reason in ('Completed', 'Corrected')),
  issued_at timestamptz not null,
  sealed_results bytea not null,
  primary key (profile_id, version),
  foreign key (customer_id, profile_id) references profiles (customer_id, id)
);
call wall('report_versions', 'Applicant', 'select, insert');
