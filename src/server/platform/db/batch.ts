import pg from 'pg';
import type { Db } from './database.ts';
import { isStalePlan, statementName } from './prepared.ts';
import { queriesThrough, type Send } from './session.ts';

export type Statement = Parameters<Send>;

type Parameter = Buffer | string | null;

/** The driver exports its converter, which its types leave out. */
const { prepareValue } = (
  pg as unknown as { utils: { prepareValue: (value: unknown) => Parameter } }
).utils;

/** The driver keeps its own record of what it has prepared, so these go by other names. */
const preparedOn = new WeakMap<pg.PoolClient, Set<string>>();

/**
 * Sends the statements with one Sync after the last. The database runs them as one transaction,
 * stops at the first that fails, and answers them all in one packet.
 */
async function sendTogether(
  client: pg.PoolClient,
  statements: readonly Statement[],
): Promise<pg.QueryResult[]> {
  const prepared = preparedOn.get(client) ?? new Set<string>();
  preparedOn.set(client, prepared);
  const added = new Set<string>();
  const steps = statements.map(([text, values = []]) => {
    const name = statementName(text);
    return { text, name: name ? `b${name}` : '', values: values.map((one) => prepareValue(one)) };
  });

  function submit(connection: pg.Connection): void {
    connection.stream.cork();
    for (const { text, name, values } of steps) {
      if (!prepared.has(name) && !added.has(name)) {
        // A batch that failed may have left it behind.
        if (name) connection.close({ type: 'S', name }, true);
        if (name) added.add(name);
        connection.parse({ name, text, types: [] }, true);
      }
      connection.bind({ statement: name, values }, true);
      connection.describe({ type: 'P' }, true);
      connection.execute(null, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  const results = await new Promise<pg.QueryResult | pg.QueryResult[]>((resolve, reject) => {
    const query = new pg.Query('', (error, result) => (error ? reject(error) : resolve(result)));
    client.query(Object.assign(query, { submit }));
  });
  for (const name of added) prepared.add(name);
  return [results].flat();
}

async function runBatch(pool: pg.Pool, statements: Statement[]): Promise<pg.QueryResult[]> {
  const client = await pool.connect();
  try {
    const results = await sendTogether(client, statements);
    client.release();
    return results;
  } catch (error) {
    const isRefusal = error instanceof pg.DatabaseError && error.severity === 'ERROR';
    client.release(!isRefusal || isStalePlan(error));
    throw error;
  }
}

/**
 * Statements given before `close` calls back make one transaction and one round trip, which starts
 * with the `opening` ones. None is answered unless all of them succeeded.
 */
export function inBatches(
  pool: pg.Pool,
  opening: readonly Statement[],
  close: (send: () => void) => void,
): Db {
  let open: { statements: Statement[]; results: Promise<pg.QueryResult[]> } | undefined;
  function begin(): NonNullable<typeof open> {
    const statements = [...opening];
    const results = new Promise<pg.QueryResult[]>((resolve) =>
      close(() => {
        open = undefined;
        resolve(runBatch(pool, statements));
      }),
    );
    return { statements, results };
  }
  const query: Send = async (...statement) => {
    const { statements, results } = (open ??= begin());
    const place = statements.push(statement) - 1;
    return (await results)[place] as pg.QueryResult;
  };
  const session = { query, release() {} };
  return queriesThrough(async () => session);
}
