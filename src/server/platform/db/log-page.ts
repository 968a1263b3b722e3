import { type SelectQueryBuilder, sql } from 'kysely';
import { offsetOf, type Paged, paged, type PageQuery } from '../../../contract/platform/paging.ts';
import type { DB } from './schema.gen.ts';

/** One page of a table that only grows, newest first. */
export async function pageOfLog<Table extends keyof DB, Row>(
  log: SelectQueryBuilder<DB, Table, Row>,
  query: PageQuery,
): Promise<Paged<Row>> {
  const { total } = await log
    .clearSelect()
    .select(sql`count(*)`.as('total'))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  const rows = await log
    .orderBy(sql`id`, 'desc')
    .offset(offsetOf(query))
    .limit(query.PageSize)
    .execute();
  return paged(query, rows as Row[], total);
}
