-- Most profiles have no folder, label or site. The executor sets up a subquery and its policy
-- whether it is needed or not, and a function only once it is called. It runs as its caller.
create function folder_name(wanted integer) returns text language plpgsql stable strict as
  $$ begin return (select name from folders where id = wanted); end $$;
create function eligibility_name(wanted integer) returns text language plpgsql stable strict as
  $$ begin return (select name from custom_profile_statuses where id = wanted); end $$;
create function site_name(wanted integer) returns text language plpgsql stable strict as
  $$ begin return (select name from sites where id = wanted); end $$;
