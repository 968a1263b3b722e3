import { sql } from 'kysely';
import type { CheckedRequest, Response } from '../../../contract/endpoint.ts';
import type { ProfileSummary } from '../../../contract/profiles/profile.ts';
import {
  MAX_COUNTED,
  SEARCH_SIZE,
  type searchProfiles,
} from '../../../contract/profiles/search.ts';
import type { UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { workingCustomerIds } from '../../platform/working-customers.ts';
import { keywordCondition } from './criteria.ts';
import { summariesOf } from './list-profiles.ts';
import type { Terms } from './terms.ts';

/** How many of a user's latest visits are read to find their last few distinct profiles. */
const VISITS_READ = 1000;

export async function quickSearch(
  ctx: UserContext,
  query: CheckedRequest<typeof searchProfiles>['query'],
  terms: Terms,
): Promise<Response<typeof searchProfiles>> {
  const { db } = ctx;
  const customerIds = workingCustomerIds(ctx, query['Filter.CustomerIds']);
  const type = query['Filter.Type'];
  const matches = db
    .selectFrom('profileSearch')
    .select('profileId')
    .$narrowType<{ profileId: number }>()
    .where(keywordCondition(ctx, terms) ?? sql<boolean>`false`)
    .$if(customerIds !== null, (all) => all.where('customerId', '=', anyOf(customerIds ?? [])));

  // Each scope has its own cap: a shared one could fill with Stored and report no Active.
  const count = (isStored: boolean): ReturnType<typeof sql<number>> =>
    sql`(select count(*) from ${matches.where('stored', '=', isStored).limit(MAX_COUNTED + 1)} as capped)`;
  const counts = await db
    .selectNoFrom([count(false).as('activeCount'), count(true).as('storedCount')])
    .executeTakeFirstOrThrow();
  const newest = await matches
    .$if(type !== undefined, (all) => all.where('stored', '=', type === 'Stored'))
    .orderBy('enteredAt', 'desc')
    .orderBy('profileId', 'desc')
    .limit(SEARCH_SIZE)
    .execute();
  return {
    ...counts,
    items: await summariesOf(
      ctx,
      newest.map(({ profileId }) => profileId),
    ),
  };
}

/** Read from the audit trail, which records every visit anyway. */
export async function recentlyViewed(
  ctx: UserContext,
  asked: readonly number[],
): Promise<ProfileSummary[]> {
  const customerIds = workingCustomerIds(ctx, asked);
  const visits = ctx.db
    .selectFrom('auditEvents')
    .select(['id', 'profileId'])
    .where('actorId', '=', ctx.actor.id)
    .where('action', '=', sql.lit('profile.viewed'))
    .orderBy('id', 'desc')
    .limit(VISITS_READ);
  const latest = await ctx.db
    .selectFrom(visits.as('visits'))
    .innerJoin('profiles', 'profiles.id', 'visits.profileId')
    .select('profiles.id')
    .$if(customerIds !== null, (all) => all.where('customerId', '=', anyOf(customerIds ?? [])))
    .groupBy('profiles.id')
    .orderBy(({ fn }) => fn.max('visits.id'), 'desc')
    .limit(SEARCH_SIZE)
    .execute();
  return summariesOf(
    ctx,
    latest.map(({ id }) => id),
  );
}
