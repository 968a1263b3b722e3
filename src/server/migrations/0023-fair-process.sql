create table applicant_links (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  token_hash bytea not null unique,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
create index on applicant_links (profile_id);
call wall('applicant_links', 'Applicant');

create table waiting_rule_overrides (
  rule_id text primary key,
  terms jsonb not null,
  reason text not null,
  overridden_by integer not null references users,
  overridden_at timestamptz not null
);
call unwalled('waiting_rule_overrides', 'the firm''s reading of the law, the same for every customer');

-- Only the templates that the firm has written. The key is a letter's topic, or a service's number.
create table letter_templates (
  key text primary key,
  subject text not null,
  body text not null,
  updated_at timestamptz not null
);
call unwalled('letter_templates', 'the firm''s wording, the same for every customer');

-- Earlier files stay, because letters name the one that they carried.
create table rights_summaries (
  id integer generated always as identity primary key,
  content bytea not null,
  uploaded_at timestamptz not null
);
call unwalled('rights_summaries', 'a public notice', 'select, insert');

create table adverse_actions (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  status text not null check (status in ('Scheduled', 'Waiting', 'Completed', 'Cancelled')),
  report_version integer not null,
  sealed_items bytea not null,
  pre_adverse_on date not null,
  adverse_on date not null,
  created_by integer not null references users,
  created_at timestamptz not null,
  cancelled_by integer references users,
  ended_at timestamptz,
  unique (customer_id, id),
  foreign key (customer_id, profile_id) references profiles (customer_id, id),
  check (adverse_on >= pre_adverse_on + 10)
);
create index on adverse_actions (profile_id);
create unique index one_open_adverse_action on adverse_actions (profile_id)
  where status in ('Scheduled', 'Waiting');
call wall('adverse_actions', 'Applicant', 'select, insert, update');

-- One row for each sending: a letter that is sent again, or posted after a bounce, is a new row.
create table letters (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  topic text not null,
  adverse_action_id integer,
  report_version integer,
  rights_summary_id integer references rights_summaries,
  sealed_content bytea not null,
  channel text not null check (channel in ('Email', 'Post')),
  message_id uuid not null unique,
  state text not null,
  created_at timestamptz not null,
  -- While recent, another process is handing it to the mail server.
  attempted_at timestamptz,
  sent_at timestamptz,
  -- When the mail service reported its delivery or bounce.
  reported_at timestamptz,
  opened_at timestamptz,
  foreign key (customer_id, profile_id) references profiles (customer_id, id),
  foreign key (customer_id, adverse_action_id) references adverse_actions (customer_id, id)
);
create index on letters (profile_id);
create index letters_to_post on letters (id) where state = 'ToPost';
call wall('letters', 'Applicant', 'select, insert, update (state, attempted_at, sent_at, reported_at, opened_at)');

create table assessments (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  kind text not null,
  sealed_form bytea not null,
  author_id integer not null references users,
  updated_at timestamptz not null,
  completed_at timestamptz,
  foreign key (customer_id, profile_id) references profiles (customer_id, id)
);
create index on assessments (profile_id);
call wall('assessments', 'Customer', 'select, insert, update');

-- What the applicant has written for the customer: context for an item, or an answer to a notice.
create table applicant_statements (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  kind text not null check (kind in ('Context', 'Response')),
  order_id integer,
  sealed_content bytea not null,
  created_at timestamptz not null,
  foreign key (customer_id, profile_id) references profiles (customer_id, id),
  foreign key (customer_id, order_id) references orders (customer_id, id)
);
create index on applicant_statements (profile_id);
call wall('applicant_statements', 'Applicant', 'select, insert');

create table disputes (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  opened_by text not null check (opened_by in ('Applicant', 'Customer', 'Firm')),
  opened_at timestamptz not null,
  received_on date not null,
  due_on date not null,
  is_extended boolean not null default false,
  source_told_at timestamptz,
  outcome text check (outcome in ('Verified', 'Corrected')),
  closed_at timestamptz,
  sealed_file bytea not null,
  unique (customer_id, id),
  foreign key (customer_id, profile_id) references profiles (customer_id, id),
  check ((outcome is null) = (closed_at is null))
);
create index on disputes (profile_id);
create index open_disputes on disputes (due_on, id) where closed_at is null;
call wall('disputes', 'Applicant', 'select, insert, update');

-- What a dispute settled about one person's case. It reaches their later reports, for every customer.
create table record_corrections (
  id integer generated always as identity primary key,
  customer_id integer not null,
  dispute_id integer not null,
  case_hash bytea not null,
  ssn_hash bytea,
  name_and_birth_hash bytea not null,
  -- Null for a deletion. It names nobody, and is under the system key so that it outlives the profile's.
  sealed_charges bytea,
  corrected_on date not null,
  certified_at timestamptz,
  foreign key (customer_id, dispute_id) references disputes (customer_id, id)
);
create index on record_corrections (case_hash);
call wall('record_corrections', 'Firm', 'select, insert, update');

-- A dispute corrects the current result. Every earlier one stands in report_versions.
do $$ begin execute format('grant update (outcome, sealed_details) on order_results to %I', app_role()); end $$;

-- As the owner, because an applicant who enters their SSN sees no other profile.
create function match_disputes() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  new.dispute_matched := exists (
    select from profiles
    where ssn_hash = new.ssn_hash and customer_id = new.customer_id and id <> new.id and disputed);
  return new;
end $$;

create trigger match_disputes before insert or update of ssn_hash on profiles for each row
  execute function match_disputes();
