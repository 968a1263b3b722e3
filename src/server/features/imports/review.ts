import type { CheckedRow, ImportRow } from '../../../contract/profiles/import.ts';
import type { Context } from '../../platform/context.ts';
import { checkRows, hasErrorIn } from './check-rows.ts';
import { rulesFor } from './rules.ts';

async function markKnownSsns(ctx: Context, customerId: number, rows: CheckedRow[]): Promise<void> {
  const hashed = rows.flatMap((row) => {
    const { ssn } = row.values;
    return ssn && !hasErrorIn(row, 'ssn') ? { row, hash: ctx.keys.lookupHash('ssn', ssn) } : [];
  });
  if (hashed.length === 0) return;
  const profiles = await ctx.db
    .selectFrom('profiles')
    .select(['id', 'ssnHash', 'profileNumber'])
    .where('customerId', '=', customerId)
    .where(
      'ssnHash',
      'in',
      hashed.map(({ hash }) => hash),
    )
    .orderBy('id')
    .execute();
  const newest = new Map(profiles.map((profile) => [profile.ssnHash?.toString('hex'), profile]));
  for (const { row, hash } of hashed) {
    const profile = newest.get(hash.toString('hex'));
    if (!profile) continue;
    const message = `Already on profile ${profile.profileNumber}`;
    row.warnings.push({ field: 'ssn', kind: 'Duplicated', message });
  }
  // The answer tells whose an SSN is, so it is recorded as any other look-up by SSN.
  const profileIds = [...newest.values()].map(({ id }) => id);
  await ctx.audit('import.checked', { customerId, details: { ssns: hashed.length, profileIds } });
}

/** Checks rows by the customer's rules, and against the profiles that it already has. */
export async function reviewRows(
  ctx: Context,
  customerId: number,
  given: readonly ImportRow[],
): Promise<CheckedRow[]> {
  const rules = await rulesFor(ctx, customerId);
  const rows = checkRows(given, rules);
  if (!rules.hidden.includes('ssn')) await markKnownSsns(ctx, customerId, rows);
  return rows;
}
