import type { Table } from './find-table.ts';
import { UnusableFile } from './grid.ts';
import type { Layout } from './layout.ts';
import { readGrids, readTable } from './read-table.ts';
import { type TitledColumn, titledColumns } from './titles.ts';

export interface ReadingTask {
  readonly layout: Layout;
  readonly bytes: Uint8Array;
  readonly wantsTitles?: true;
}

export type Reading = { table: Table } | { titles: TitledColumn[] } | { refusal: string };

export async function run({ layout, bytes, wantsTitles }: ReadingTask): Promise<Reading> {
  try {
    if (wantsTitles) return { titles: titledColumns(await readGrids(layout, Buffer.from(bytes))) };
    return { table: await readTable(layout, Buffer.from(bytes)) };
  } catch (error) {
    if (error instanceof UnusableFile) return { refusal: error.message };
    throw error;
  }
}

/** Answers once this module has loaded. */
export const ready = (): number => process.pid;
