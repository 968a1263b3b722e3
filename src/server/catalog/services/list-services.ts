import { ListId } from '../../../contract/catalog/services/catalog.ts';
import type { Context } from '../../platform/context.ts';

const PRICE_CENTS = 300;

interface ListService {
  readonly serviceNumber: string;
  readonly name: string;
  readonly description: string;
}

/** Gives a list the service that searches it, unless it has one. */
export async function ensureListService(
  ctx: Context,
  watchlist: ListId,
  wanted: ListService,
): Promise<void> {
  const others = await ctx.db
    .selectFrom('services')
    .select(['serviceNumber', 'name', 'watchlist'])
    .execute();
  if (others.some((other) => other.watchlist === watchlist)) return;
  // The firm may have given this number or name to a service of its own.
  function unused(column: 'serviceNumber' | 'name', separator: string): string {
    const taken = new Set(others.map((other) => other[column].toLowerCase()));
    let text = wanted[column];
    for (let count = 2; taken.has(text.toLowerCase()); count++)
      text = `${wanted[column]}${separator}${count}`;
    return text;
  }
  const serviceNumber = unused('serviceNumber', '-');
  await ctx.db
    .insertInto('services')
    .values({
      serviceNumber,
      name: unused('name', ' '),
      description: wanted.description,
      watchlist,
      kind: 'Watchlist',
      resultKind: 'Records',
      type: 'Simple',
      subject: 'Any',
      priceCents: PRICE_CENTS,
      turnaroundDays: 0,
      requires: [],
      fields: '[]',
    })
    .execute();
  await ctx.audit('catalogue.created', {
    audience: 'Firm',
    details: { serviceNumber, priceCents: PRICE_CENTS },
  });
}
