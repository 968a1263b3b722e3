import * as z from 'zod';

export const DEFAULT_PAGE_SIZE = 25;
export const MAX_PAGE = 1_000_000;

/** The query keys of every paged list. */
export function pageQuery(maxPageSize = 500): {
  Page: z.ZodDefault<z.ZodInt>;
  PageSize: z.ZodDefault<z.ZodInt>;
} {
  return {
    Page: z.int().min(1).max(MAX_PAGE).default(1),
    PageSize: z.int().min(1).max(maxPageSize).default(DEFAULT_PAGE_SIZE),
  };
}

export function listOf<T extends z.ZodType>(item: T): z.ZodObject<{ items: z.ZodArray<T> }> {
  return z.object({ items: z.array(item) });
}

export function pageOf<T extends z.ZodType>(
  item: T,
): z.ZodObject<{ items: z.ZodArray<T>; totalCount: z.ZodInt; page: z.ZodInt; pageSize: z.ZodInt }> {
  return z.object({ items: z.array(item), totalCount: z.int(), page: z.int(), pageSize: z.int() });
}

export interface PageQuery {
  readonly Page: number;
  readonly PageSize: number;
}

export interface Paged<T> {
  items: T[];
  totalCount: number;
  page: number;
  pageSize: number;
}

export const offsetOf = (query: PageQuery): number => (query.Page - 1) * query.PageSize;

export function paged<T>(query: PageQuery, items: T[], totalCount: number): Paged<T> {
  return { items, totalCount, page: query.Page, pageSize: query.PageSize };
}

/** The records before and after one, in its list's order. */
export const Neighbors = z.object({ previousId: z.int().nullable(), nextId: z.int().nullable() });
export type Neighbors = z.infer<typeof Neighbors>;
