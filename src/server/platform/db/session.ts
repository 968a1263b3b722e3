import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { hasOnePlan, recurringStatementNames, statementName } from './prepared.ts';
import type { DB } from './schema.gen.ts';

export type Send = (text: string, values?: readonly unknown[]) => Promise<pg.QueryResult>;

const recurringName = recurringStatementNames();

/**
 * Gives the function that runs statements on one connection, in the order given. On PostgreSQL,
 * those given before the next wait travel together, since round trips cost more than most queries.
 */
export function senderTo(client: pg.PoolClient): Send {
  // No table of the embedded database is large enough for a shared plan to go wrong.
  const mayShare = client.pipeline ? hasOnePlan : (): boolean => true;
  const query: Send = (text, values = []) => {
    const name =
      statementName(text) ?? (values.length > 0 ? recurringName(text, mayShare) : undefined);
    // The driver copies a configuration slowly, and most statements can do without one.
    if (!name) return client.query(text, [...values]);
    return client.query({ text, values: [...values], name });
  };
  if (!client.pipeline) {
    let last: Promise<unknown> = Promise.resolve();
    return (text, values) => {
      const result = last.then(() => query(text, values));
      last = result.catch(() => {});
      return result;
    };
  }
  const { stream } = client.connection;
  return (text, values) => {
    if (!stream.writableCorked) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    return query(text, values);
  };
}

const plugins = [new CamelCasePlugin({ maintainNestedObjectKeys: true })];

/** The query builder over whatever connection `connect` gives for each query. */
export function queriesThrough(
  connect: () => Promise<{ query: Send; release(): void }>,
): Kysely<DB> {
  // These connections have no cursors, which only Kysely's `stream` would ask for.
  const pool = { connect: connect as unknown as () => Promise<PostgresPoolClient>, async end() {} };
  return new Kysely<DB>({ dialect: new PostgresDialect({ pool }), plugins });
}
