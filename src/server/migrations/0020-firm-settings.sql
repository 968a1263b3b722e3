alter table firm
  add phone text,
  add address_line1 text,
  add address_line2 text,
  add city text,
  add state text,
  add zip_code text;

alter table brands
  -- A data: address of a PNG or JPEG.
  add logo text,
  add applicant_site_url text,
  add support_hours text;

create table faq_entries (
  place smallint primary key,
  question text not null,
  answer text not null
);
call unwalled('faq_entries', 'public: shown before sign-in');

create table usage_events (
  id bigint generated always as identity primary key,
  name text not null,
  role text,
  count integer not null,
  occurred_at timestamptz not null
);
call unwalled('usage_events', 'names no person or customer, and is deleted once sent');
