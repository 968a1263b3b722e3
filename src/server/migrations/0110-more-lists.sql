-- A list's service joins the catalog when the list is first loaded, so these rows change nothing yet.
insert into watchlists (id) values ('ofac-non-sdn'), ('csl'), ('sam'), ('un');
insert into watchlists (id)
select 'medicaid-' || state from unnest(string_to_array(
  'al ak as az ar ca co ct de dc fl ga gu hi id il in ia ks ky la me md ma mi mn ms '
  'mo mt ne nv nh nj nm ny nc nd mp oh ok or pa pr ri sc sd tn tx ut vt vi va wa wv wi wy', ' ')) as state;

-- For a state's list: the title of the column that holds each detail.
alter table watchlists add mapping jsonb;

-- For a list that gathers other lists: those that the edition holds.
alter table watchlist_editions add parts text[] not null default '{}';

-- The rows of one subject that were decided together share the id of the first of them.
alter table list_reviews add decided_with integer;
