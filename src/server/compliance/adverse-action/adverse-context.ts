import type { Selectable } from 'kysely';
import * as z from 'zod';
import type { Assessment } from '../../../contract/compliance/assessments/assessments.ts';
import type { AttachedFile } from '../../../contract/orders/documents/documents.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import { Address } from '../../../contract/profiles/profiles/addresses.ts';
import { ReportItem, type Statement } from '../../../contract/screening/report/report-items.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { nameOfUser } from '../../accounts/user-directory/index.ts';
import { placesOf, weighingLimitsFor } from '../../catalog/legal-rules/index.ts';
import { attachedFiles } from '../../orders/documents/index.ts';
import { lastCertifiedSubject } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import type { AdverseActions } from '../../platform/db/schema.gen.ts';
import { isSent, type LetterRow, lettersOf } from '../../profiles/letters/index.ts';
import { postalAddressOf, type ProfileRow } from '../../profiles/profiles/index.ts';
import { barOnItem } from '../../screening/policies/index.ts';
import {
  hiddenItemKeys,
  type IssuedReport,
  issuedReports,
  reportItemsOf,
  statementsOf,
} from '../../screening/report/index.ts';
import { assessmentsOf, type LocalRules, localRulesOf } from '../assessments/index.ts';
import type { Whereabouts } from './calendar.ts';
import { splitSpecimensOf } from '../../screening/medical-review/index.ts';
import { hasWaitingDispute } from '../file-requests/index.ts';

export const SealedItems = sealable('items relied on', z.array(ReportItem));

export const SealedAppeal = sealable('appeal procedure', z.string());

export interface Action extends Selectable<AdverseActions> {
  readonly items: ReportItem[];
  readonly appealProcedure: string;
  /** The newest first. */
  readonly letters: LetterRow[];
  readonly createdByName: string | null;
  readonly cancelledByName: string | null;
}

/** All that bears on a profile's adverse actions, read at one moment. Lists have the newest first. */
export interface AdverseContext extends LocalRules {
  readonly profile: ProfileRow;
  readonly where: Whereabouts;
  /** Where a letter is posted to. */
  readonly address: Address | undefined;
  readonly report: IssuedReport | undefined;
  readonly items: readonly ReportItem[];
  /** The items that the customer's policy keeps from this user. */
  readonly hiddenKeys: readonly string[];
  /** By key, why the law of the job's place bars weighing an item. */
  readonly bars: ReadonlyMap<string, string>;
  readonly statements: Statement[];
  /** The files that the applicant sent for the customer to read, the oldest first. */
  readonly documents: AttachedFile[];
  readonly assessments: readonly Assessment[];
  readonly disputes: readonly { closedAt: string | null }[];
  /** These two are looked up only while an action is open. */
  readonly hasWaitingDispute: boolean;
  readonly hasSplitTest: boolean;
  readonly actions: readonly Action[];
}

export const isOpen = ({ status }: Pick<Action, 'status'>): boolean =>
  status === 'Scheduled' || status === 'Waiting';

export async function loadAdverseContext(
  ctx: Context,
  profile: ProfileRow,
): Promise<AdverseContext> {
  const { db } = ctx;
  const cipher = await profileCipher(ctx, profile.id);
  const customer = await requireCustomer(db, profile.customerId);
  const local = await localRulesOf(ctx, profile, customer);
  const items = await reportItemsOf(ctx, profile);
  const hiddenKeys = await hiddenItemKeys(ctx, profile);
  const limits = await weighingLimitsFor(
    ctx,
    customer,
    placesOf(await lastCertifiedSubject(ctx, profile, cipher), customer),
  );
  const bars = items.flatMap((item): [string, string][] => {
    const bar = barOnItem(limits, item, dayOf(ctx.now, customer.timeZone));
    return bar ? [[item.key, bar]] : [];
  });
  const letters = await lettersOf(ctx, profile.id);
  const actions = await db
    .selectFrom('adverseActions')
    .selectAll()
    .select(nameOfUser('adverseActions.createdBy').as('createdByName'))
    .select(nameOfUser('adverseActions.cancelledBy').as('cancelledByName'))
    .where('profileId', '=', profile.id)
    .orderBy('id', 'desc')
    .execute();
  const isUnderWay = actions.some(isOpen);
  const splits = isUnderWay ? await splitSpecimensOf(ctx, profile) : [];
  return {
    ...local,
    profile,
    where: {
      timeZone: customer.timeZone,
      states: local.places.map(({ state }) => state),
    },
    address: await postalAddressOf(db, profile.id),
    report: (await issuedReports(db, profile.id, cipher))[0],
    items,
    hiddenKeys,
    bars: new Map(bars),
    statements: await statementsOf(
      ctx,
      profile.id,
      items.filter(({ key }) => !hiddenKeys.includes(key)),
    ),
    documents: (await attachedFiles(ctx, profile.id)).filter(({ audience }) => audience !== 'Firm'),
    assessments: await assessmentsOf(ctx, profile.id),
    disputes: await db
      .selectFrom('disputes')
      .select('closedAt')
      .where('profileId', '=', profile.id)
      .execute(),
    hasWaitingDispute: isUnderWay && (await hasWaitingDispute(ctx, profile)),
    hasSplitTest: splits.some(({ isRequested }) => isRequested),
    actions: actions.map((row) => ({
      ...row,
      items: cipher.open(SealedItems, row.sealedItems),
      appealProcedure: row.sealedAppeal ? cipher.open(SealedAppeal, row.sealedAppeal) : '',
      letters: letters.filter(({ adverseActionId }) => adverseActionId === row.id),
    })),
  };
}

/** Whether a pre-adverse notice has reached the applicant, and its action is still open. */
export function isAwaitingResponse(visitor: Context, profileId: number): Promise<boolean> {
  return visitor.unconfined(async (ctx) => {
    const open = await ctx.db
      .selectFrom('adverseActions')
      .select('id')
      .where((action) => action.and({ profileId, status: 'Waiting' }))
      .executeTakeFirst();
    const letters = open ? await lettersOf(ctx, profileId) : [];
    const sent = letters.filter((one) => one.adverseActionId === open?.id && isSent(one));
    // The action ends in a job, a moment after its final notice has gone.
    return sent.length > 0 && !sent.some(({ topic }) => topic === 'Adverse');
  });
}

/** A customer has one procedure as a rule, so the last that it gave stands until it gives another. */
export async function lastAppealProcedure(ctx: Context, customerId: number): Promise<string> {
  const last = await ctx.db
    .selectFrom('adverseActions')
    .innerJoin('profiles', 'profiles.id', 'profileId')
    .select(['profileId', 'sealedAppeal'])
    .where('adverseActions.customerId', '=', customerId)
    .where('sealedAppeal', 'is not', null)
    .where('disposedAt', 'is', null)
    .orderBy('adverseActions.id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!last?.sealedAppeal) return '';
  return (await profileCipher(ctx, last.profileId)).open(SealedAppeal, last.sealedAppeal);
}
