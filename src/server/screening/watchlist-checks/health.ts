import { sql } from 'kysely';
import type { ListId } from '../../../contract/catalog/services/catalog.ts';
import { ORDER_STATUS } from '../../../contract/orders/orders/orders.ts';
import { uploadWatchlist } from '../../../contract/screening/watchlist-data/watchlists.ts';
import { requireBrand, sendLetter } from '../../accounts/firm/index.ts';
import type { Db } from '../../platform/db/database.ts';
import { every } from '../../platform/jobs/job.ts';
import { listsInUse, listStatus } from '../watchlist-data/index.ts';
import { staffWith } from '../work-queue/index.ts';

interface Health {
  /** A list blocks when it cannot be used and an order or a monitored profile needs it. */
  readonly level: 'Sound' | 'Doubtful' | 'Blocking';
  readonly text: string;
}

async function isNeeded(db: Db, list: ListId): Promise<boolean> {
  const { New, InProgress } = ORDER_STATUS;
  const orders = db
    .selectFrom('orders')
    .innerJoin('orderedServices', 'orderedServices.id', 'orderedServiceId')
    .innerJoin('services', 'services.id', 'serviceId')
    .select('orders.id')
    .where('watchlist', '=', list)
    .limit(1);
  const open = orders.where('orders.status', 'in', [sql.lit(New), sql.lit(InProgress)]);
  const monitored = orders
    .innerJoin('monitors', 'monitors.profileId', 'orders.profileId')
    .where('monitors.status', '=', 'Active');
  return Boolean((await open.executeTakeFirst()) ?? (await monitored.executeTakeFirst()));
}

async function healthOf(db: Db, list: ListId, now: string): Promise<Health> {
  const { name, state, edition, usableThrough, failure } = await listStatus(db, list, now);
  const cause = failure ? ` The last fetch failed: ${failure}` : '';
  if (edition?.source === 'Sample')
    return { level: 'Doubtful', text: `${name} is the demo's sample` };
  if (state === 'Current') {
    const text = `${name} of ${edition?.publishedOn} is usable through ${usableThrough}.${cause}`;
    return { level: failure ? 'Doubtful' : 'Sound', text };
  }
  const fault = edition
    ? `is out of date: it was usable through ${usableThrough}`
    : 'is not loaded';
  const advice = `Load it under Operations, Lists.${cause}`;
  return (await isNeeded(db, list))
    ? { level: 'Blocking', text: `${name} ${fault}. Checks are waiting for it. ${advice}` }
    : { level: 'Doubtful', text: `${name} ${fault}. ${advice}` };
}

export async function listHealth(db: Db, now: string): Promise<Health[]> {
  const health: Health[] = [];
  for (const list of await listsInUse(db)) health.push(await healthOf(db, list, now));
  return health;
}

/** Waiting for a list is silent otherwise, and monitoring is charged for meanwhile. */
export const warnOfLists = every('40 12 * * *', 'warn-of-lists', (caller) =>
  caller.transaction(async (ctx) => {
    const blocking = (await listHealth(ctx.db, ctx.now)).filter(
      ({ level }) => level === 'Blocking',
    );
    if (blocking.length === 0) return;
    const brand = await requireBrand(ctx.db, { id: null });
    for (const { email } of await staffWith(ctx.db, [uploadWatchlist.access])) {
      await sendLetter(ctx, brand, {
        to: email,
        subject: 'Checks are waiting for a current list',
        paragraphs: blocking.map(({ text }) => text),
        link: { label: 'Open the lists', path: '/operations/lists' },
      });
    }
  }),
);
