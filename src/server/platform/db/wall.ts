import { sql } from 'kysely';
import type pg from 'pg';
import type { Db } from './database.ts';
import { queriesThrough, type Send, senderTo } from './session.ts';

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

/** After an upgrade has changed a table, a connection's prepared statements can fail for good. */
const isStalePlan = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && error.code === '0A000';

/** Gives the function that runs work in one transaction behind the wall. */
export async function createWall(pool: pg.Pool): Promise<Confine> {
  const { rows } = await pool.query<{ role: string }>('select quote_ident(app_role()) as role');
  const begin = `begin; set local role ${rows[0]?.role}; `;

  return async (scope, work) => {
    const client = await pool.connect();
    const send = senderTo(client);
    let [isOpen, isBroken] = [true, false];
    const begun = send(begin + scopeStatements(scope));
    begun.catch(() => {});
    // A read travels with BEGIN, but is not answered unless that succeeded. A write waits for it.
    const query: Send = async (text, values) => {
      if (!text.startsWith('select')) await begun;
      if (!isOpen) throw new Error('A query came after the end of its transaction');
      return (await Promise.all([begun, send(text, values)]))[1];
    };
    const session = { query, release() {} };
    try {
      const result = await work(queriesThrough(async () => session));
      isOpen = false;
      // COMMIT alone would roll back in silence if the work had swallowed a failed statement.
      await Promise.all([begun, send('select; commit')]);
      return result;
    } catch (error) {
      isOpen = false;
      isBroken = await send('rollback').then(
        () => isStalePlan(error),
        () => true,
      );
      throw error;
    } finally {
      client.release(isBroken);
    }
  };
}
