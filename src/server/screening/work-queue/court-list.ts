import { DateStyle, formatDate } from '../../../contract/platform/dates.ts';
import { CLEARED_IN_BATCHES } from '../../../contract/screening/work-queue/batches.ts';
import { requireBrand, requireFirm } from '../../accounts/firm/index.ts';
import { isOpen, profileOfOrder, requireOrder } from '../../orders/orders/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { conflict } from '../../platform/problems.ts';
import type { Cell, Document } from '../../platform/rendering/document.ts';
import { reveal } from '../../profiles/profiles/index.ts';
import { loadOrderContext } from './order-context.ts';
import { requireQueueItem } from './queue.ts';
import { filingName } from './slip.ts';

const COLUMNS = [
  { title: 'Name to search' },
  { title: 'Date of birth', width: 58 },
  { title: 'Search', width: 104 },
  { title: 'Order', width: 50 },
  { title: 'Found', width: 74 },
];

async function lineFor(
  ctx: UserContext,
  id: number,
  style: DateStyle,
): Promise<{ place: string; name: string; cells: Cell[] }> {
  const item = await requireQueueItem(ctx, id);
  if (!isOpen(item)) throw conflict(`Order ${item.orderNumber} is no longer open`);
  if (!CLEARED_IN_BATCHES.includes(item.kind))
    throw conflict(`Order ${item.orderNumber} is not a search of records`);
  const work = await loadOrderContext(ctx, await requireOrder(ctx.db, id));
  const { order, subject } = work;
  const profile = profileOfOrder(order);
  const { birthDate } = await reveal(ctx, profile, subject.identifiers, ['birthDate']);
  await ctx.audit('order.viewed', { profile, audience: 'Firm', details: { orderId: id } });
  const name = filingName(work);
  const born = birthDate && (birthDate.includes('*') ? 'Not shown' : formatDate(birthDate, style));
  return {
    place: item.place ?? 'No place',
    name,
    cells: [name, born ?? '', item.serviceName, item.orderNumber, ''],
  };
}

/** It names no customer, since it is carried into a public building. */
export async function courtList(ctx: UserContext, ids: readonly number[]): Promise<Document> {
  const style = await requireFirm(ctx.db);
  const lines = [];
  for (const id of new Set(ids)) lines.push(await lineFor(ctx, id, style));
  const sorted = lines.toSorted(
    (one, other) => one.place.localeCompare(other.place) || one.name.localeCompare(other.name),
  );
  const groups = [...new Set(sorted.map(({ place }) => place))].map((title) => ({
    title,
    rows: sorted.filter(({ place }) => place === title).map(({ cells }) => cells),
  }));
  return {
    title: 'Court list',
    subtitle: `${lines.length} to search · ${formatDate(ctx.now, style)}`,
    brand: await requireBrand(ctx.db, { id: null }),
    footer: 'Confidential. Shred it after use',
    isSample: ctx.isDemo,
    blocks: [{ kind: 'groupedTable', columns: COLUMNS, groups }],
  };
}
