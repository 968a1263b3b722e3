import { Gate } from '../gate.ts';
import { type RightOfWay, type Travel, unhindered } from '../right-of-way.ts';
import { inBatches } from './batch.ts';
import type { Database, Db } from './database.ts';
import { Memory, newSharedAnswers, STAMP } from './memory.ts';
import { named, recurringStatementNames } from './prepared.ts';
import { type Confinement, type Session, sessionOf, type Statement } from './session.ts';
import { inTransaction } from './transactions.ts';

export type Audience = 'Firm' | 'Customer' | 'Applicant';

/** Narrows a customer's profiles to those at some sites, or to those of one recruiter. */
export interface ProfileLimit {
  readonly siteIds: readonly number[];
  readonly recruiterId: number | null;
}

/** Whose rows a transaction can see and write. The database's policies enforce it. */
export type Scope =
  | { readonly audience: 'Firm' }
  | {
      readonly audience: 'Customer';
      readonly customerIds: readonly number[];
      readonly limit?: ProfileLimit;
    }
  | { readonly audience: 'Applicant'; readonly customerId: number; readonly profileId: number }
  | { readonly audience: 'Researcher'; readonly vendorId: number };

export const FIRM_SCOPE: Scope = { audience: 'Firm' };
export const EMPTY_SCOPE: Scope = { audience: 'Customer', customerIds: [] };

/** One bit for each customer id. The last bit stands for every higher id, so only '1' ends in 1. */
function maskOf(scope: Scope): string {
  if (scope.audience === 'Firm') return '1';
  if (scope.audience === 'Researcher') return '0';
  const ids = scope.audience === 'Customer' ? scope.customerIds : [scope.customerId];
  const bits = Buffer.alloc(ids.reduce((highest, id) => Math.max(highest, id), 0) + 2, '0');
  for (const id of ids) bits.write('1', id);
  return bits.toString();
}

const profileOf = (scope: Scope): number =>
  scope.audience === 'Applicant' ? Math.trunc(scope.profileId) : 0;

export const limitOf = (scope: Scope): ProfileLimit | undefined =>
  scope.audience === 'Customer' ? scope.limit : undefined;

const limitValues = ({ siteIds, recruiterId }: ProfileLimit): [string, number] => [
  `{${siteIds.map(Math.trunc).join(',')}}`,
  Math.trunc(recruiterId ?? 0),
];

/** The SQL function that names a database role. */
type Role = 'app_role' | 'limited_role' | 'researcher_role';

function roleOf(scope: Scope): Role {
  if (scope.audience === 'Researcher') return 'researcher_role';
  return limitOf(scope) ? 'limited_role' : 'app_role';
}

const SETTINGS = `set_config('app.scope', $1, true), set_config('app.audience', $2, true),
  set_config('app.profile', $3, true)`;

function entering(role: Role): Record<'opening' | 'change', string> {
  const enter = `select set_config('role', ${role}(), true), ${SETTINGS}`;
  return { opening: named(`${enter}, ${STAMP}`), change: named(enter) };
}

const ENTER = {
  app_role: entering('app_role'),
  limited_role: entering('limited_role'),
  researcher_role: entering('researcher_role'),
};

const ENTER_LIMIT = named(
  `select set_config('app.sites', $1, true), set_config('app.recruiter', $2, true)`,
);

const ENTER_SUPPLIER = named(`select set_config('app.vendor', $1, true)`);

function confinementOf(scope: Scope): Confinement {
  const limit = limitOf(scope);
  const { opening, change } = ENTER[roleOf(scope)];
  const values = [maskOf(scope), scope.audience, profileOf(scope)];
  const more: Statement[] = limit ? [[ENTER_LIMIT, limitValues(limit)]] : [];
  if (scope.audience === 'Researcher') more.push([ENTER_SUPPLIER, [scope.vendorId]]);
  return {
    key: JSON.stringify(scope),
    opening: [[opening, values], ...more],
    change: [[change, values], ...more],
  };
}

function transactionOf(db: Db): Required<Session> {
  const session = sessionOf(db);
  if (!session?.confine) throw new Error('This needs a transaction');
  return session as Required<Session>;
}

/** Takes effect with the next statement. Should that fail, so does all that follows. */
export function changeScope(db: Db, scope: Scope): void {
  transactionOf(db).confine(confinementOf(scope));
}

/** Runs work that is undone if it throws, while the transaction goes on. */
export const inSavepoint = <T>(db: Db, work: () => Promise<T>): Promise<T> =>
  transactionOf(db).inSavepoint(work);

/** If too many transactions are running, one waits as if it had come so many milliseconds later. */
export type Turn = number | 'Ahead';

export interface Isolation {
  /** Runs work in one transaction. */
  transaction<T>(scope: Scope, turn: Turn, work: (db: Db) => Promise<T>): Promise<T>;
  /**
   * Statements given before the next wait travel in one round trip, as a transaction of their own.
   * None is answered unless all of them succeeded.
   */
  batches(scope: Scope, isAhead?: boolean): Db;
}

export function createIsolation({ pool, isEmbedded }: Database, rightOfWay: RightOfWay): Isolation {
  const [shared, nameOf] = [newSharedAnswers(), recurringStatementNames(isEmbedded)];
  // Three keep a process busy, and more only slow the reads. The other connections are left for
  // those, and for transactions that wait on a lock.
  const most = Math.ceil(pool.options.max * 0.6);
  const gate = new Gate(Math.min(3, most), most);
  const { behind } = rightOfWay;
  function start(scope: Scope): { confinement: Confinement; memory: Memory } {
    const confinement = confinementOf(scope);
    return { confinement, memory: new Memory(shared, confinement.key) };
  }
  return {
    transaction<T>(scope: Scope, turn: Turn, work: (db: Db) => Promise<T>) {
      const run = async (travel: Travel): Promise<T> =>
        inTransaction(await pool.connect(), { ...start(scope), nameOf, travel }, work);
      if (turn === 'Ahead') return run(unhindered);
      // With only one connection, a transaction can give way only before it takes that.
      return gate.run(turn, () =>
        pool.options.max > 1 ? run(behind) : behind(() => run(unhindered)),
      );
    },
    batches(scope, isAhead) {
      const { confinement, memory } = start(scope);
      const terms = { confinement, memory, travel: isAhead ? unhindered : behind };
      return inBatches(pool, (send) => process.nextTick(send), terms);
    },
  };
}
