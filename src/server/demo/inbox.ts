import { sql } from 'kysely';
import { before } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';

const NEWS = [
  {
    daysAgo: 3,
    title: 'Court closures over the holidays',
    body: 'Many county courts keep short hours this season. Expected dates already skip federal holidays, and we will tell you of any further delay.',
  },
  {
    daysAgo: 24,
    title: 'Drug tests can now be ordered',
    body: 'Add a drug test to any profile, and print its custody and control form from the order.',
  },
  {
    daysAgo: 75,
    title: 'Check your contacts once a year',
    body: 'Invoices and notices go to the contacts on your account. Your administrator is reminded when they are due for review.',
  },
];

/** The last month's completions, already read. This week's notifications come from the real jobs. */
export async function addInbox(ctx: Context): Promise<void> {
  const news = NEWS.map(({ daysAgo, title, body }) => ({
    title,
    body: `${body} (Sample news.)`,
    customerIds: [],
    publishedAt: before(ctx.now, { days: daysAgo }),
  }));
  await ctx.db.insertInto('news').values(news).execute();
  await sql`
    insert into notifications (customer_id, profile_id, user_id, kind, occasion, status, needs,
      is_read, in_inbox, awaits_summary, created_at)
    select customer_id, id, entered_by, 'ProfileCompleted', 'history', 3, '{Profiles.View}',
      true, true, false, completed_at
    from profiles
    where entered_by is not null
      and completed_at between ${before(ctx.now, { days: 35 })} and ${before(ctx.now, { days: 8 })}
    order by completed_at`.execute(ctx.db);
}
