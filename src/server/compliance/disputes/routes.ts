import { sql } from 'kysely';
import * as calls from '../../../contract/compliance/disputes/disputes.ts';
import { offsetOf, paged } from '../../../contract/platform/paging.ts';
import { firmToday } from '../../accounts/firm/index.ts';
import { attachedFiles } from '../../orders/documents/index.ts';
import { addBusinessDays } from '../../platform/business-days.ts';
import { readableProfileCiphers } from '../../platform/crypto/profile-keys.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { conflict, forbidden } from '../../platform/problems.ts';
import { renderPdf } from '../../platform/rendering/render.ts';
import { isOfWorkingCustomer } from '../../platform/working-customers.ts';
import { eachProfile, requireAction, requireProfile } from '../../profiles/profiles/index.ts';
import { reportItemsOf, visibleItemsOf } from '../../screening/report/index.ts';
import { addMaterial, extend, mayExtend, openDispute } from './open.ts';
import {
  casesOf,
  disputesOf,
  isOpenCase,
  keysNamedBy,
  requireCase,
  requireCaseToChange,
  requireOpenCase,
  SealedFile,
  updateCase,
} from './queries.ts';
import { resolve } from './resolve.ts';
import { sourceNotices } from './source-notice.ts';
import { certify, suppressionsOf } from './suppressions.ts';

/** FCRA §611(a)(2). */
const BUSINESS_DAYS_TO_TELL_SOURCE = 5;

// oxlint-disable-next-line typescript/explicit-function-return-type -- only inference can name it
const disputeRows = (db: Db, today: string) =>
  db
    .selectFrom('disputes')
    .innerJoin('profiles', 'profiles.id', 'disputes.profileId')
    .innerJoin('customers', 'customers.id', 'disputes.customerId')
    .selectAll('disputes')
    .select(['profiles.name', 'shortName as customerName'])
    .select(
      sql<number | null>`case when closed_at is null then due_on - ${today}::date end`.as(
        'daysLeft',
      ),
    );

const withSourceDay = <R extends { receivedOn: string }>(row: R): R & { tellSourceBy: string } => ({
  ...row,
  tellSourceBy: addBusinessDays(row.receivedOn, BUSINESS_DAYS_TO_TELL_SOURCE),
});

/** A closed dispute stays in the queue until its source has been told of the change. */
const HAS_WORK_LEFT = sql<boolean>`(closed_at is null
  or tell_source_of_outcome_by is not null and source_told_of_outcome_at is null)`;

export const routes: Route[] = [
  handleInSteps(calls.disputeProfiles, (caller, { body }) => {
    const openedBy = caller.scope.audience === 'Firm' ? 'Firm' : 'Customer';
    if (body.receivedOn && openedBy !== 'Firm')
      throw forbidden('Only the firm can give the day of receipt');
    if (body.kind !== 'Dispute' && openedBy !== 'Firm')
      throw forbidden('Only the firm can record a request for a block');
    if (body.itemKeys.length > 0 && !caller.actor.permissions.includes('Orders.ViewOtherNames'))
      throw forbidden();
    return eachProfile(caller, body.profileIds, async (ctx, profile) => {
      requireAction('Dispute', profile, ctx);
      await openDispute(ctx, profile, { ...body, openedBy });
    });
  }),

  handle(calls.listProfileDisputes, async (ctx, { params }) => {
    const profile = await requireProfile(ctx.db, params.id);
    const reportItems = await visibleItemsOf(ctx, profile);
    return {
      items: await disputesOf(ctx, profile.id),
      reportItems,
      disputedKeys: keysNamedBy((await casesOf(ctx, profile)).filter(isOpenCase), reportItems),
    };
  }),

  handle(calls.listDisputes, async (ctx, { query }) => {
    const isClosed = query['Filter.Closed'];
    const all = disputeRows(ctx.db, await firmToday(ctx))
      .where(HAS_WORK_LEFT, '=', !isClosed)
      .where(isOfWorkingCustomer(ctx, query['Filter.CustomerIds'], 'disputes.customerId'));
    const soonest = sql`coalesce(tell_source_of_outcome_by, due_on)`;
    const rows = await (isClosed ? all.orderBy('closedAt', 'desc') : all.orderBy(soonest))
      .orderBy('disputes.id')
      .limit(query.PageSize)
      .offset(offsetOf(query))
      .execute();
    const { total } = await all
      .clearSelect()
      .select(sql<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow();
    const ciphers = await readableProfileCiphers(
      ctx,
      rows.map(({ profileId }) => profileId),
    );
    const items = rows.map((row) => ({
      ...withSourceDay(row),
      kind: ciphers.get(row.profileId)?.open(SealedFile, row.sealedFile).kind ?? 'Dispute',
    }));
    return paged(query, items, total);
  }),

  handle(calls.getDispute, async (ctx, { params }) => {
    const current = await requireCase(ctx, params.id);
    const { file, profile } = current;
    const row = await disputeRows(ctx.db, await firmToday(ctx))
      .where('disputes.id', '=', params.id)
      .executeTakeFirstOrThrow();
    await ctx.audit('dispute.viewed', {
      profile,
      audience: 'Firm',
      details: { disputeId: row.id },
    });
    return {
      ...withSourceDay(row),
      ...file,
      reportItems: await reportItemsOf(ctx, profile),
      suppressions: await suppressionsOf(ctx, current),
      documents: await attachedFiles(ctx, profile.id),
      mayExtend: await mayExtend(ctx, current),
      reached: await ctx.db
        .selectFrom('profiles')
        .innerJoin('customers', 'customers.id', 'profiles.customerId')
        .select(['profiles.id', 'profileNumber', 'shortName as customerName'])
        .where('profiles.id', '=', anyOf(file.reachedIds))
        .orderBy('profiles.id')
        .execute(),
    };
  }),

  handleInSteps(calls.printSourceNotice, async (caller, { params }) => {
    const pages = await caller.transaction(async (ctx) => {
      const current = await requireCase(ctx, params.id);
      const details = { disputeId: params.id };
      await ctx.audit('dispute.source-notice-printed', {
        profile: current.profile,
        audience: 'Firm',
        details,
      });
      return sourceNotices(ctx, current);
    });
    return renderPdf(pages, `dispute-${params.id}-source`);
  }),

  handle(calls.markSourceTold, async (ctx, { params }) => {
    const current = await requireCaseToChange(ctx, params.id);
    const { closedAt, tellSourceOfOutcomeBy } = current.dispute;
    if (closedAt && !tellSourceOfOutcomeBy) throw conflict('This dispute is closed');
    const column = closedAt ? 'sourceToldOfOutcomeAt' : 'sourceToldAt';
    if (current.dispute[column]) return;
    await updateCase(ctx, current, { [column]: ctx.now });
    const details = { disputeId: params.id };
    await ctx.audit('dispute.source-told', { profile: current.profile, audience: 'Firm', details });
  }),

  handle(calls.addDisputeMaterial, async (ctx, { params, body }) => {
    await addMaterial(ctx, await requireOpenCase(ctx, params.id), body.text);
    const current = await requireCase(ctx, params.id);
    if (body.takesMoreTime && (await mayExtend(ctx, current))) await extend(ctx, current);
  }),

  handle(calls.extendDispute, async (ctx, { params }) =>
    extend(ctx, await requireOpenCase(ctx, params.id)),
  ),

  handle(calls.resolveDispute, async (ctx, { params, body }) =>
    resolve(ctx, await requireOpenCase(ctx, params.id), body),
  ),

  handle(calls.certifyDeletedRecord, async (ctx, { params, body }) =>
    certify(ctx, await requireCaseToChange(ctx, params.id), params.suppressionId, body),
  ),
];
