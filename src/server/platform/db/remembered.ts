import type { Compilable } from 'kysely';
import type { Db } from './database.ts';
import { runPrepared } from './prepared.ts';
import type { Send } from './session.ts';

// Features load what they need without asking who loaded it before, so one transaction would read
// the same catalog or key many times. It gets the first answer again until that may be out of date.

/** The words of each query that may be answered again, among which are its tables. */
const wordsByQuery = new Map<string, ReadonlySet<string>>();

/**
 * For a query that has few shapes, and reads no table that a trigger writes. Others' changes can go
 * unseen until the transaction next takes a lock, as they could if it had read only once.
 */
export function runRemembered<R>(db: Db, query: Compilable<R>): Promise<R[]> {
  const compiled = query.compile();
  if (!wordsByQuery.has(compiled.sql))
    wordsByQuery.set(compiled.sql, new Set(compiled.sql.match(/\w+/g)));
  return runPrepared(db, compiled);
}

const WRITE = /^\s*(?:insert into|update) "?(\w+)/;
const READ = /^\s*select\b.*\bfrom\b/s;
const WAITS_OR_WRITES = /\bfor (?:no key |key )?(?:update|share)\b|pg_advisory|_jobs\(/;

/** Wraps the statements of one transaction. Whatever it does not know to be harmless clears it. */
export function remembering(send: Send): Send {
  const answers = new Map<string, { words: ReadonlySet<string>; answer: ReturnType<Send> }>();
  return (text, values) => {
    const words = wordsByQuery.get(text);
    if (words) {
      const key = text + JSON.stringify(values);
      const known = answers.get(key) ?? { words, answer: send(text, values) };
      answers.set(key, known);
      return known.answer;
    }
    if (answers.size > 0) {
      const table = WRITE.exec(text)?.[1];
      if (table) {
        for (const [key, known] of answers) if (known.words.has(table)) answers.delete(key);
      } else if (!READ.test(text) || WAITS_OR_WRITES.test(text)) answers.clear();
    }
    return send(text, values);
  };
}
