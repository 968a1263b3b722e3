import { sql } from 'kysely';
import { findState } from '../../../contract/platform/states.ts';
import {
  type OutcomeCount,
  PolicyOutcome,
  type PolicyPreview,
  type PolicyRow,
  PREVIEWED,
} from '../../../contract/screening/policies/policies.ts';
import { PolicyTerms } from '../../../contract/screening/policies/terms.ts';
import { type Customer, requireCustomer } from '../../accounts/customers/index.ts';
import { catalogFor } from '../../catalog/services/index.ts';
import { before } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { currentNamesOf } from '../../profiles/positions/index.ts';
import type { ProfileRow } from '../../profiles/profiles/index.ts';
import { type Job, loadJudged, policiesInForce, policyFor, renamed } from './apply-policy.ts';
import { causesOf, judge } from './judge.ts';

const tally = (name: string, outcomes: readonly PolicyOutcome[]): OutcomeCount => ({
  name,
  meets: outcomes.filter((outcome) => outcome === 'MeetsPolicy').length,
  needsPerson: outcomes.filter((outcome) => outcome === 'NeedsPerson').length,
});

/** A clear report meets every policy, so those are only counted, from what the profile's row has. */
async function countClear(
  { db }: Context,
  customer: Customer,
  since: string,
  covers: (job: Job) => boolean,
): Promise<number> {
  const groups = await db
    .selectFrom('profiles')
    .select(['jobPosition', 'jobState', 'packages', sql<number>`count(*)::integer`.as('count')])
    .where((row) => row.and({ customerId: customer.id, result: 'Clear' }))
    .where('completedAt', '>=', since)
    .groupBy(['jobPosition', 'jobState', 'packages'])
    .execute();
  const offers = [...(await catalogFor(db, customer.id)).values()];
  const nameNow = await currentNamesOf(db, customer.id);
  const jobOf = ({ jobPosition, jobState, packages }: (typeof groups)[number]): Job => ({
    position: jobPosition && nameNow(jobPosition),
    state: jobState ?? findState(customer.state ?? '')?.code ?? null,
    packages: offers
      .filter(({ name }) => packages.includes(name))
      .map(({ serviceNumber }) => serviceNumber),
  });
  return groups.filter((group) => covers(jobOf(group))).reduce((sum, { count }) => sum + count, 0);
}

/** Judges past reports by a draft, beside what the policies in force make of them. With none, all but a clear one needs a person. */
export async function preview(
  ctx: Context,
  { id, customerId }: Pick<PolicyRow, 'id' | 'customerId'>,
  terms: PolicyTerms,
): Promise<PolicyPreview> {
  const customer = await requireCustomer(ctx.db, customerId);
  const yearAgo = before(ctx.now, { years: 1 });
  const profiles = await ctx.db
    .selectFrom('profiles')
    .selectAll()
    .where('customerId', '=', customerId)
    .where('result', 'in', ['Finding', 'UnableToVerify', 'PartlySearched'])
    .where('completedAt', '>=', yearAgo)
    .orderBy('completedAt', 'desc')
    .limit(PREVIEWED)
    .execute();
  const oldest = profiles[PREVIEWED - 1]?.completedAt;
  const inForce = await policiesInForce(ctx.db, customerId);
  const draft = { id, terms: renamed(terms, await currentNamesOf(ctx.db, customerId)) };
  const planned = [...inForce.filter((other) => other.id !== id), draft].toSorted(
    (one, other) => one.id - other.id,
  );
  const covers = (job: Job): boolean => policyFor(planned, job) === draft;

  const judged: { profile: ProfileRow; was: PolicyOutcome; is: ReturnType<typeof judge> }[] = [];
  for (const profile of profiles) {
    const report = await loadJudged(ctx, profile, customer);
    if (!covers(report.job)) continue;
    const current = policyFor(inForce, report.job);
    judged.push({
      profile,
      was: current ? judge(current.terms.rules, report).outcome : 'NeedsPerson',
      is: judge(terms.rules, report),
    });
  }
  const clear = await countClear(ctx, customer, oldest ?? yearAgo, covers);
  const withClear = (one: OutcomeCount): OutcomeCount => ({ ...one, meets: one.meets + clear });
  const outcomesBy = (cause: string): PolicyOutcome[] =>
    judged.filter(({ is }) => causesOf(is).includes(cause)).map(({ is }) => is.outcome);
  return {
    before: withClear(
      tally(
        'Now',
        judged.map(({ was }) => was),
      ),
    ),
    after: withClear(
      tally(
        'With these rules',
        judged.map(({ is }) => is.outcome),
      ),
    ),
    isCut: oldest !== undefined,
    byCause: [...new Set(judged.flatMap(({ is }) => causesOf(is)))]
      .map((cause) => tally(cause, outcomesBy(cause)))
      .toSorted((one, other) => other.meets + other.needsPerson - one.meets - one.needsPerson),
    changes: judged
      .filter(({ was, is }) => was !== is.outcome)
      .map(({ profile, is }) => ({ ...is, profileId: profile.id, name: profile.name })),
  };
}
