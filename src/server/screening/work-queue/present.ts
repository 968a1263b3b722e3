import { formatAddress } from '../../../contract/profiles/profiles/addresses.ts';
import { fullName } from '../../../contract/profiles/profiles/names.ts';
import { formatJobLocation } from '../../../contract/profiles/profiles/profile.ts';
import type { WorkOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { nameOfUser } from '../../accounts/user-directory/index.ts';
import { describePlaces } from '../../catalog/legal-rules/index.ts';
import { openFields, profileOfOrder, requireOrder, resultsOf } from '../../orders/orders/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { identifierColumns, masksOf } from '../../profiles/profiles/index.ts';
import { collectionOf, isOwnEntryWithOfficer } from '../drug-tests/index.ts';
import { explainEntry, leadsFor, loadReportFile, maskRecord } from '../release-gate/index.ts';
import { amendmentsOf } from './amendments.ts';
import { loadOrderContext, SealedNote, SealedReviewNote } from './order-context.ts';
import { requireQueueItem } from './queue.ts';
import { attemptToMend } from './slip.ts';
import { attemptsOf } from './vendor-order.ts';

export async function presentWorkOrder(ctx: UserContext, id: number): Promise<WorkOrder> {
  const item = await requireQueueItem(ctx, id);
  const context = await loadOrderContext(ctx, await requireOrder(ctx.db, id));
  const { order, cipher } = context;
  const file = await loadReportFile(ctx, profileOfOrder(order));
  // Records are compared with the subject of the whole report, which a correction can have changed.
  const { subject, places } = file.input;
  const work = await ctx.db
    .selectFrom('orderWork')
    .selectAll()
    .select(nameOfUser('orderWork.reviewedBy').as('reviewerName'))
    .where('orderId', '=', id)
    .executeTakeFirst();
  return {
    ...item,
    kind: context.kind,
    resultKind: context.resultKind,
    feature: context.feature,
    leads: (await leadsFor(ctx, cipher, order)).map(({ record }) => maskRecord(record, subject)),
    attempts: await attemptsOf(ctx, order, cipher),
    subjectName: subject.name,
    fields: openFields(cipher, order),
    subject: {
      ...masksOf(identifierColumns(ctx, subject.identifiers)),
      isBusiness: subject.isBusiness,
      otherNames: [...subject.dbas, ...subject.aliases.map(fullName)],
      addresses: subject.addresses.map(formatAddress),
      jobPosition: subject.jobPosition,
      jobLocation: formatJobLocation(subject.jobLocation),
    },
    places: describePlaces(places),
    entry: await explainEntry(ctx, file, id),
    amendments: order.completedAt ? await amendmentsOf(ctx, context, subject) : [],
    collection: await collectionOf(ctx, order),
    isOwnEntryWithOfficer: await isOwnEntryWithOfficer(ctx, order),
    isOwnEntry: work?.enteredBy === ctx.actor.id,
    result: (await resultsOf(ctx.db, order.profileId, cipher)).get(id) ?? null,
    researcherNote: work?.sealedNote ? cipher.open(SealedNote, work.sealedNote) : null,
    returnsTo: item.awaitsReview ? ((await attemptToMend(ctx, order))?.vendorName ?? null) : null,
    reviewerName: work?.reviewerName ?? null,
    reviewNote: work?.sealedReviewNote
      ? cipher.open(SealedReviewNote, work.sealedReviewNote)
      : null,
  };
}
