import type { Db } from './database.ts';
import { REFERENCE_TABLES, REMEMBERED_TABLES } from './memory.ts';
import { type Build, textOf } from './prepared.ts';
import { rowsOf, sessionOf } from './session.ts';

const tablesByText = new Map<string, ReadonlySet<string>>();

/** Refuses a query that reads a table whose changes could go unnoticed. */
function tablesIn(text: string, allowed: ReadonlySet<string>): ReadonlySet<string> {
  const known = tablesByText.get(text);
  if (known) return known;
  const named = text.matchAll(/\b(?:from|join) "?(\w+)\b(?![.(]|"\.)/g);
  const tables = new Set(Array.from(named, ([, name = '']) => name));
  for (const table of tables)
    if (!allowed.has(table)) throw new Error(`What is read of ${table} cannot be kept`);
  tablesByText.set(text, tables);
  return tables;
}

interface Remembered<Values extends unknown[], R> {
  (db: Db, ...values: Values): Promise<R[]>;
  /** For a read by id: `asked` has just been sent, and each of its rows is what that id would give. */
  learn(db: Db, asked: Promise<R[]>): Promise<R[]>;
}

/**
 * Like `prepare`, for a read that a transaction makes only once until it writes one of the tables.
 * Others' changes can go unseen until it next takes a lock, as they could if it had read only once.
 */
export function remember<Values extends unknown[]>() {
  return <R>(build: Build<Values, R>): Remembered<Values, R> => {
    const textFor = textOf(build);
    async function read(db: Db, ...values: Values): Promise<R[]> {
      const [text, memory] = [textFor(db, values.length), sessionOf(db)?.memory];
      if (!memory) return rowsOf(db, text, values);
      const tables = tablesIn(text, REMEMBERED_TABLES);
      const rows = await memory.remember(text, values, tables, () => rowsOf(db, text, values));
      return rows.map((row) => ({ ...row }) as R);
    }
    function learn(db: Db, asked: Promise<R[]>): Promise<R[]> {
      const text = textFor(db, 1);
      return sessionOf(db)?.memory?.learn(text, tablesIn(text, REMEMBERED_TABLES), asked) ?? asked;
    }
    return Object.assign(read, { learn });
  };
}

/**
 * The same for a read of reference tables alone, whose answer serves every transaction of that scope
 * until one of them changes. A transaction sees all that was committed before it began.
 */
export function share<Values extends unknown[]>() {
  return <R>(build: Build<Values, R>) => {
    const textFor = textOf(build);
    return (db: Db, ...values: Values): Promise<readonly Readonly<R>[]> => {
      const [text, session] = [textFor(db, values.length), sessionOf(db)];
      tablesIn(text, REFERENCE_TABLES);
      if (!session?.memory) return rowsOf(db, text, values);
      return session.memory.share(session.pin?.() ?? session.send, text, values) as Promise<R[]>;
    };
  };
}
