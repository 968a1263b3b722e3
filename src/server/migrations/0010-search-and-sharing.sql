-- The entry's text without the aliases, for users who may not see them. Null where it is the same.
alter table profile_search_entries add own_text text;

do $$
begin
  execute format(
    $v$create or replace view profile_search as select * from profile_search_entries
       where %s and ((select current_setting('app.audience')) <> 'Applicant'
         or profile_id = (select current_setting('app.profile')::integer))
       with check option$v$,
    in_scope('customer_id'));
end $$;

create index on profiles (profile_number);
create index recently_viewed on audit_events (actor_id, id) where action = 'profile.viewed';

-- Sealed, because a view's name and filters can name a person.
create table saved_views (
  id integer generated always as identity primary key,
  user_id integer not null references users on delete cascade,
  sealed_view bytea not null
);
create index on saved_views (user_id);
call unwalled('saved_views', 'each belongs to one user, and is sealed');

-- A user's own choice. Without a row, only the person who entered a profile follows it.
create table profile_followers (
  customer_id integer not null,
  profile_id integer not null,
  user_id integer not null references users on delete cascade,
  is_following boolean not null,
  primary key (customer_id, profile_id, user_id),
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
call wall('profile_followers', 'Customer');

create table profile_cancellations (
  customer_id integer not null,
  profile_id integer primary key,
  -- False keeps the profile off the customer's invoice.
  invoice_customer boolean not null,
  sealed_authorizer bytea not null,
  cancelled_by integer not null references users,
  cancelled_at timestamptz not null,
  foreign key (customer_id, profile_id) references profiles (customer_id, id)
);
call wall('profile_cancellations', 'Customer', 'select, insert');

alter table customer_settings
  add email_recipient_kinds text[] not null
    default '{PrimaryCustomerContact,Applicant,Other,Custom}',
  -- Where a typed address may lie. Empty allows any domain.
  add email_domains text[] not null default '{}';

-- One report sent to one address, as a link. The audit row names it by id.
create table report_emails (
  id integer generated always as identity primary key,
  customer_id integer not null,
  profile_id integer not null,
  recipient_kind text not null,
  sealed_recipient bytea not null,
  sent_by integer not null references users,
  sent_at timestamptz not null,
  token_hash bytea not null unique,
  expires_at timestamptz not null,
  -- The report as it stood when sent. Erased once the link has expired.
  sealed_report bytea,
  opened_at timestamptz,
  foreign key (customer_id, profile_id) references profiles (customer_id, id) on delete cascade
);
create index on report_emails (profile_id);
create index on report_emails (expires_at) where sealed_report is not null;
call wall('report_emails', 'Customer', 'select, insert, update');
