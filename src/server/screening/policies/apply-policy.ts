import { sql } from 'kysely';
import * as z from 'zod';
import { CheckKind } from '../../../contract/catalog/services/check-kinds.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import { DECISION_DAYS, PolicyReason } from '../../../contract/screening/policies/policies.ts';
import { PolicyTerms } from '../../../contract/screening/policies/terms.ts';
import { ReportItem } from '../../../contract/screening/report/report-items.ts';
import { type Customer, requireCustomer } from '../../accounts/customers/index.ts';
import { placesOf, weighingLimitsFor } from '../../catalog/legal-rules/index.ts';
import {
  hasGaps,
  hideFromRecruiters,
  lastCertifiedSubject,
  loadBasket,
  WHOLE_RESULT,
} from '../../orders/orders/index.ts';
import { before } from '../../platform/clock.ts';
import type { Context, ProfileRef } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import type { Db } from '../../platform/db/database.ts';
import { prepare } from '../../platform/db/prepared.ts';
import { sortKey } from '../../platform/fold.ts';
import { job, perform } from '../../platform/jobs/job.ts';
import { recordDecision } from '../../profiles/decisions/index.ts';
import { currentNamesOf } from '../../profiles/positions/index.ts';
import {
  type ProfileRow,
  requireProfile,
  requireProfileToChange,
} from '../../profiles/profiles/index.ts';
import { reportItemsOf } from '../report/index.ts';
import { causesOf, judge, type Judged } from './judge.ts';

export const SealedReasons = sealable('policy reasons', z.array(PolicyReason));

export interface PolicyInForce {
  readonly id: number;
  readonly version: number;
  readonly terms: PolicyTerms;
}

/** A published version never changes, so a position that was renamed since is renamed as it is read. */
export const renamed = (terms: PolicyTerms, nameNow: (name: string) => string): PolicyTerms => ({
  ...terms,
  positions: [...new Set(terms.positions.map(nameNow))],
});

export async function policiesInForce(db: Db, customerId: number): Promise<PolicyInForce[]> {
  const nameNow = await currentNamesOf(db, customerId);
  const policies = await db
    .selectFrom('policies')
    .innerJoin('policyVersions', (join) =>
      join.onRef('policyId', '=', 'id').onRef('version', '=', 'versionInForce'),
    )
    .select(['id', 'version', 'terms'])
    .where('policies.customerId', '=', customerId)
    .orderBy('id')
    .execute();
  return policies.map((policy) => ({ ...policy, terms: renamed(policy.terms, nameNow) }));
}

/** The job that a report was made for. */
export interface Job {
  readonly position: string | null;
  readonly packages: readonly string[];
  readonly state: string | null;
}

/** A position counts for more than a package, and a package for more than a place. */
export const narrownessOf = ({ positions, packages, states }: PolicyTerms): number =>
  4 * Math.sign(positions.length) + 2 * Math.sign(packages.length) + Math.sign(states.length);

/** Punctuation makes no other job, except as in "C++ developer" and "C# developer". */
const keyOf = (name: string): string => sortKey(name) + name.replaceAll(/[^+#]/g, '');

export const overlaps = (one: readonly string[], other: readonly (string | null)[]): boolean =>
  one.length === 0 ||
  one.some((name) => other.some((their) => their !== null && keyOf(their) === keyOf(name)));

export function policyFor<P extends Pick<PolicyInForce, 'terms'>>(
  policies: readonly P[],
  { position, packages, state }: Job,
): P | undefined {
  return policies
    .filter(
      ({ terms }) =>
        overlaps(terms.positions, [position]) &&
        overlaps(terms.packages, packages) &&
        overlaps(terms.states, [state]),
    )
    .toSorted((one, other) => narrownessOf(other.terms) - narrownessOf(one.terms))[0];
}

/** A report's released items and its job, as last certified. Needs the firm's scope, so that nothing is hidden. */
export async function loadJudged(
  ctx: Context,
  profile: ProfileRow,
  customer: Customer,
): Promise<Judged & { job: Job }> {
  const subject = await lastCertifiedSubject(ctx, profile, await profileCipher(ctx, profile.id));
  const places = placesOf(subject, customer);
  const basket = await loadBasket(ctx.db, profile);
  const offers = basket.map(({ offer }) => offer);
  const kindOf = ({ serviceNumber }: ReportItem): CheckKind =>
    offers.find((offer) => offer.serviceNumber === serviceNumber)?.kind ?? 'FreeForm';
  return {
    items: (await reportItemsOf(ctx, profile)).map((item) => ({ ...item, kind: kindOf(item) })),
    hasGaps: await hasGaps(ctx, profile, basket),
    birthDate: subject.identifiers.birthDate,
    limits: await weighingLimitsFor(ctx, customer, places),
    today: dayOf(profile.undecidedSince ?? profile.completedAt ?? ctx.now, customer.timeZone),
    job: {
      position:
        subject.jobPosition && (await currentNamesOf(ctx.db, customer.id))(subject.jobPosition),
      packages: offers
        .filter(({ type }) => type === 'Package')
        .map(({ serviceNumber }) => serviceNumber),
      state: places.job?.state ?? null,
    },
  };
}

/** By order, the places of the records of which the policy ignores every charge. */
function ignoredPlaces({ items }: Judged, reasons: readonly PolicyReason[]): Map<number, number[]> {
  const places = new Map<number, number[]>();
  const ignored = new Set(reasons.map(({ itemKey }) => itemKey));
  for (const { itemKey, effect } of reasons) if (effect === 'Person') ignored.delete(itemKey);
  for (const item of items.filter(({ key }) => ignored.has(key))) {
    const place = item.record
      ? items.filter(({ orderId }) => orderId === item.orderId).indexOf(item)
      : WHOLE_RESULT;
    places.set(item.orderId, [...(places.get(item.orderId) ?? []), place]);
  }
  return places;
}

/** Only a report that has just been issued passes by itself. One that a person had declined, or begun to, never does. */
async function mayPass(
  ctx: Context,
  profile: ProfileRow,
  { passes }: PolicyTerms,
): Promise<boolean> {
  const { db, now } = ctx;
  const isCovered = passes === 'MeetsPolicy' || (passes === 'Clear' && profile.result === 'Clear');
  if (!isCovered || profile.undecidedSince !== now || profile.disputed) return false;
  const declined = db
    .selectFrom('decisions')
    .select('id')
    .where('profileId', '=', profile.id)
    .where('verdict', 'in', ['PreAdverse', 'Declined']);
  return (await declined.executeTakeFirst()) === undefined;
}

async function apply(
  ctx: Context,
  profile: ProfileRow,
  policies: readonly PolicyInForce[],
): Promise<void> {
  const { db } = ctx;
  const report = await loadJudged(ctx, profile, await requireCustomer(db, profile.customerId));
  const policy = policyFor(policies, report.job);
  const judgment = policy && judge(policy.terms.rules, report);
  await hideFromRecruiters(
    db,
    profile.id,
    policy?.terms.hidesIgnored ? ignoredPlaces(report, judgment?.reasons ?? []) : new Map(),
  );
  await db.deleteFrom('policyOutcomes').where('profileId', '=', profile.id).execute();
  const isFinished =
    profile.completedAt !== null &&
    profile.status !== 'Cancelled' &&
    report.items.every(({ outcome }) => outcome !== 'InReview');
  if (!policy || !judgment || !isFinished) return;
  await db
    .insertInto('policyOutcomes')
    .values({
      customerId: profile.customerId,
      profileId: profile.id,
      policyId: policy.id,
      policyVersion: policy.version,
      outcome: judgment.outcome,
      causes: causesOf(judgment),
      sealedReasons: (await profileCipher(ctx, profile.id)).seal(SealedReasons, judgment.reasons),
    })
    .execute();
  if (judgment.outcome !== 'MeetsPolicy' || !(await mayPass(ctx, profile, policy.terms))) return;
  const reason =
    profile.result === 'Clear' ? 'The report is clear.' : 'The report meets the policy.';
  await recordDecision({ ...ctx, actor: null, client: { ip: null, host: null } }, profile, {
    verdict: 'Approved',
    reason,
  });
}

/** Not shared: the first policy may have been published while this transaction waited for the profile. */
const policyOf = prepare<[customerId: number]>()((db, customerId) =>
  db.selectFrom('policies').select('id').where('customerId', '=', customerId).limit(sql.lit(1)),
);

export const hasHadPolicy = async (db: Db, customerId: number): Promise<boolean> =>
  (await policyOf(db, customerId)).length > 0;

/** Judges a report as it now stands. Call it in the firm's scope, holding the profile, whenever a result changes. */
export async function applyPolicy(ctx: Context, { id, customerId }: ProfileRef): Promise<void> {
  await apply(ctx, await requireProfile(ctx.db, id), await policiesInForce(ctx.db, customerId));
}

const AT_ONCE = 50;

const applyFurther = job<{ customerId: number; beforeId: number }>('apply-policy');

/** After a change of policy, judges the reports that are running or wait for a decision: the newest now, and the rest in a job. */
export async function applyToOpenReports(
  ctx: Context,
  customerId: number,
  beforeId = 2 ** 31 - 1,
): Promise<void> {
  const open = await ctx.db
    .selectFrom('profiles')
    .select('id')
    .where('customerId', '=', customerId)
    .where('id', '<', beforeId)
    .where('disposedAt', 'is', null)
    .where((row) =>
      row.or([
        row('undecidedSince', '>', before(ctx.now, { days: DECISION_DAYS })),
        row(
          'id',
          'in',
          sql<number>`(select profile_id from order_results where customer_id = ${customerId} and hidden_places <> '{}')`,
        ),
        row.and([row('status', 'in', ['InProgress', 'InReview']), row('flagged', '=', true)]),
      ]),
    )
    .orderBy('id', 'desc')
    .limit(AT_ONCE)
    .execute();
  const policies = await policiesInForce(ctx.db, customerId);
  for (const { id } of open) await apply(ctx, await requireProfileToChange(ctx.db, id), policies);
  const last = open[AT_ONCE - 1];
  if (last) await ctx.enqueue(applyFurther, { customerId, beforeId: last.id });
}

export const applyWorker = perform(applyFurther, (caller, { customerId, beforeId }) =>
  caller.transaction((ctx) => applyToOpenReports(ctx, customerId, beforeId)),
);
