import pg from 'pg';
import { type Travel, unhindered } from '../right-of-way.ts';
import type { Db } from './database.ts';
import { type Answer, exchange, type Outgoing, outgoing } from './exchange.ts';
import type { Memory } from './memory.ts';
import { isStalePlan, statementName } from './prepared.ts';
import { type Confinement, queriesThrough, type Statement } from './session.ts';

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

interface Terms {
  readonly confinement?: Confinement;
  readonly memory?: Memory;
  readonly travel?: Travel;
}

/**
 * Statements given before `close` calls back make one transaction and one round trip, which starts
 * by entering the `confinement`. None is answered unless all of them succeeded.
 */
export function inBatches(
  pool: pg.Pool,
  close: (send: () => void) => void,
  { confinement, memory, travel = unhindered }: Terms = {},
): Db {
  let open: { statements: Outgoing[]; answers: Promise<Answer[]> } | undefined;
  function begin(): NonNullable<typeof open> {
    const statements = (confinement?.change ?? []).map(outgoingOf);
    const answers = new Promise<Answer[]>((resolve) =>
      close(() => {
        open = undefined;
        resolve(travel(() => runBatch(pool, statements)));
      }),
    );
    // Most batches need no stamp. One that is asked for it before it leaves reads it as it opens.
    memory?.open(() => {
      const [stamped] = confinement?.opening ?? [];
      if (!stamped || open?.statements !== statements) return undefined;
      statements[0] = outgoingOf(stamped);
      return answers.then((all) => all[0] as Answer);
    });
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
