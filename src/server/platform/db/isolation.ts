import pg from 'pg';
import { inBatches } from './batch.ts';
import type { Db } from './database.ts';
import { named } from './prepared.ts';
import { inTransaction, statement, writeAhead } from './transactions.ts';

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

/** The SQL function that names the database role of a scope. */
function roleOf(scope: Scope): 'app_role' | 'limited_role' | 'researcher_role' {
  if (scope.audience === 'Researcher') return 'researcher_role';
  return limitOf(scope) ? 'limited_role' : 'app_role';
}

/** Holds only digits and fixed words, so it can be sent as text together with BEGIN. */
function scopeStatements(scope: Scope): string {
  const limit = limitOf(scope);
  const [sites, recruiter] = limit ? limitValues(limit) : [];
  return (
    (limit ? `set local app.sites = '${sites}'; set local app.recruiter = '${recruiter}'; ` : '') +
    (scope.audience === 'Researcher'
      ? `set local app.vendor = '${Math.trunc(scope.vendorId)}'; `
      : '') +
    `set local app.scope = '${maskOf(scope)}'; set local app.audience = '${scope.audience}'; ` +
    `set local app.profile = '${profileOf(scope)}'`
  );
}

/** The same for a batch. */
const ENTER_SCOPE = named(`select set_config('role', $1, true), set_config('app.scope', $2, true),
  set_config('app.audience', $3, true), set_config('app.profile', $4, true)`);

const ENTER_LIMIT = named(
  `select set_config('app.sites', $1, true), set_config('app.recruiter', $2, true)`,
);

const ENTER_SUPPLIER = named(`select set_config('app.vendor', $1, true)`);

export async function changeScope(db: Db, scope: Scope): Promise<void> {
  const role = `select set_config('role', ${roleOf(scope)}(), true)`;
  // Should it fail, the transaction is aborted, so nothing can run under the wrong scope.
  await writeAhead(db, statement(`${scopeStatements(scope)}; ${role}`));
}

export interface Isolation {
  /** Runs work in one transaction. */
  transaction<T>(scope: Scope, work: (db: Db) => Promise<T>): Promise<T>;
  /**
   * Statements given before the next wait travel in one round trip, as a transaction of their own.
   * None is answered unless all of them succeeded.
   */
  batches(scope: Scope): Db;
}

export async function createIsolation(pool: pg.Pool): Promise<Isolation> {
  const { rows } = await pool.query<Record<ReturnType<typeof roleOf>, string>>(
    'select app_role(), limited_role(), researcher_role()',
  );
  const nameOf = (scope: Scope): string => rows[0]?.[roleOf(scope)] ?? '';
  const begin = (scope: Scope): string =>
    `begin; set local role ${pg.escapeIdentifier(nameOf(scope))}; ${scopeStatements(scope)}`;
  return {
    transaction: (scope, work) => inTransaction(pool, begin(scope), work),
    batches(scope) {
      const limit = limitOf(scope);
      const opening: Parameters<typeof inBatches>[1][number][] = [
        [ENTER_SCOPE, [nameOf(scope), maskOf(scope), scope.audience, profileOf(scope)]],
      ];
      if (limit) opening.push([ENTER_LIMIT, limitValues(limit)]);
      if (scope.audience === 'Researcher') opening.push([ENTER_SUPPLIER, [scope.vendorId]]);
      return inBatches(pool, opening, (send) => process.nextTick(send));
    },
  };
}
