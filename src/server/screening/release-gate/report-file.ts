import { ORDER_STATUS } from '../../../contract/orders/orders/orders.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import {
  exemptionsOf,
  placesOf,
  reportingRules,
  rulesInForce,
} from '../../catalog/legal-rules/index.ts';
import {
  type BasketItem,
  type BasketOrder,
  changedDetails,
  isOpen,
  loadBasket,
  openFields,
  SealedSubject,
  transmissionsOf,
} from '../../orders/orders/index.ts';
import type { Context, ProfileRef } from '../../platform/context.ts';
import type { Cipher } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { remember } from '../../platform/db/remembered.ts';
import { sortKey } from '../../platform/fold.ts';
import { found } from '../../platform/problems.ts';
import type { Subject } from '../../profiles/profiles/index.ts';
import { caseFactsOf } from './case-facts.ts';
import { withRemembered } from './categories.ts';
import type { ReportInput, Search } from './decide/model.ts';
import { SealedOutcome } from './entries.ts';
import { openCopy, type RecordRow, recordRowsOf } from './records.ts';
import { hashesOfResult, resultFactsOf } from './result-corrections.ts';

export interface PlacedOrder extends BasketOrder {
  readonly offer: BasketItem['offer'];
  readonly hasAlert: boolean;
  readonly searchedAs: Subject;
  readonly awaitsReview: boolean;
  readonly awaitsCourt: boolean;
}

/** All that the firm holds on a profile's report, read at one moment. */
export interface ReportFile {
  readonly profile: ProfileRef;
  readonly cipher: Cipher;
  /** The latest transmit or correction, which names the subject of the whole report. */
  readonly transmissionId: number;
  readonly timeZone: string;
  /** The orders that were transmitted. */
  readonly orders: readonly PlacedOrder[];
  readonly rows: readonly RecordRow[];
  readonly input: ReportInput & { readonly subject: Subject };
}

function followedBy({ offer, sealedAlias }: PlacedOrder): Search['follows'] {
  if (offer.feature === 'ClearMd') return 'Specimen';
  return sealedAlias ? 'OtherName' : 'Name';
}

const entriesOf = remember<[profileId: number]>()((db, profileId) =>
  db.selectFrom('orderEntries').selectAll().where('profileId', '=', profileId),
);

/** Needs the firm's scope, and a profile that has been transmitted. */
export async function loadReportFile(ctx: Context, profile: ProfileRef): Promise<ReportFile> {
  const { db } = ctx;
  const [cipher, sent, entries, rows, basket, customer] = await Promise.all([
    profileCipher(ctx, profile.id),
    transmissionsOf(db, profile.id),
    entriesOf(db, profile.id),
    recordRowsOf(ctx, profile.id),
    loadBasket(db, profile),
    requireCustomer(db, profile.customerId),
  ]);
  const transmissions = sent.map((row) => ({
    ...row,
    subject: cipher.open(SealedSubject, row.sealedSubject),
  }));
  const latest = found(transmissions.at(-1), 'Report');
  const { subject } = latest;
  const copies = await withRemembered(
    ctx,
    rows.map((row) => openCopy(cipher, row)),
  );
  const orders = basket.flatMap(({ offer, hasAlert, orders: placed }) =>
    placed.flatMap((order): PlacedOrder[] => {
      const searchedAs = transmissions.find(({ id }) => id === order.transmissionId)?.subject;
      const { awaitsReview = false, awaitsCourt = false } =
        entries.find(({ orderId }) => orderId === order.id) ?? {};
      return searchedAs
        ? [{ ...order, offer, hasAlert, searchedAs, awaitsReview, awaitsCourt }]
        : [];
    }),
  );

  const requestOf = (order: PlacedOrder): string =>
    JSON.stringify([
      order.orderedServiceId,
      openFields(cipher, order).map(({ value }) => sortKey(value)),
    ]);
  const currentRequests = orders
    .filter(
      ({ status, searchedAs }) =>
        status !== ORDER_STATUS.Cancelled && changedDetails(searchedAs, subject).length === 0,
    )
    .map(requestOf);
  const searches = orders.flatMap((order): Search[] => {
    const entry = entries.find(({ orderId }) => orderId === order.id);
    if (!entry || entry.state === 'SentBack') return [];
    const said = { outcome: entry.outcome, ...cipher.open(SealedOutcome, entry.sealedDetails) };
    const isStopped =
      order.status === ORDER_STATUS.Cancelled || (isOpen(order) && order.hasUnansweredFee);
    return [
      {
        orderId: order.id,
        orderNumber: order.orderNumber,
        serviceName: order.offer.name,
        kind: order.offer.resultKind,
        check: order.offer.kind,
        entry: said,
        round: order.transmissionId ?? 0,
        isFinished: order.completedAt !== null,
        copies: copies.filter(({ orderId }) => orderId === order.id),
        state: openFields(cipher, order).find(({ type }) => type === 'State')?.value ?? null,
        searchedAs: order.searchedAs,
        follows: followedBy(order),
        isRepeated: currentRequests.includes(requestOf(order)),
        isWaiting: entry.state === 'NeedsApproval' || isStopped,
        ...(order.offer.resultKind === 'Verification' && {
          ...hashesOfResult(ctx, cipher, order, order.offer.serviceNumber, said),
          repeats: entry.repeats,
        }),
      },
    ];
  });

  const places = placesOf(subject, customer);
  const rules =
    copies.length === 0 && !searches.some(({ check }) => check === 'License')
      ? []
      : rulesInForce(await reportingRules(db), {
          places,
          purpose: latest.permissiblePurpose,
          salaryCents: subject.salaryCents,
          exemptions: await exemptionsOf(db, customer.id),
        });
  const certified = transmissions.filter(({ correctedAt }) => correctedAt === null);
  const input = {
    subject,
    isConfirmedSame: certified.length === 1,
    places,
    rules,
    today: dayOf(ctx.now, customer.timeZone),
    searches,
    canceledIds: orders
      .filter(({ status }) => status === ORDER_STATUS.Cancelled)
      .map(({ id }) => id),
    facts: await caseFactsOf(ctx, profile.id, subject, copies),
    resultFacts: searches.some(({ topic }) => topic) ? await resultFactsOf(ctx, subject) : [],
  };
  return {
    profile,
    cipher,
    transmissionId: latest.id,
    timeZone: customer.timeZone,
    orders,
    rows,
    input,
  };
}
