import { randomBytes } from 'node:crypto';
import { sql, type Updateable } from 'kysely';
import * as z from 'zod';
import { fieldProblem } from '../../../contract/accounts/customers/profile-config.ts';
import {
  changeStandingLink,
  createStandingLink,
  type LinkTerms,
  listStandingLinks,
  replaceStandingLink,
  setStandingLinkStatus,
  type StandingLink,
} from '../../../contract/compliance/standing-links/standing-links.ts';
import { toCents, toDollars } from '../../../contract/platform/fields.ts';
import { offsetOf, paged } from '../../../contract/platform/paging.ts';
import {
  chooseSite,
  lockCustomer,
  requireCustomer,
  requireProfileConfig,
  sitesOf,
} from '../../accounts/customers/index.ts';
import { originOf, requireBrand } from '../../accounts/firm/index.ts';
import { findUser } from '../../accounts/user-directory/index.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { hashToken } from '../../platform/crypto/tokens.ts';
import type { StandingLinks } from '../../platform/db/schema.gen.ts';
import { refuseImpersonation } from '../../platform/http/access-check.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { conflict, found, invalidField } from '../../platform/problems.ts';
import { isOfWorkingCustomer } from '../../platform/working-customers.ts';
import { requirePosition } from '../../profiles/positions/index.ts';
import { requireMayCertify } from '../consent/index.ts';
import {
  capProblem,
  certificationText,
  type LinkRow,
  lockLink,
  recruiterOf,
  recruiterProblem,
  stateOfLink,
} from './links.ts';
import { endRequest, waitingOn } from './requests.ts';

const SealedToken = sealable('standing link', z.string());

const MAX_LINKS = 500;

/** Short and of one case, because it may be typed from a letter on paper. */
function newAddress({ keys }: Context): Pick<LinkRow, 'tokenHash' | 'sealedToken'> {
  const token = randomBytes(12).toString('hex');
  return { tokenHash: hashToken(token), sealedToken: keys.system.seal(SealedToken, token) };
}

async function presentLink(ctx: Context, link: LinkRow): Promise<StandingLink> {
  const { db } = ctx;
  const state = await stateOfLink(ctx, link);
  const { customer } = state;
  const origin = originOf(ctx, await requireBrand(db, { id: customer.brandId }), true);
  const recruiter = found(await findUser(db, link.recruiterId), 'User');
  const site = (await sitesOf(ctx, [customer.id])).find(({ id }) => id === link.siteId);
  const isEnded = link.status === 'Ended';
  return {
    ...link,
    position: state.position,
    site: site?.name ?? null,
    recruiter: `${recruiter.firstName} ${recruiter.lastName}`,
    url: isEnded
      ? null
      : `${origin}/apply#start.${ctx.keys.system.open(SealedToken, link.sealedToken)}`,
    startAtOnce: link.certifiedText !== null,
    cap: toDollars(link.capCents),
    used: toDollars(state.usedCents),
    problem: isEnded
      ? null
      : (state.obstacle ?? (await recruiterProblem(db, link, customer)) ?? capProblem(link, state)),
  };
}

type TermColumns = Pick<
  LinkRow,
  'siteId' | 'accountingCode' | 'needsApproval' | 'capCents' | 'certifiedText' | 'certifiedFrom'
>;

async function columnsOf(
  ctx: UserContext,
  customerId: number,
  terms: LinkTerms,
): Promise<TermColumns> {
  const { needsApproval, startAtOnce, accountingCode } = terms;
  if (needsApproval && startAtOnce)
    throw invalidField('startAtOnce', 'Whoever approves a request chooses this');
  // Such a link goes on spending in the user's name.
  if (!needsApproval) refuseImpersonation(ctx.actor);
  if (startAtOnce) requireMayCertify(ctx.actor);
  const config = await requireProfileConfig(ctx.db, customerId);
  const isGiven = accountingCode !== null;
  const problem = fieldProblem(config, 'accountingCode', { isBusiness: false, isGiven });
  if (problem) throw invalidField('accountingCode', problem);
  return {
    siteId: await chooseSite(ctx, { customerId, siteId: terms.siteId }),
    accountingCode,
    needsApproval,
    capCents: toCents(terms.cap),
    certifiedText: startAtOnce
      ? certificationText(await requireCustomer(ctx.db, customerId))
      : null,
    certifiedFrom: startAtOnce ? ctx.client.ip : null,
  };
}

const auditLink = (ctx: Context, change: string, link: LinkRow): Promise<void> =>
  ctx.audit(`position.standing-link-${change}`, {
    customerId: link.customerId,
    details: {
      id: link.id,
      name: link.positionName,
      capCents: link.capCents,
      needsApproval: link.needsApproval,
      startAtOnce: link.certifiedText !== null,
    },
  });

export async function createLink(
  ctx: UserContext,
  positionId: number,
  terms: LinkTerms,
): Promise<LinkRow> {
  const { customerId, name: positionName } = await requirePosition(ctx.db, positionId);
  await lockCustomer(ctx.db, customerId);
  const open = await ctx.unconfined(({ db }) =>
    db
      .selectFrom('standingLinks')
      .select('id')
      .where('customerId', '=', customerId)
      .where('status', '<>', 'Ended')
      .execute(),
  );
  if (open.length >= MAX_LINKS)
    throw conflict(`A customer can have at most ${MAX_LINKS} links. End one first`);
  const link = await ctx.db
    .insertInto('standingLinks')
    .values({
      ...(await columnsOf(ctx, customerId, terms)),
      ...newAddress(ctx),
      customerId,
      positionId,
      positionName,
      recruiterId: ctx.actor.id,
      status: 'Active',
      createdAt: ctx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const state = await stateOfLink(ctx, link);
  if (state.obstacle) throw invalidField('positionId', state.obstacle);
  const shortfall = capProblem(link, state);
  if (shortfall) throw invalidField('cap', shortfall);
  await auditLink(ctx, 'created', link);
  return link;
}

async function linkToChange({ db }: Context, id: number): Promise<LinkRow> {
  const link = await lockLink(db, id);
  if (link.status === 'Ended') throw conflict('This link has ended');
  return link;
}

async function updateLink(
  ctx: Context,
  id: number,
  change: string,
  columns: Updateable<StandingLinks>,
): Promise<LinkRow> {
  const link = await ctx.db
    .updateTable('standingLinks')
    .set(columns)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await auditLink(ctx, change, link);
  return link;
}

const CHANGES = { Active: 'resumed', Paused: 'paused', Ended: 'ended' } as const;

export const linkRoutes: Route[] = [
  handle(listStandingLinks, async (ctx, { query }) => {
    const all = ctx.db
      .selectFrom('standingLinks')
      .where(isOfWorkingCustomer(ctx, query['Filter.CustomerIds']));
    const { total } = await all
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const rows = await all
      .selectAll()
      .orderBy(sql`status = 'Ended'`)
      .orderBy('id', 'desc')
      .offset(offsetOf(query))
      .limit(query.PageSize)
      .execute();
    const items = [];
    for (const row of rows) items.push(await presentLink(ctx, row));
    return paged(query, items, total);
  }),

  handle(createStandingLink, async (ctx, { body }) =>
    presentLink(ctx, await createLink(ctx, body.positionId, body)),
  ),

  handle(changeStandingLink, async (ctx, { params: { id }, body }) => {
    const old = await linkToChange(ctx, id);
    const columns = await columnsOf(ctx, old.customerId, body);
    // Nothing is sent in a colleague's name on terms that they did not set.
    const stays = body.needsApproval && (await recruiterOf(ctx.db, { ...old, ...columns }));
    const recruiterId = stays ? old.recruiterId : ctx.actor.id;
    return presentLink(ctx, await updateLink(ctx, id, 'changed', { ...columns, recruiterId }));
  }),

  handle(setStandingLinkStatus, async (ctx, { params: { id }, body: { status } }) => {
    if ((await linkToChange(ctx, id)).status === status) return;
    const link = await updateLink(ctx, id, CHANGES[status], { status });
    if (status !== 'Ended') return;
    for (const request of await waitingOn(ctx.db, id))
      await endRequest(ctx, link, request, 'LinkEnded');
  }),

  handle(replaceStandingLink, async (ctx, { params: { id } }) => {
    await linkToChange(ctx, id);
    return presentLink(ctx, await updateLink(ctx, id, 'replaced', newAddress(ctx)));
  }),
];
