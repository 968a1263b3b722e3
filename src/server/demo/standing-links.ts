import { sitesOf } from '../accounts/customers/index.ts';
import { approveRequest, createLink, receiveRequest } from '../compliance/standing-links/index.ts';
import { before } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { found } from '../platform/problems.ts';
import { positionsOf } from '../profiles/positions/index.ts';
import type { Cast } from './cast.ts';

const APPLICANTS = [
  { firstName: 'Odalys', lastName: 'Brightwater', language: 'en' },
  { firstName: 'Teodoro', lastName: 'Quintanar', language: 'es' },
  { firstName: 'Wren', lastName: 'Halloway', language: 'en' },
] as const;

/** A link that needs approval, with one request approved and two that wait, and one that needs none. */
export async function addStandingLinks(ctx: Context, { clients }: Cast): Promise<void> {
  for (const [index, { customer, recruiters }] of clients.slice(0, 2).entries()) {
    const asRecruiter = { ...ctx, actor: found(recruiters[0], 'Recruiter') };
    const positions = await positionsOf(ctx.db, customer.id);
    const position = found(
      positions.findLast((one) => one.package),
      'Position',
    );
    const sites = await sitesOf(ctx, [customer.id]);
    const link = await createLink(asRecruiter, position.id, {
      cap: 1500,
      needsApproval: index === 0,
      startAtOnce: index > 0,
      siteId: sites.find(({ name }) => name === position.jobLocation.city)?.id ?? null,
      accountingCode: null,
    });
    for (const [place, person] of (index === 0 ? APPLICANTS : []).entries()) {
      const emailAddress = `${person.firstName}.${person.lastName}@example.com`.toLowerCase();
      const then = { ...ctx, now: before(ctx.now, { hours: 30 - 12 * place }) };
      const id = await receiveRequest(then, link, { ...person, emailAddress });
      if (id && place === 0) await approveRequest(asRecruiter, id, { startAtOnce: true });
    }
  }
}
