-- Who waits for the events of these profiles. It runs as the owner, because an applicant or a
-- limited user publishes events but may read no webhook.
create function listeners_of(profile_ids integer[])
returns table (profile_id integer, listeners text[]) language sql stable
security definer set search_path = public, pg_temp as $$
  select profiles.id, array_agg('webhook ' || type)
  from profiles join webhook_subscriptions using (customer_id)
  where profiles.id = any(profile_ids)
  group by profiles.id
$$;
revoke all on function listeners_of from public;
do $$ begin execute format('grant execute on function listeners_of to %I', app_role()); end $$;

create index on webhook_subscriptions (customer_id);

-- One queue replaces one for each kind of event, and takes over the jobs that still wait in those.
do $$
declare
  old text;
begin
  for old in select name from pgboss.queue where starts_with(name, 'webhooks-for-') loop
    perform pgboss.create_queue('record-webhook-events',
      '{"policy": "standard", "retryLimit": 12, "retryDelay": 5, "retryBackoff": true, "expireInSeconds": 1800}');
    insert into pgboss.job (name, data, retry_limit, retry_delay, retry_backoff, policy)
    select 'record-webhook-events', data, 12, 5, true, 'standard'
    from pgboss.job where name = old and state <= 'active';
    update failed_jobs set queue = 'record-webhook-events' where queue = old;
    delete from pgboss.job where name = old;
  end loop;
  set constraints all immediate;
  for old in select name from pgboss.queue where starts_with(name, 'webhooks-for-') loop
    perform pgboss.delete_queue(old);
  end loop;
end $$;
