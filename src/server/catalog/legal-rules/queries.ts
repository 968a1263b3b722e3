import { sql } from 'kysely';
import type { ReportingRule } from '../../../contract/catalog/legal-rules/legal-rules.ts';
import type { Db } from '../../platform/db/database.ts';
import { share } from '../../platform/db/remembered.ts';
import { found } from '../../platform/problems.ts';
import { RETIRED_RULES, RULE_PACK } from './rule-pack.ts';

/** The pack, with the firm's overrides in place of its terms. */
export async function reportingRules(db: Db): Promise<ReportingRule[]> {
  const overrides = await db
    .selectFrom('ruleOverrides')
    .innerJoin('users', 'users.id', 'overriddenBy')
    .select([
      'ruleId',
      'terms',
      'reason',
      'overriddenAt as at',
      sql<string>`first_name || ' ' || last_name`.as('by'),
    ])
    .execute();
  return [...RULE_PACK, ...RETIRED_RULES].flatMap((rule) => {
    const override = overrides.find(({ ruleId }) => ruleId === rule.id);
    if (override) return { ...rule, ...override.terms, override };
    return RETIRED_RULES.includes(rule) ? [] : rule;
  });
}

const reviewRows = share<[]>()((db) => db.selectFrom('reviewSettings').select('samplePercent'));

export async function reviewSamplePercent(db: Db): Promise<number> {
  return found((await reviewRows(db))[0], 'Settings').samplePercent;
}

export async function storeReviewSample(db: Db, samplePercent: number): Promise<void> {
  await db.updateTable('reviewSettings').set({ samplePercent }).execute();
}
