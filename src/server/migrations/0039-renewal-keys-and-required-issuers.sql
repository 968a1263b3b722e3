-- The hash of the key that came with a sign-in's latest renewal, which may be repeated with it.
alter table oidc_state add column retry_key_hash bytea;

alter table brand_issuers add column is_required boolean not null default false;
