import { fullName } from '../../../contract/profiles/names.ts';
import type { Document } from '../../exports/document.ts';
import type { UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { requireCustomer } from '../customers/index.ts';
import { requireBrand } from '../firm/index.ts';
import { loadBasket, openFields, resultsOf, transmittedSubject } from '../orders/index.ts';
import { currentSubject, type ProfileRow, reveal } from '../profiles/index.ts';
import { reportDocument } from './report-document.ts';

/** A profile's report as this user may see it. It names the subject as last certified. */
export async function composeReport(ctx: UserContext, profile: ProfileRow): Promise<Document> {
  const { db, actor } = ctx;
  const cipher = await profileCipher(ctx, profile.id);
  const customer = await requireCustomer(db, profile.customerId);
  const basket = await loadBasket(db, profile);
  const results = await resultsOf(db, profile.id, cipher);
  const transmissionIds = basket.flatMap(({ orders }) =>
    orders.flatMap((order) => order.transmissionId ?? []),
  );
  const subject =
    transmissionIds.length > 0
      ? await transmittedSubject(ctx, cipher, Math.max(...transmissionIds))
      : await currentSubject(ctx, profile, cipher);
  const aliases = actor.permissions.includes('Orders.ViewOtherNames') ? subject.aliases : [];

  return reportDocument({
    profile,
    subject,
    otherNames: [...subject.dbas, ...aliases.map(fullName)],
    identifiers: await reveal(ctx, profile, subject.identifiers, ['ssn', 'birthDate']),
    customer,
    brand: await requireBrand(db, { id: customer.brandId }),
    orders: basket.flatMap(({ offer, orders }) =>
      orders.map((order) => ({
        ...order,
        serviceName: offer.name,
        fields: openFields(cipher, order),
        result: results.get(order.id),
      })),
    ),
    printedAt: ctx.now,
    isSample: ctx.isDemo,
  });
}
