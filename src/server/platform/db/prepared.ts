import { type Compilable, type CompiledQuery, type RawBuilder, sql } from 'kysely';
import type { Db } from './database.ts';
import { rowsOf, statement, writeAhead } from './session.ts';

/** Each connection keeps a plan for each. Past this many, only the fixed queries are added. */
const MAX_STATEMENTS = 300;
const names = new Map<string, string>();

export const statementName = (text: string): string | undefined => names.get(text);

/** After an upgrade has changed a table, a connection's prepared statements can fail for good. */
export const isStalePlan = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && error.code === '0A000';

const MAX_RECURRING = 600;
const MAX_SIGHTINGS = 5000;
const USES_TO_PREPARE = 3;

const NAMES_ONE_ROW = /\b(?:id|profile_id|order_id|user_id|service_id)"? = \$\d/;
const IS_FOR_MANY = /\boffset\b|\bgroup by\b|\bi?like\b/;

/** A plan that serves every value is safe for an insert, and for a statement that goes by one key. */
const hasOnePlan = (text: string): boolean =>
  (/^\s*insert into \S+ \([^)]*\) values/.test(text) || NAMES_ONE_ROW.test(text)) &&
  !IS_FOR_MANY.test(text);

/**
 * Gives the function that also names whatever statement recurs, since planning takes longer than
 * running. No table of the embedded database is large enough for a shared plan to go wrong.
 */
export function recurringStatementNames(
  isEmbedded: boolean,
): (text: string, hasValues: boolean) => string | undefined {
  const [recurring, sightings] = [new Map<string, string>(), new Map<string, number>()];
  return (text, hasValues) => {
    const name = names.get(text) ?? recurring.get(text);
    if (name || !hasValues || recurring.size >= MAX_RECURRING) return name;
    if (sightings.size >= MAX_SIGHTINGS) sightings.clear();
    const uses = (sightings.get(text) ?? 0) + 1;
    sightings.set(text, uses);
    if (uses === USES_TO_PREPARE && (isEmbedded || hasOnePlan(text)))
      recurring.set(text, `r${recurring.size}`);
    return recurring.get(text);
  };
}

/** Has each connection prepare this text from now on. */
export function named(text: string): string {
  if (!names.has(text)) names.set(text, `s${names.size}`);
  return text;
}

/**
 * Runs a statement that the database parses and plans once for each connection. That plan may
 * serve any values, so use it only where the best plan is the same for every customer.
 */
export async function runPrepared<R>(db: Db, query: CompiledQuery<R>): Promise<R[]> {
  if (names.size < MAX_STATEMENTS) named(query.sql);
  return rowsOf(db, query.sql, query.parameters);
}

type Placeholders<Values> = { [Index in keyof Values]: RawBuilder<Values[Index]> };

/** It gets a placeholder for each value, and must write any constant as `sql.lit`. */
export type Build<Values extends unknown[], R> = (
  db: Db,
  ...values: Placeholders<Values>
) => Compilable<R>;

const placeholder = (index: number): RawBuilder<unknown> => sql.raw(`$${index + 1}`);

function withoutValues(query: Compilable): string {
  const { sql: text, parameters } = query.compile();
  if (parameters.length > 0) throw new Error('A prepared query has a value of its own');
  return text;
}

/** Gives the function that builds a query's text the first time, and has it prepared. */
export function textOf<Values extends unknown[], R>(
  build: Build<Values, R>,
): (db: Db, valueCount: number) => string {
  let text: string | undefined;
  return (db, length) => {
    if (text) return text;
    const placeholders = Array.from({ length }, (_, index) => placeholder(index));
    return (text = named(withoutValues(build(db, ...(placeholders as Placeholders<Values>)))));
  };
}

/** For a fixed query on the path of most requests: it is also built only once. */
export function prepare<Values extends unknown[]>() {
  return <R>(build: Build<Values, R>) => {
    const text = textOf(build);
    return (db: Db, ...values: Values): Promise<R[]> => rowsOf(db, text(db, values.length), values);
  };
}

/** For a `Build` that is written out as SQL. */
export const written = <R>(db: Db, query: RawBuilder<R>): Compilable<R> => ({
  compile: () => query.compile(db),
});

/** Like `prepare`, for a write that travels as with `writeAhead`. */
export function prepareWrite<Values extends unknown[]>() {
  return (build: Build<Values, unknown>) => {
    const text = textOf(build);
    return (db: Db, ...values: Values): Promise<void> =>
      writeAhead(db, statement(text(db, values.length), values));
  };
}

/**
 * For a frequent write of a row's fields. It is built once for each set of fields that are given,
 * so `build` gets a placeholder for each, and must write any constant as `sql.lit`.
 */
export function buildOnce<Row extends object>() {
  return <R>(build: (db: Db, row: Row) => Compilable<R>) => {
    const texts = new Map<string, string>();
    return (db: Db, row: Row): Compilable<R> => {
      const given = Object.entries(row).filter(([, value]) => value !== undefined);
      const fields = given.map(([field]) => field);
      const key = fields.join();
      const text =
        texts.get(key) ??
        withoutValues(
          build(db, Object.fromEntries(fields.map((field, at) => [field, placeholder(at)])) as Row),
        );
      texts.set(key, text);
      return statement(
        text,
        given.map(([, value]): unknown => value),
      ) as Compilable<R>;
    };
  };
}

/** Runs what `buildOnce` gives, for its rows. */
export function answerTo<R>(db: Db, query: Compilable<R>): Promise<R[]> {
  const { sql: text, parameters } = query.compile();
  return rowsOf(db, text, parameters);
}
