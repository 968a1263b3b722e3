import {
  CamelCasePlugin,
  type Compilable,
  CompiledQuery,
  type IdentifierNode,
  Kysely,
  PostgresDialect,
  type PostgresPoolClient,
  PostgresQueryCompiler,
  type QueryCompiler,
} from 'kysely';
import type { Answer } from './exchange.ts';
import type { Memory } from './memory.ts';
import type { DB } from './schema.gen.ts';

export type Statement = readonly [text: string, values?: readonly unknown[]];
export type Send = (...statement: Statement) => Promise<Answer>;

/** Makes a transaction run as one audience. */
export interface Confinement {
  /** The same for all that see the same rows. */
  readonly key: string;
  /** What a transaction starts with. The first statement also reads the reference stamp. */
  readonly opening: readonly Statement[];
  readonly change: readonly Statement[];
}

/** What lies behind a query builder. Statements that are given before the next wait travel together. */
export interface Session {
  readonly send: Send;
  readonly memory?: Memory;
  /** The rest are a transaction's. `pin` gives a sender that keeps the scope of this moment. */
  readonly pin?: () => Send;
  readonly sendAhead?: (...statement: Statement) => void;
  readonly confine?: (confinement: Confinement) => void;
  readonly inSavepoint?: <T>(work: () => Promise<T>) => Promise<T>;
}

class Names extends CamelCasePlugin {
  readonly inDatabase = (name: string): string => this.snakeCase(name);
}

export const camelCaseNames = new Names({ maintainNestedObjectKeys: true });

/** A session's rows have their names already, and the plugin would copy each query to rename it. */
class RenamingCompiler extends PostgresQueryCompiler {
  protected override compileUnwrappedIdentifier({ name }: IdentifierNode): void {
    this.append(this.sanitizeIdentifier(camelCaseNames.inDatabase(name)));
  }
}

class SessionDialect extends PostgresDialect {
  override createQueryCompiler(): QueryCompiler {
    return new RenamingCompiler();
  }
}

/** Not a WeakMap, whose values outlive the quick collections and so cost a full one. */
class SessionDb extends Kysely<DB> {
  readonly session: Session;

  constructor(session: Session) {
    // It has no cursors, which only Kysely's `stream` would ask for.
    const client = { query: session.send, release() {} } as unknown as PostgresPoolClient;
    const pool = { connect: async () => client, async end() {} };
    super({ dialect: new SessionDialect({ pool }) });
    this.session = session;
  }
}

export const sessionOf = (db: Kysely<DB>): Session | undefined =>
  db instanceof SessionDb ? db.session : undefined;

export const queriesThrough = (session: Session): Kysely<DB> => new SessionDb(session);

export async function rowsOf<R>(db: Kysely<DB>, ...[text, values = []]: Statement): Promise<R[]> {
  const send = sessionOf(db)?.send;
  const answer = send ? send(text, values) : db.executeQuery(CompiledQuery.raw(text, [...values]));
  return (await answer).rows as R[];
}

/** A statement that is written out, for `writeAhead`. */
export const statement = (text: string, values?: unknown[]): Compilable => ({
  compile: () => CompiledQuery.raw(text, values),
});

/**
 * For a write whose answer nobody needs. Within a transaction it travels with the next statement,
 * which fails in its place if it does. A round trip costs more than most writes.
 */
export async function writeAhead(db: Kysely<DB>, query: Compilable): Promise<void> {
  const { sql, parameters } = query.compile();
  const sendAhead = sessionOf(db)?.sendAhead;
  if (sendAhead) sendAhead(sql, parameters);
  else await rowsOf(db, sql, parameters);
}
