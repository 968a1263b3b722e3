import type { Selectable } from 'kysely';
import { LinkApplicant } from '../../../contract/compliance/standing-links/public-calls.ts';
import { LINK_USERS } from '../../../contract/compliance/standing-links/standing-links.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import { isPermitted } from '../../../contract/platform/endpoint.ts';
import { formatMoney, toDollars } from '../../../contract/platform/fields.ts';
import type { Position } from '../../../contract/profiles/positions/positions.ts';
import { NewProfile } from '../../../contract/profiles/profiles/create.ts';
import {
  certificationFor,
  type Customer,
  requireCustomer,
  requireProfileConfig,
  sitesOf,
  traceLimitOf,
} from '../../accounts/customers/index.ts';
import { findUser, isWorking, type User } from '../../accounts/user-directory/index.ts';
import { catalogFor } from '../../catalog/services/index.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import type { StandingLinks } from '../../platform/db/schema.gen.ts';
import { found } from '../../platform/problems.ts';
import { positionsOf, withPresets } from '../../profiles/positions/index.ts';
import { sendersProblems, usedCentsOf } from '../consent/index.ts';

export type LinkRow = Selectable<StandingLinks>;

/** Whatever uses up a link's cap or answers its requests takes turns on this row. */
export async function lockLink(db: Db, id: number): Promise<LinkRow> {
  const link = db.selectFrom('standingLinks').selectAll().where('id', '=', id).forNoKeyUpdate();
  return found(await link.executeTakeFirst(), 'Link');
}

/** Whether this user could, today, invite someone as the link would. */
export function couldSend(user: User, { customerId, siteId }: LinkRow): boolean {
  const reaches = user.role === 'BusinessOwner' || user.customerIds.includes(customerId);
  const hasSite = user.sees !== 'Sites' || user.siteIds.includes(siteId ?? 0);
  return isWorking(user) && reaches && hasSite && isPermitted(LINK_USERS, user);
}

/** Undefined once they have left, or have lost the access that the link needs. */
export async function recruiterOf(db: Db, link: LinkRow): Promise<User | undefined> {
  const user = await findUser(db, link.recruiterId);
  return user && couldSend(user, link) ? user : undefined;
}

export const certificationText = (customer: Customer): string =>
  certificationFor(customer, false)
    .map(({ text }) => text)
    .join('\n');

export const personOf = (
  { customerId, siteId, accountingCode }: Pick<LinkRow, 'customerId' | 'siteId' | 'accountingCode'>,
  jobPosition: string,
  { emailAddress, firstName, lastName }: Omit<LinkApplicant, 'language'>,
): NewProfile =>
  NewProfile.parse({
    customerId,
    siteId,
    emailAddress,
    applicant: { firstName, lastName, jobPosition, accountingCode },
  });

const ANYONE = { firstName: 'Any', lastName: 'One', emailAddress: 'anyone@example.com' };

const FIELD_PROBLEMS: Partial<Record<string, string>> = {
  'applicant.jobPosition': 'This customer hides the position on its profiles, and a link needs it',
  'applicant.jobLocation.state': 'This customer requires a job location. Give the position one',
  'applicant.salary': 'This customer requires a salary. Give the position one',
  'applicant.accountingCode': "Edit the link's accounting code to suit this customer's rules",
};

export interface LinkState {
  readonly customer: Customer;
  readonly position: string;
  /** The position's package, with the most that the address trace may add to it. */
  readonly offer: { serviceNumber: string; name: string; cents: number } | null;
  readonly usedCents: number;
  /** Why nobody can be invited, whatever the cap. */
  readonly obstacle: string | null;
}

async function offerIn(
  db: Db,
  customerId: number,
  position?: Position,
): Promise<LinkState['offer']> {
  if (!position?.package?.isOffered) return null;
  const { serviceNumber, name } = position.package;
  const offers = [...(await catalogFor(db, customerId)).values()];
  const offer = found(
    offers.find((one) => one.serviceNumber === serviceNumber),
    'Package',
  );
  const traceCents = offer.streamline?.addsFromTrace ? await traceLimitOf(db, customerId) : 0;
  return { serviceNumber, name, cents: offer.priceCents + (traceCents ?? 0) };
}

interface Basis {
  readonly customer: Customer;
  readonly position: string;
  /** Why the link takes no requests even if it is active. */
  readonly closure: string | null;
  readonly isOpen: boolean;
}

/** As much as the public page needs. A reached cap does not close a link: its requests wait. */
export async function openingOf({ db, adapters }: Context, link: LinkRow): Promise<Basis> {
  const customer = await requireCustomer(db, link.customerId);
  const position = await db
    .selectFrom('positions')
    .select(['name', 'isRetired'])
    .where('id', '=', link.positionId ?? 0)
    .executeTakeFirst();
  const closures = [
    !adapters.mailer && 'This portal sends no email. Ask your administrator',
    (!position || position.isRetired) && 'The position has been retired',
    !customer.approvedAt && `${customer.shortName} is not approved to order reports`,
  ];
  const closure = closures.find((one) => one !== false) ?? null;
  return {
    customer,
    position: position?.name ?? link.positionName,
    closure,
    isOpen: link.status === 'Active' && !closure,
  };
}

/** A link follows its position and its customer's rules, so this is read anew for each use. */
export async function stateOfLink(ctx: Context, link: LinkRow): Promise<LinkState> {
  const { db } = ctx;
  const { customer, position: name, closure } = await openingOf(ctx, link);
  const position = (await positionsOf(db, customer.id)).find(({ id }) => id === link.positionId);
  const offer = await offerIn(db, customer.id, position);

  async function gap(): Promise<string | null> {
    if (!position || !offer) return 'The position needs a package that is on offer';
    const site = (await sitesOf(ctx, [customer.id])).find(({ id }) => id === link.siteId);
    if (site?.isDeleted) return 'The site has been deleted. Edit the link to choose another';
    const config = await requireProfileConfig(db, customer.id);
    const { person } = withPresets(personOf(link, position.name, ANYONE), [position], config);
    const [path] = Object.keys(sendersProblems(person, config, dayOf(ctx.now, customer.timeZone)));
    return path ? (FIELD_PROBLEMS[path] ?? 'This customer hides a field that a link needs') : null;
  }
  return {
    customer,
    position: name,
    offer,
    usedCents: await usedCentsOf(ctx, link.id),
    obstacle: closure ?? (await gap()),
  };
}

export function capProblem({ capCents }: LinkRow, { offer, usedCents }: LinkState): string | null {
  const [cost, left] = [offer?.cents ?? 0, Math.max(0, capCents - usedCents)];
  if (cost <= left) return null;
  const money = (cents: number): string => formatMoney(toDollars(cents));
  return `The cap has ${money(left)} left, and a screening needs ${money(cost)}. Raise the cap`;
}

/** Why the link can no longer act in its recruiter's name. */
export async function recruiterProblem(
  db: Db,
  link: LinkRow,
  customer: Customer,
): Promise<string | null> {
  const recruiter = await recruiterOf(db, link);
  const { certifiedText } = link;
  if (!recruiter || (certifiedText && !recruiter.permissions.includes('Profiles.SubmitDraft')))
    return 'Its recruiter has left or lost access, so requests wait. Edit the link to take it over';
  return certifiedText && certifiedText !== certificationText(customer)
    ? 'The certification has changed, so requests wait. Edit the link to accept it'
    : null;
}
