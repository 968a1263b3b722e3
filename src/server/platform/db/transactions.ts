import { type Compilable, CompiledQuery } from 'kysely';
import type pg from 'pg';
import type { Db } from './database.ts';
import { isStalePlan } from './prepared.ts';
import { remembering } from './remembered.ts';
import { queriesThrough, type Send, senderTo } from './session.ts';

const ABORTED = '25P02';
const TOO_LATE = 'A query came after the end of its transaction';

const aheadSenders = new WeakMap<Db, (query: CompiledQuery) => void>();

/**
 * For a write whose answer nobody needs. Within a transaction it travels with the next statement,
 * which fails in its place if it does. A round trip costs more than most writes.
 */
export async function writeAhead(db: Db, query: Compilable): Promise<void> {
  const sendAhead = aheadSenders.get(db);
  if (sendAhead) sendAhead(query.compile());
  else await db.executeQuery(query.compile());
}

/** A statement that is written out, for `writeAhead`. */
export const statement = (text: string, values?: unknown[]): Compilable => ({
  compile: () => CompiledQuery.raw(text, values),
});

/** `begin` is the text that opens a transaction. */
export async function inTransaction<T>(
  pool: pg.Pool,
  begin: string,
  work: (db: Db) => Promise<T>,
): Promise<T> {
  const client = await pool.connect();
  const send = senderTo(client);
  let [isOpen, isEnding, isBroken, isBegun] = [true, false, false, false];
  let cause: unknown;
  const begun = send(begin).then(() => (isBegun = true));
  begun.catch(() => {});

  // A read travels with BEGIN, but is not answered unless that succeeded. A write waits for it, and
  // so does whatever follows that write.
  let waiting = 0;
  const sendInOrder: Send = async (text, values) => {
    if (isEnding) throw new Error(TOO_LATE);
    if (waiting > 0 || (!isBegun && !text.startsWith('select'))) {
      waiting += 1;
      await begun;
      waiting -= 1;
    }
    if (!isOpen) throw new Error(TOO_LATE);
    try {
      return (await Promise.all([begun, send(text, values)]))[1];
    } catch (error) {
      // After one failure the database refuses all that follows, without saying why.
      if ((error as { code?: string }).code !== ABORTED) cause = error;
      throw cause ?? error;
    }
  };
  const session = { query: remembering(sendInOrder), release() {} };
  const db = queriesThrough(async () => session);
  aheadSenders.set(
    db,
    ({ sql, parameters }) => void session.query(sql, parameters).catch(() => {}),
  );
  try {
    const result = await work(db);
    // COMMIT alone would roll back in silence if the work had swallowed a failed statement.
    const committed = sendInOrder('select; commit');
    isEnding = true;
    await committed;
    return result;
  } catch (error) {
    isOpen = false;
    isBroken = await send('rollback').then(
      () => isStalePlan(error),
      () => true,
    );
    throw error;
  } finally {
    isOpen = false;
    client.release(isBroken);
  }
}
