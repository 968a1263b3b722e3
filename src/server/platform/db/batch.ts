import pg from 'pg';
import type { Db } from './database.ts';
import { type Answer, exchange, type Outgoing, outgoing } from './exchange.ts';
import type { Memory } from './memory.ts';
import { isStalePlan, statementName } from './prepared.ts';
import { queriesThrough, type Statement } from './session.ts';

const outgoingOf = ([text, values = []]: Statement): Outgoing =>
  outgoing(text, values, statementName(text));

async function runBatch(pool: pg.Pool, statements: Outgoing[]): Promise<Answer[]> {
  const client = await pool.connect();
  const { answers, error } = await exchange(client, statements);
  const isRefusal = error instanceof pg.DatabaseError && error.severity === 'ERROR';
  client.release(error && (!isRefusal || isStalePlan(error)));
  if (error) throw error;
  return answers;
}

/**
 * Statements given before `close` calls back make one transaction and one round trip, which starts
 * with the `opening` ones. None is answered unless all of them succeeded.
 */
export function inBatches(
  pool: pg.Pool,
  close: (send: () => void) => void,
  { opening = [], memory }: { opening?: readonly Statement[]; memory?: Memory } = {},
): Db {
  let open: { statements: Outgoing[]; answers: Promise<Answer[]> } | undefined;
  function begin(): NonNullable<typeof open> {
    const statements = opening.map(outgoingOf);
    const answers = new Promise<Answer[]>((resolve) =>
      close(() => {
        open = undefined;
        resolve(runBatch(pool, statements));
      }),
    );
    memory?.open(() => answers.then((all) => all[0] as Answer));
    return { statements, answers };
  }
  return queriesThrough({
    memory,
    async send(...statement) {
      const one = outgoingOf(statement);
      const { statements, answers } = (open ??= begin());
      memory?.notice(one.text);
      const place = statements.push(one) - 1;
      return (await answers)[place] as Answer;
    },
  });
}
