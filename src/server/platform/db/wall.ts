import { sql } from 'kysely';
import type { Db } from './database.ts';

export type Audience = 'Firm' | 'Customer' | 'Applicant';

/** Whose rows a transaction can see and write. The database's policies enforce it. */
export type Scope =
  | { readonly audience: 'Firm' }
  | { readonly audience: 'Customer'; readonly customerIds: readonly number[] }
  | { readonly audience: 'Applicant'; readonly customerId: number; readonly profileId: number };

export const FIRM_SCOPE: Scope = { audience: 'Firm' };
export const EMPTY_SCOPE: Scope = { audience: 'Customer', customerIds: [] };

/** One bit for each customer id. The last bit stands for every higher id, so only '1' ends in 1. */
function maskOf(scope: Scope): string {
  if (scope.audience === 'Firm') return '1';
  const ids = scope.audience === 'Customer' ? scope.customerIds : [scope.customerId];
  const bits = Buffer.alloc(ids.reduce((highest, id) => Math.max(highest, id), 0) + 2, '0');
  for (const id of ids) bits.write('1', id);
  return bits.toString();
}

/** Holds only digits and fixed words, so it can be sent as text together with BEGIN. */
function scopeStatements(scope: Scope): string {
  const profileId = scope.audience === 'Applicant' ? Math.trunc(scope.profileId) : 0;
  return (
    `set local app.scope = '${maskOf(scope)}'; set local app.audience = '${scope.audience}'; ` +
    `set local app.profile = '${profileId}'`
  );
}

export async function changeScope(db: Db, scope: Scope): Promise<void> {
  await sql.raw(scopeStatements(scope)).execute(db);
}

export type Confine = <T>(scope: Scope, work: (db: Db) => Promise<T>) => Promise<T>;

/** Gives the function that runs work in one transaction behind the wall. */
export async function createWall(unconfined: Db): Promise<Confine> {
  const { rows } = await sql<{ role: string }>`select quote_ident(app_role()) as role`.execute(
    unconfined,
  );
  const begin = `begin; set local role ${rows[0]?.role}; `;
  return (scope, work) =>
    unconfined.connection().execute(async (db) => {
      try {
        await sql.raw(begin + scopeStatements(scope)).execute(db);
        const result = await work(db);
        // COMMIT alone would roll back in silence if the work had swallowed a failed statement.
        await sql.raw('select; commit').execute(db);
        return result;
      } catch (error) {
        // If this fails too the connection is gone, and the pool drops it.
        await sql
          .raw('rollback')
          .execute(db)
          .catch(() => {});
        throw error;
      }
    });
}
