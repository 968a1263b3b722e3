import type pg from 'pg';
import type { Db } from './database.ts';
import { isStalePlan } from './prepared.ts';
import { remembering } from './remembered.ts';
import { queriesThrough, type Send, senderTo } from './session.ts';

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
  const session = { query: remembering(query), release() {} };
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
