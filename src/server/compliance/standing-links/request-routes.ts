import {
  approveLinkRequest,
  declineLinkRequest,
  type LinkRequest,
  listLinkRequests,
} from '../../../contract/compliance/standing-links/standing-links.ts';
import { toDollars } from '../../../contract/platform/fields.ts';
import { offsetOf, paged } from '../../../contract/platform/paging.ts';
import { nameOfUser } from '../../accounts/user-directory/index.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { isOfWorkingCustomer } from '../../platform/working-customers.ts';
import { requireMayCertify } from '../consent/index.ts';
import { capProblem, type LinkRow, type LinkState, stateOfLink } from './links.ts';
import {
  applicantIn,
  approveRequest,
  endRequest,
  lockLinkRequest,
  requireWaiting,
} from './requests.ts';

export const requestRoutes: Route[] = [
  handle(listLinkRequests, async (ctx, { query }) => {
    const isAnswered = query['Filter.IsAnswered'];
    const all = ctx.db
      .selectFrom('standingLinkRequests as request')
      .where(isOfWorkingCustomer(ctx, query['Filter.CustomerIds'], 'request.customerId'))
      .where('request.status', isAnswered ? '<>' : '=', 'Waiting');
    const { total } = await all
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const rows = await all
      .leftJoin('profiles', 'profiles.id', 'request.profileId')
      .selectAll('request')
      .select(['profiles.name', 'profiles.emailAddress', nameOfUser('answeredBy').as('answerer')])
      .$if(isAnswered, (some) => some.orderBy('answeredAt', 'desc'))
      .orderBy('request.id')
      .offset(offsetOf(query))
      .limit(query.PageSize)
      .execute();

    const known = new Map<number, { link: LinkRow; state: LinkState }>();
    async function about(id: number): Promise<{ link: LinkRow; state: LinkState }> {
      const link = await ctx.db
        .selectFrom('standingLinks')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      return { link, state: await stateOfLink(ctx, link) };
    }
    const items: LinkRequest[] = [];
    for (const row of rows) {
      const { link, state } = known.get(row.linkId) ?? (await about(row.linkId));
      known.set(link.id, { link, state });
      const typed = row.sealedApplicant && applicantIn(ctx, row);
      const offer = isAnswered ? null : state.offer;
      items.push({
        ...row,
        position: state.position,
        name: typed ? `${typed.firstName} ${typed.lastName}` : (row.name ?? ''),
        emailAddress: typed?.emailAddress ?? row.emailAddress,
        answeredBy: row.answerer,
        offer: offer && { packageName: offer.name, cost: toDollars(offer.cents) },
        problem: isAnswered ? null : (state.obstacle ?? capProblem(link, state)),
      });
    }
    return paged(query, items, total);
  }),

  handle(approveLinkRequest, (ctx, { params, body }) => {
    if (body.startAtOnce) requireMayCertify(ctx.actor);
    return approveRequest(ctx, params.id, body);
  }),

  handle(declineLinkRequest, async (ctx, { params }) => {
    const { link, request } = await lockLinkRequest(ctx.db, params.id);
    requireWaiting(request);
    await endRequest(ctx, link, request, 'Declined');
  }),
];
