import { sql } from 'kysely';
import { ORDER_STATUS } from '../../../contract/orders/orders/order-status.ts';
import { firmToday, requireBrand, sendLetter } from '../../accounts/firm/index.ts';
import { workingPeopleOf } from '../../catalog/vendors/index.ts';
import { before } from '../../platform/clock.ts';
import { every } from '../../platform/jobs/job.ts';

const count = (number: number, one: string, many: string): string =>
  `${number} ${number === 1 ? one : many}`;

/** Each morning, to those who have work. Mail is not private, so it holds only counts. */
export const mailWorkLists = every('20 11 * * *', 'mail-outside-researchers', (caller) =>
  caller.transaction(async (ctx) => {
    const { rows } = await sql<Record<'vendorId' | 'open' | 'due' | 'fresh' | 'sentBack', number>>`
      select vendor_id, count(*) as open,
        count(*) filter (where coalesce(due_on, expected_on) <= ${await firmToday(ctx)}) as due,
        count(*) filter (where started_at > ${before(ctx.now, { days: 1 })}) as fresh,
        count(*) filter (where exists (select from order_answers as answer
          where answer.order_id = orders.id and answer.vendor_id = attempt.vendor_id
            and given_at >= started_at and fault = 'SentBack')) as sent_back
      from vendor_orders as attempt join orders on orders.id = attempt.order_id
      where ending is null and sealed_slip is not null
        and orders.status in (${ORDER_STATUS.New}, ${ORDER_STATUS.InProgress})
      group by vendor_id`.execute(ctx.db);
    const brand = await requireBrand(ctx.db, { id: null });
    for (const { vendorId, open, due, fresh, sentBack } of rows) {
      const waiting = count(open, 'search is', 'searches are');
      const paragraphs = [
        `${waiting} waiting for you.`,
        fresh > 0 && `${count(fresh, 'is', 'are')} new since yesterday.`,
        sentBack > 0 && `${count(sentBack, 'was', 'were')} sent back with a reviewer's note.`,
        due > 0 &&
          `${count(due, 'is', 'are')} due today. If you need longer, report a delay, because a late order is given to someone else.`,
      ].filter((line) => typeof line === 'string');
      for (const { email } of await workingPeopleOf(ctx.db, vendorId)) {
        await sendLetter(ctx, brand, {
          to: email,
          subject: `${waiting} waiting at ${brand.name}`,
          paragraphs,
          link: { label: 'Open your list', path: '/research' },
        });
      }
    }
  }),
);
