import { LRUCache } from 'lru-cache';
import type { Answer } from './exchange.ts';
import { named, statementName } from './prepared.ts';
import type { Send } from './session.ts';

// Features load what they need without asking who loaded it before, so one screening would read the
// same catalog, key or order many times. They get the first answer again until it may be out of date.

/**
 * What the firm and its customers set up, which every screening reads and none changes. A trigger
 * on each of these tables changes the reference stamp.
 */
export const REFERENCE_TABLES: ReadonlySet<string> = new Set([
  'accounting_codes',
  'accounting_layers',
  'brands',
  'customer_services',
  'customer_settings',
  'customers',
  'firm',
  'notification_settings',
  'official_texts',
  'package_services',
  'positions',
  'review_settings',
  'services',
  'supplier_routes',
  'user_customers',
  'users',
  'vendors',
]);

/** The tables of one profile's screening that a transaction may remember. */
export const REMEMBERED_TABLES: ReadonlySet<string> = new Set([
  'adverse_actions',
  'found_records',
  'order_entries',
  'order_fees',
  'order_results',
  'order_work',
  'ordered_services',
  'orders',
  'profile_followers',
  'profile_keys',
  'profiles',
  'transmissions',
  'vendor_orders',
]);

/** For a write to a table, which of all those its triggers write. A test compares it with the schema. */
export const TRIGGERS_WRITE: Readonly<Record<string, readonly string[]>> = {
  documents: ['profiles'],
  profiles: ['found_records', 'order_entries'],
};

export const STAMP = `(select coalesce(string_agg(token::text, '' order by token), '') from reference_changes) as stamp`;
const READ_STAMP = named(`select ${STAMP}`);

type Rows = Answer['rows'];

/** One process's answers about the reference tables, each under the stamp that it was read with. */
export const newSharedAnswers = (): LRUCache<string, Rows> =>
  new LRUCache({ maxSize: 10_000, sizeCalculation: (rows) => rows.length + 1 });

/** Several readers get these very objects. */
export function frozen<T>(value: T): T {
  if (typeof value !== 'object' || !value || Buffer.isBuffer(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

const WRITE = /^\s*(?:insert into|update) "?(\w+)/;
const HARMLESS = /^\s*(?:select\b.*?\bfrom\b|(?:release )?savepoint)/s;
/** A shared lock that is only tried waits for nobody, and lets nothing be changed. */
const WAITS_OR_WRITES =
  /\bfor (?:no key |key )?(?:update|share)\b|pg_advisory|advisory_xact_lock\(|_jobs\(/;
const HOLDS_PROFILE = /^select \* from "profiles" where "id" = .* for no key update$/;

/** What a statement outdates: some tables, or all of them. */
interface Effect {
  readonly tables: readonly string[] | 'All';
  readonly voidsStamp: boolean;
}

function effectOf(text: string): Effect {
  const table = WRITE.exec(text)?.[1];
  if (table)
    return {
      tables: [table, ...(TRIGGERS_WRITE[table] ?? [])],
      voidsStamp: REFERENCE_TABLES.has(table),
    };
  if (HARMLESS.test(text) && !WAITS_OR_WRITES.test(text)) return { tables: [], voidsStamp: false };
  return { tables: 'All', voidsStamp: !HOLDS_PROFILE.test(text) };
}

const effects = new LRUCache<string, Effect>({
  maxSize: 1_000_000,
  sizeCalculation: (_, text) => text.length + 1,
  memoMethod: effectOf,
});

const stampIn = ({ rows }: Answer): string => rows[0]?.stamp as string;

/** What one transaction or reader knows. Whatever it does not know to be harmless clears it. */
export class Memory {
  readonly #shared: LRUCache<string, Rows>;
  readonly #answers = new Map<string, { tables: ReadonlySet<string>; rows: Promise<Rows> }>();
  #stamp: Promise<string> | undefined;
  #opening: (() => Promise<Answer> | undefined) | undefined;
  /** The reads that `learn` waits for, until a statement outdates them. */
  readonly #learning = new Set<{ tables: ReadonlySet<string> }>();
  /** The profiles that the transaction holds. */
  readonly held = new Set<number>();
  /** Whose rows the queries see now. */
  scope: string;

  constructor(shared: LRUCache<string, Rows>, scope: string) {
    this.#shared = shared;
    this.scope = scope;
  }

  /** `opening` gives the answer to a statement that reads the stamp, if there is one. */
  open(opening: () => Promise<Answer> | undefined): void {
    this.#opening = opening;
  }

  /** Is told of each statement as it is given. */
  notice(text: string): void {
    const { tables: written, voidsStamp } = effects.memo(text);
    if (written.length === 0) return;
    const isOutdated = ({ tables }: { tables: ReadonlySet<string> }): boolean =>
      written === 'All' || written.some((one) => tables.has(one));
    for (const [key, answer] of this.#answers) if (isOutdated(answer)) this.#answers.delete(key);
    for (const read of this.#learning) if (isOutdated(read)) this.#learning.delete(read);
    if (text.startsWith('rollback')) this.held.clear();
    if (voidsStamp) this.#stamp = this.#opening = undefined;
  }

  #keyOf(text: string, values: readonly unknown[]): string {
    return `${this.scope} ${JSON.stringify(values)} ${statementName(text) ?? text}`;
  }

  /** `read` is called only if the answer is not known. */
  remember(
    text: string,
    values: readonly unknown[],
    tables: ReadonlySet<string>,
    read: () => Promise<Rows>,
  ): Promise<Rows> {
    const key = this.#keyOf(text, values);
    const known = this.#answers.get(key) ?? { tables, rows: read().then(frozen) };
    this.#answers.set(key, known);
    return known.rows;
  }

  /** Takes rows that were just asked for as answers, unless one of the tables is written before they come. */
  async learn<R>(text: string, tables: ReadonlySet<string>, asked: Promise<R[]>): Promise<R[]> {
    const [read, scope] = [{ tables }, this.scope];
    this.#learning.add(read);
    const rows = await asked;
    if (this.#learning.delete(read) && scope === this.scope)
      for (const row of rows as Rows)
        void this.remember(text, [row.id], tables, async () => [{ ...row }]);
    return rows;
  }

  async share(send: Send, text: string, values: readonly unknown[]): Promise<Rows> {
    const key = this.#keyOf(text, values);
    this.#stamp ??= (this.#opening?.() ?? send(READ_STAMP)).then(stampIn);
    const known = this.#shared.get((await this.#stamp) + key);
    if (known) return known;
    // The rows are at least as new as a stamp that is read before them. That stamp also shows this
    // transaction's own changes, so no other can get what is not committed.
    const [stamp, answer] = [send(READ_STAMP).then(stampIn), send(text, values)];
    this.#stamp = stamp;
    const [read, { rows }] = await Promise.all([stamp, answer]);
    this.#shared.set(read + key, rows);
    return frozen(rows);
  }
}
