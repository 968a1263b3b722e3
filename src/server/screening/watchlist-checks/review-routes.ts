import { sql } from 'kysely';
import { ListId } from '../../../contract/catalog/services/catalog.ts';
import { offsetOf, paged } from '../../../contract/platform/paging.ts';
import { formatAddress } from '../../../contract/profiles/profiles/addresses.ts';
import {
  decideListReview,
  getListReview,
  listListReviews,
  ListMatch,
  type ListReview,
} from '../../../contract/screening/watchlist-checks/list-reviews.ts';
import { nameOfUser } from '../../accounts/user-directory/index.ts';
import { profileOfOrder } from '../../orders/orders/index.ts';
import type { UserContext } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { found } from '../../platform/problems.ts';
import { isOfWorkingCustomer } from '../../platform/working-customers.ts';
import { identifierColumns, masksOf } from '../../profiles/profiles/index.ts';
import { aboutList, originOf } from '../watchlist-data/index.ts';
import { decide } from './decide.ts';
import { partsOfReview, partyOf, type ReviewPart } from './review-parts.ts';
import { soughtAs, writtenNames } from './subject.ts';

// oxlint-disable-next-line typescript/explicit-function-return-type -- only inference can name it
const reviews = (db: Db) =>
  db
    .selectFrom('listReviews')
    .innerJoin('profiles', 'profiles.id', 'listReviews.profileId')
    .innerJoin('customers', 'customers.id', 'listReviews.customerId')
    .selectAll('listReviews')
    .select(['profileNumber', 'profiles.name as subjectName', 'shortName as customerName']);

const namesOf = (lists: readonly ListId[]): Pick<ListReview, 'listName' | 'listNames'> => {
  const listNames = [...new Set(lists)].map((list) => aboutList(list).name);
  return { listNames, listName: listNames.join('; ') };
};

/** A party that several lists carry is shown once, as its own list has it. */
function matchesOf(parts: readonly ReviewPart[]): ListReview['matches'] {
  const isRepeating = ({ row }: ReviewPart): number => Number(row.list === 'csl');
  const shown = new Map<string, ListReview['matches'][number]>();
  for (const part of parts.toSorted((one, other) => isRepeating(one) - isRepeating(other))) {
    for (const match of part.raised.matches) {
      const { entryId } = originOf(part.row.list, match.entryId);
      const first = shown.get(partyOf(part, match)) ?? { ...match, entryId, listNames: [] };
      const listNames = [...new Set([...first.listNames, aboutList(part.row.list).name])];
      shown.set(partyOf(part, match), { ...first, listNames });
    }
  }
  return [...shown.values()];
}

/** Shows the subject's details, so it is audited. */
async function presentReview(ctx: UserContext, id: number): Promise<ListReview> {
  const { db } = ctx;
  const review = found(
    await reviews(db)
      .select(nameOfUser('listReviews.decidedBy').as('reviewerName'))
      .where('listReviews.id', '=', id)
      .executeTakeFirst(),
    'Review',
  );
  const all = await partsOfReview(ctx, review);
  const ready = all.filter(({ obstacle }) => !obstacle);
  const parts = ready.length > 0 ? ready : all;
  const { work, edition, raised, obstacle } = found(parts[0], 'Review');
  const { subject, order } = work;
  const certified = await db
    .selectFrom('orders')
    .select('id')
    .where((row) => row.and({ profileId: review.profileId, transmissionId: review.transmissionId }))
    .executeTakeFirstOrThrow();
  const profile = profileOfOrder(order);
  await ctx.audit('list-match.viewed', { profile, audience: 'Firm', details: { reviewId: id } });
  const states = [...new Set(subject.addresses.flatMap(({ state }) => state ?? []))];
  const isNear = ({ state }: ListMatch): number => Number(states.includes(state ?? ''));
  const matches = matchesOf(parts).sort(
    (one, other) => isNear(other) - isNear(one) || other.score - one.score,
  );
  const names = writtenNames(subject);
  const sought = soughtAs(subject).names;
  return {
    ...review,
    note: raised.note,
    matches: matches.map((match) => ({
      ...match,
      subjectName: names[sought.indexOf(match.subjectName)] ?? match.subjectName,
    })),
    ...namesOf(parts.map(({ row }) => row.list)),
    edition,
    lists: parts.map((part) => ({ name: aboutList(part.row.list).name, edition: part.edition })),
    postponed: all
      .filter((part) => !parts.includes(part))
      .map((part) => ({ name: aboutList(part.row.list).name, obstacle: part.obstacle ?? '' })),
    subject: {
      ...masksOf(identifierColumns(ctx, subject.identifiers)),
      isBusiness: subject.isBusiness,
      names,
      addresses: subject.addresses.map(formatAddress),
      states,
      orderId: certified.id,
    },
    obstacle,
  };
}

const OF_SAME_SUBJECT = sql`from list_reviews as part
  where part.decided_at is null and part.profile_id = list_reviews.profile_id
    and part.transmission_id = list_reviews.transmission_id
    and part.is_monitoring = list_reviews.is_monitoring`;

export const reviewRoutes: Route[] = [
  handle(listListReviews, async (ctx, { query }) => {
    const open = reviews(ctx.db)
      .where('decidedAt', 'is', null)
      .where('listReviews.id', '=', sql<number>`(select min(id) ${OF_SAME_SUBJECT})`)
      .where(isOfWorkingCustomer(ctx, query['Filter.CustomerIds'], 'listReviews.customerId'));
    const rows = await open
      .select(sql<ListId[]>`array(select list ${OF_SAME_SUBJECT} order by id)`.as('lists'))
      .orderBy('listReviews.id')
      .limit(query.PageSize)
      .offset(offsetOf(query))
      .execute();
    const counting = open.clearSelect().select(sql<number>`count(*)`.as('total'));
    const items = rows.map((row) => ({ ...row, ...namesOf(row.lists) }));
    return paged(query, items, (await counting.executeTakeFirstOrThrow()).total);
  }),

  handle(getListReview, (ctx, { params }) => presentReview(ctx, params.id)),

  handle(decideListReview, async (ctx, { params, body }) =>
    presentReview(ctx, await decide(ctx, params.id, body)),
  ),
];
