-- The wall lets a caller write only rows that they could read. An applicant's acts must be recorded
-- for the customer and the firm, in a trail that the applicant cannot read.
do $$
begin
  execute format(
    $p$create policy applicant_events on audit_events for insert to %I with check (%s
      and (select current_setting('app.audience')) = 'Applicant'
      and profile_id = (select current_setting('app.profile')::integer))$p$,
    app_role(), in_scope('customer_id'));
end $$;
