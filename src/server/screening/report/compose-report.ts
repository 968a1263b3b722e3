import { fullName } from '../../../contract/profiles/profiles/names.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { requireBrand } from '../../accounts/firm/index.ts';
import { describePlaces, placesOf, stateCodesOf } from '../../catalog/legal-rules/index.ts';
import {
  cautionsOf,
  gapsIn,
  isDropping,
  lastCertifiedSubject,
  loadBasket,
  openFields,
  resultsOf,
  seesOrder,
  seesOtherNames,
  transmittedSubject,
  visibleResult,
  withoutHidden,
} from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import type { Document } from '../../platform/rendering/document.ts';
import { commentsOf } from '../../profiles/comments/index.ts';
import {
  identifierColumns,
  masksOf,
  type ProfileRow,
  reveal,
} from '../../profiles/profiles/index.ts';
import { reportDocument } from './report-document.ts';
import { visibleItemsOf } from './report-items.ts';
import { statementsOf } from './statements.ts';
import { type IssuedReport, issuedReports } from './versions.ts';
import type { ReportSource } from './word-report.ts';

interface ReportOptions {
  readonly includeComments?: boolean;
  /** Prints the SSN and the birth date in full, as far as the user may see them. */
  readonly includeIdentifiers?: boolean;
  /** An earlier version to print, rather than the results as they stand. */
  readonly issue?: IssuedReport;
}

async function applicantContext(
  ctx: Context,
  profile: ProfileRow,
  isShown: (orderId: number) => boolean,
): Promise<ReportSource['context']> {
  const items = (await visibleItemsOf(ctx, profile)).filter(({ orderId }) => isShown(orderId));
  const statements = await statementsOf(ctx, profile.id, items);
  return statements.flatMap(({ itemKey, kind, text }) =>
    itemKey && items.some(({ key }) => key === itemKey)
      ? { itemKey, isDispute: kind === 'Dispute', text }
      : [],
  );
}

/** A profile's report as this user may see it, or whole where there is no user. It names the subject as last certified. */
export async function gatherReport(
  ctx: Context,
  profile: ProfileRow,
  { includeComments, includeIdentifiers, issue }: ReportOptions = {},
): Promise<ReportSource> {
  const { db, actor } = ctx;
  const cipher = await profileCipher(ctx, profile.id);
  const customer = await requireCustomer(db, profile.customerId);
  const [released, basket, issued] = await Promise.all([
    issue?.results ?? resultsOf(db, profile.id, cipher),
    loadBasket(db, profile),
    issue ? [issue] : issuedReports(db, profile.id, cipher),
  ]);
  const results = await withoutHidden(ctx, profile.id, released);
  // Before the first transmit, the report shows the drafts as that transmit would leave them.
  const dropping = profile.transmittedAt ? [] : basket.filter(isDropping);
  const droppingIds = dropping.flatMap((item) => item.orders.map(({ id }) => id));
  const orders = basket
    .flatMap((item) =>
      item.orders.map((order) => ({
        ...order,
        serviceName: item.offer.name,
        isSearch: item.offer.resultKind === 'Records',
      })),
    )
    .filter(({ id }) => !droppingIds.includes(id))
    // What is drafted on a reopened profile joins its report only once it is transmitted.
    .filter(({ transmissionId }) => transmissionId !== null || profile.transmittedAt === null)
    .filter(({ id }) => !issue || results.has(id) || issue.unfinishedIds.includes(id));
  const [latest] = issued;
  const version = issue ?? (orders.every(({ id }) => latest?.results.has(id)) ? latest : undefined);
  const isFinished = orders.every(
    ({ id }) => (results.get(id)?.outcome ?? 'InReview') !== 'InReview',
  );

  const latestId = Math.max(0, ...orders.map(({ transmissionId }) => transmissionId ?? 0));
  const subject = issue
    ? await transmittedSubject(ctx, profile.id, issue.transmissionId ?? latestId)
    : await lastCertifiedSubject(ctx, profile, cipher);
  const dropped = basket.filter(
    ({ id, droppedIn }) =>
      droppedIn !== null &&
      droppedIn <= latestId &&
      !orders.some(({ orderedServiceId }) => orderedServiceId === id),
  );
  const shown = new Map(
    [...results].map(([id, result]) => [id, visibleResult(ctx, basket, result)]),
  );
  const cautions = await cautionsOf(ctx, profile.id, orders);
  const aliases = seesOtherNames(ctx) ? subject.aliases : [];
  const context = await applicantContext(ctx, profile, (id) =>
    orders.some((order) => order.id === id && seesOrder(ctx, order)),
  );

  return {
    profile: {
      ...profile,
      transmittedAt:
        orders
          .flatMap(({ transmittedAt }) => transmittedAt ?? [])
          .toSorted()
          .at(-1) ?? null,
      completedAt:
        version && isFinished
          ? ([...results.values()]
              .map(({ completedAt }) => completedAt)
              .toSorted()
              .at(-1) ?? null)
          : null,
    },
    version,
    subject,
    places: version?.places ?? describePlaces(placesOf(subject, customer)),
    states: subject.isBusiness ? [] : stateCodesOf(placesOf(subject, customer)),
    otherNames: [...subject.dbas, ...aliases.map(fullName)],
    identifiers:
      !includeIdentifiers || !actor
        ? masksOf(identifierColumns(ctx, subject.identifiers))
        : await reveal({ ...ctx, actor }, profile, subject.identifiers, [
            'ssn',
            'itin',
            'birthDate',
          ]),
    customer,
    brand: await requireBrand(db, { id: customer.brandId }),
    dropped: [...dropping, ...dropped].map(({ offer }) => offer.name),
    gaps: gapsIn(ctx, cipher, basket, orders),
    isPartial: !orders.every((order) => seesOrder(ctx, order)),
    orders: orders
      .filter((order) => seesOrder(ctx, order))
      .map((order) => ({
        ...order,
        fields: openFields(cipher, order),
        result: shown.get(order.id),
        caution: cautions.get(order.transmissionId) ?? null,
      })),
    comments:
      includeComments && actor
        ? (await commentsOf({ ...ctx, actor }, profile.id)).toReversed()
        : [],
    // An issued version is printed as it was, but never without word that an item is disputed.
    context: context.filter(({ isDispute }) => isDispute || !issue),
    printedAt: ctx.now,
    isSample: ctx.isDemo,
  };
}

export const composeReport = async (
  ctx: Context,
  profile: ProfileRow,
  options?: ReportOptions,
): Promise<Document> => reportDocument(await gatherReport(ctx, profile, options));
