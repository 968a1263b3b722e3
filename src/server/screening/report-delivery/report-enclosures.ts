import { PermissiblePurpose } from '../../../contract/accounts/customers/customers.ts';
import { OrderResult } from '../../../contract/orders/orders/orders.ts';
import { OfficialText } from '../../../contract/profiles/letters/official-texts.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { placesOf, stateCodesOf } from '../../catalog/legal-rules/index.ts';
import {
  lastCertifiedSubject,
  loadBasket,
  resultsOf,
  seesOrder,
  transmissionsOf,
} from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import type { Enclosure } from '../../platform/rendering/document.ts';
import { officialTexts } from '../../profiles/letters/index.ts';
import type { ProfileRow } from '../../profiles/profiles/index.ts';
import type { IssuedReport } from '../report/index.ts';

async function purposeOf(
  { db }: Context,
  profile: ProfileRow,
): Promise<PermissiblePurpose | undefined> {
  const latest = (await transmissionsOf(db, profile.id)).at(-1);
  return latest?.permissiblePurpose;
}

/** Only what this reader may see counts, or the enclosure would tell of a search that is hidden. */
async function showsConviction(
  ctx: Context,
  profile: ProfileRow,
  results: ReadonlyMap<number, OrderResult>,
): Promise<boolean> {
  return (await loadBasket(ctx.db, profile))
    .flatMap(({ orders }) => orders.filter((order) => seesOrder(ctx, order)))
    .flatMap(({ id }) => results.get(id)?.records ?? [])
    .some(({ charges }) => charges.some(({ disposition }) => disposition === 'Convicted'));
}

/**
 * The Summary of Rights goes with a report for employment (FCRA §604(b)(1)(B)) and with the applicant's
 * own copy (§609(c)(2)). Article 23-A goes with a conviction in New York (General Business Law §380-g(d)).
 */
export async function textsForReport(
  ctx: Context,
  profile: ProfileRow,
  issue?: IssuedReport,
): Promise<OfficialText[]> {
  const purpose = await purposeOf(ctx, profile);
  if (!purpose || profile.isBusiness) return [];
  const isForWork = purpose === 'Employment' || purpose === 'Volunteering';
  const texts: OfficialText[] =
    isForWork || ctx.scope.audience === 'Applicant' ? ['RightsSummary'] : [];
  if (!isForWork && purpose !== 'Licensing') return texts;
  const cipher = await profileCipher(ctx, profile.id);
  const subject = await lastCertifiedSubject(ctx, profile, cipher);
  const places = placesOf(subject, await requireCustomer(ctx.db, profile.customerId));
  if (!stateCodesOf(places).includes('NY')) return texts;
  const results = issue?.results ?? (await resultsOf(ctx.db, profile.id, cipher));
  return (await showsConviction(ctx, profile, results)) ? [...texts, 'Article23A'] : texts;
}

export const reportEnclosures = async (
  ctx: Context,
  profile: ProfileRow,
  issue?: IssuedReport,
): Promise<Enclosure[]> => officialTexts(ctx.db, await textsForReport(ctx, profile, issue));
