import { invalidField } from '../problems.ts';
import { PastLimit, workerProcess } from '../worker-process.ts';
import type { Table } from './find-table.ts';
import type { Layout } from './layout.ts';
import type { Reading, ReadingTask } from './reader-process.ts';
import type { TitledColumn } from './titles.ts';

const TOO_COMPLEX =
  'The workbook is too large or complex to read. Copy its rows into a new workbook';

export const OVERLONG_ROW =
  'This row has more values than the header. Put quotes round any that holds a comma';

const reader = workerProcess<ReadingTask, Reading>('reader-process', import.meta.url, {
  heapMb: 256,
  timeMs: 8000,
  tasks: 20,
  idleMs: 60_000,
});

async function read(task: ReadingTask): Promise<Reading> {
  const reading = await reader.run(task).catch((error: unknown) => {
    throw error instanceof PastLimit ? invalidField('file', TOO_COMPLEX) : error;
  });
  if ('refusal' in reading) throw invalidField('file', reading.refusal);
  return reading;
}

/** Reads off the event loop, one file at a time. Call it outside any transaction. */
export const readUpload = async <Field extends string>(
  layout: Layout<Field>,
  bytes: Buffer,
): Promise<Table<Field>> => ((await read({ layout, bytes })) as { table: Table<Field> }).table;

/** The same for the titles of all columns, whether the layout knows them or not. */
export const readTitles = async (layout: Layout, bytes: Buffer): Promise<TitledColumn[]> =>
  ((await read({ layout, bytes, wantsTitles: true })) as { titles: TitledColumn[] }).titles;

/** For a file that would be wrong if only its first sheet counted. */
export function requireOneSheet([other]: Table['ignoredSheets']): void {
  if (other !== undefined)
    throw invalidField(
      'file',
      `The sheet “${other}” has such rows too. Put them all on one sheet, or upload each sheet by itself`,
    );
}
