-- An outside researcher for whom nobody can sign in is passed over, so its days make no promise.
create or replace view open_routes as
select service_id, jurisdiction, rank, vendor_id, days
from supplier_routes join vendors on vendors.id = vendor_id
where is_active and (type <> 'Researcher' or exists (
  select from users where users.vendor_id = vendors.id and status in ('Active', 'LockedOut')));

create index on users (vendor_id) where vendor_id is not null;
