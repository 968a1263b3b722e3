import type { Grid } from './grid.ts';
import type { Layout } from './layout.ts';

/**
 * For a caller that finds its own header, in a process of its own. The workbook library is loaded
 * only here, so that the server's process never holds it.
 */
export const readSheets = async (layout: Layout, bytes: Uint8Array): Promise<Grid[]> =>
  (await import('./read-table.ts')).readGrids(layout, Buffer.from(bytes));
