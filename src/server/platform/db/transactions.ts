import type pg from 'pg';
import type { Db } from './database.ts';
import { queriesThrough, type Send, senderTo } from './session.ts';

/** After an upgrade has changed a table, a connection's prepared statements can fail for good. */
const isStalePlan = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && error.code === '0A000';

/** `begin` is the text that opens a transaction. */
export async function inTransaction<T>(
  pool: pg.Pool,
  begin: string,
  work: (db: Db) => Promise<T>,
): Promise<T> {
  const client = await pool.connect();
  const send = senderTo(client);
  let [isOpen, isBroken] = [true, false];
  const begun = send(begin);
  begun.catch(() => {});
  // A read travels with BEGIN, but is not answered unless that succeeded. A write waits for it.
  const query: Send = async (text, values) => {
    if (!text.startsWith('select')) await begun;
    if (!isOpen) throw new Error('A query came after the end of its transaction');
    return (await Promise.all([begun, send(text, values)]))[1];
  };
  const session = { query, release() {} };
  try {
    const result = await work(queriesThrough(async () => session));
    isOpen = false;
    // COMMIT alone would roll back in silence if the work had swallowed a failed statement.
    await Promise.all([begun, send('select; commit')]);
    return result;
  } catch (error) {
    isOpen = false;
    isBroken = await send('rollback').then(
      () => isStalePlan(error),
      () => true,
    );
    throw error;
  } finally {
    client.release(isBroken);
  }
}

type Statement = Parameters<Send>;

async function runBatch(pool: pg.Pool, statements: Statement[]): Promise<pg.QueryResult[]> {
  const client = await pool.connect();
  const send = senderTo(client);
  const sent = statements.map((statement) => send(...statement));
  const outcomes = await Promise.allSettled(sent);
  const failures = outcomes.filter((outcome) => outcome.status === 'rejected');
  const hasEnded = outcomes.at(-1)?.status === 'fulfilled';
  client.release(!hasEnded || failures.some(({ reason }) => isStalePlan(reason)));
  return Promise.all(sent);
}

export function inBatches(pool: pg.Pool, begin: string): Db {
  let open: { statements: Statement[]; results: Promise<pg.QueryResult[]> } | undefined;
  async function close(statements: Statement[]): Promise<pg.QueryResult[]> {
    await new Promise((resolve) => process.nextTick(resolve));
    open = undefined;
    return runBatch(pool, [...statements, ['commit']]);
  }
  const query: Send = async (...statement) => {
    const statements: Statement[] = open?.statements ?? [[begin]];
    open ??= { statements, results: close(statements) };
    const place = statements.push(statement) - 1;
    return (await open.results)[place] as pg.QueryResult;
  };
  const session = { query, release() {} };
  return queriesThrough(async () => session);
}
