import type { WorkOrder } from '../../../contract/fulfilment.ts';
import { formatAddress } from '../../../contract/profiles/addresses.ts';
import { fullName } from '../../../contract/profiles/names.ts';
import { formatJobLocation } from '../../../contract/profiles/profile.ts';
import type { UserContext } from '../../platform/context.ts';
import { type Matter, ruleOn } from '../findings/index.ts';
import { openFields, requireOrder, resultsOf } from '../orders/index.ts';
import { identifierColumns, masksOf } from '../profiles/index.ts';
import { nameOfUser } from '../users/index.ts';
import { matterOf, SealedEntry, SealedNote, SealedReviewNote } from './matter.ts';
import { requireQueueItem } from './queue.ts';

async function presentEntry(
  ctx: UserContext,
  matter: Matter,
  sealedEntry: Buffer,
): Promise<WorkOrder['entry']> {
  const { entry, decisions: kept } = matter.cipher.open(SealedEntry, sealedEntry);
  const decisions = kept ?? (await ruleOn(ctx, matter, entry));
  const { birthDate } = matter.subject.identifiers;
  const records = entry.records.map((record) => {
    // One that matches is the subject's own, which only `reveal` may show.
    const birthDateMatches = birthDate !== null && record.birthDateOnRecord === birthDate;
    return {
      ...record,
      birthDateMatches,
      birthDateOnRecord: birthDateMatches ? null : record.birthDateOnRecord,
    };
  });
  return { ...entry, records, decisions };
}

export async function presentWorkOrder(ctx: UserContext, id: number): Promise<WorkOrder> {
  const item = await requireQueueItem(ctx, id);
  const matter = await matterOf(ctx, await requireOrder(ctx.db, id));
  const { order, subject, cipher } = matter;
  const work = await ctx.db
    .selectFrom('orderWork')
    .selectAll()
    .select(nameOfUser('orderWork.reviewedBy').as('reviewerName'))
    .where('orderId', '=', id)
    .executeTakeFirst();
  return {
    ...item,
    resultKind: matter.resultKind,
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
    entry: work?.sealedEntry ? await presentEntry(ctx, matter, work.sealedEntry) : null,
    isOwnEntry: work?.enteredBy === ctx.actor.id,
    result: (await resultsOf(ctx.db, order.profileId, cipher)).get(id) ?? null,
    researcherNote: work?.sealedNote ? cipher.open(SealedNote, work.sealedNote) : null,
    reviewerName: work?.reviewerName ?? null,
    reviewNote: work?.sealedReviewNote
      ? cipher.open(SealedReviewNote, work.sealedReviewNote)
      : null,
  };
}
