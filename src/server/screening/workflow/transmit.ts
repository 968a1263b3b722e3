import {
  disclaimersFor,
  type PermissiblePurpose,
} from '../../../contract/accounts/customers/customers.ts';
import type { Quote } from '../../../contract/orders/orders/orders.ts';
import { formatMoney, toCents } from '../../../contract/platform/fields.ts';
import { TransmitChoices } from '../../../contract/profiles/profiles/bulk.ts';
import {
  certificationFor,
  type Customer,
  requireCustomer,
} from '../../accounts/customers/index.ts';
import { invoiceAtTransmit } from '../../billing/payments/index.ts';
import {
  type Basket,
  loadBasket,
  progressOf,
  quoteFor,
  recordProgress,
  requireProfileWithBasket,
  transmitOrders,
} from '../../orders/orders/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { conflict, Refusal } from '../../platform/problems.ts';
import { changeStatus, type ProfileRow, requireAction } from '../../profiles/profiles/index.ts';
import { settleReport } from '../release-gate/index.ts';

interface Ready {
  readonly customer: Customer;
  readonly permissiblePurpose: PermissiblePurpose;
  readonly basket: Basket;
  readonly quote: Quote;
}

export async function requireReadyToTransmit(
  ctx: UserContext,
  profile: ProfileRow,
): Promise<Ready> {
  requireAction('Transmit', profile, ctx);
  const customer = await requireCustomer(ctx.db, profile.customerId);
  const { approvedAt, permissiblePurpose } = customer;
  // FCRA §607(a): the firm must know its customer and their purpose before it furnishes a report.
  if (!approvedAt || !permissiblePurpose) {
    throw conflict(
      `${customer.shortName} has not yet been approved to order reports`,
      'NotApproved',
    );
  }

  const basket = await loadBasket(ctx.db, profile);
  const quote = await quoteFor(ctx, profile, basket);
  const { problems } = quote;
  if (problems.length > 0)
    throw new Refusal(422, 'NotReady', problems.join('. '), { profile: problems });
  return { customer, permissiblePurpose, basket, quote };
}

/** Sends a draft's orders to the firm, as certified by the signed-in user. */
export async function transmit(
  ctx: UserContext,
  profileId: number,
  {
    expectedTotal,
    certifiesInterviews,
    wantsCopy = false,
  }: Partial<TransmitChoices> & { expectedTotal?: number } = {},
): Promise<ProfileRow> {
  const profile = await requireProfileWithBasket(ctx.db, profileId);
  const { customer, permissiblePurpose, basket, quote } = await requireReadyToTransmit(
    ctx,
    profile,
  );
  const { total, features } = quote;
  const { timeZone } = customer;
  if (expectedTotal !== undefined && toCents(expectedTotal) !== toCents(total)) {
    throw conflict(
      `The price has changed to ${formatMoney(total)}. Review it again`,
      'PriceChanged',
    );
  }

  if (features.includes('Interview') && !certifiesInterviews) {
    throw new Refusal(
      422,
      'CertificationNeeded',
      'This profile has a personal interview. Certify the statement on interviews to transmit it',
    );
  }

  const statements = disclaimersFor(
    certificationFor(customer, profile.transmittedAt !== null),
    features,
  );
  const certifiedText = statements.map(({ text }) => text).join('\n');
  await transmitOrders(ctx, profile, basket, {
    certifiedText,
    permissiblePurpose,
    wantsCopy,
    timeZone,
  });
  const sent = await changeStatus(ctx, profileId, 'Transmit', {
    ...(await progressOf(ctx, profile, await loadBasket(ctx.db, profile))),
    transmittedAt: ctx.now,
    completedAt: null,
  });
  await invoiceAtTransmit(ctx, profile, total);
  await ctx.publish('profile.transmitted', { profile, details: { totalCents: toCents(total) } });
  if (!profile.transmittedAt) return sent;
  // The subject, the job or the salary may have changed since the earlier results were decided.
  await settleReport(ctx, profile);
  return (await recordProgress(ctx, profile)).profile;
}
