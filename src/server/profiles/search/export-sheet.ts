import { dayOf } from '../../../contract/platform/dates.ts';
import { formatPhone } from '../../../contract/platform/fields.ts';
import { ProfileResult, type ProfileSummary } from '../../../contract/profiles/profiles/profile.ts';
import { MAX_EXPORTED_PROFILES, ProfileFlag } from '../../../contract/profiles/search/list.ts';
import { listVisibleCustomers, sitesOf, timeZoneOf } from '../../accounts/customers/index.ts';
import type { Reader } from '../../accounts/tasks/index.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Download } from '../../platform/http/route.ts';
import { tooLarge } from '../../platform/problems.ts';
import { renderXlsx } from '../../platform/rendering/render.ts';
import type { SheetColumn, SheetValue } from '../../platform/rendering/sheet.ts';
import type { Criteria } from './criteria.ts';
import { summariesOf } from './list-profiles.ts';
import { findIdsInOrder } from './ordering.ts';

/** Rows are read this many at a time, so that other requests are served in between. */
export const EXPORT_STEP = 1000;

const FLAGS: Record<ProfileFlag, string> = {
  flagged: 'Consider',
  highlighted: 'Highlighted',
  serviceAlerts: 'Service alert',
  adverse: 'Adverse action',
  disputed: 'Disputed',
  disputeMatched: 'Dispute match',
};

const RESULTS: Record<ProfileResult, string> = {
  Clear: 'Clear',
  PartlySearched: 'Partly searched',
  Finding: 'Consider',
  UnableToVerify: 'Unable to verify',
  InReview: 'In review',
};

const inWords = (name: string): string =>
  name.replaceAll(/(?<=.)[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

type Day = (instant: string | null) => string | null;

type Names = Record<'sites' | 'recruiters', ReadonlyMap<number | null, string | null>>;

const COLUMNS: readonly (SheetColumn & {
  value: (profile: ProfileSummary, day: Day, names: Names) => SheetValue;
})[] = [
  { title: 'Profile number', value: ({ profileNumber }) => profileNumber },
  { title: 'Name', value: ({ name }) => name },
  { title: 'Kind', value: ({ isBusiness }) => (isBusiness ? 'Business' : 'Individual') },
  { title: 'Customer', value: ({ customerName }) => customerName },
  {
    title: 'Status',
    value: ({ status }) => (status === 'Cancelled' ? 'Canceled' : inWords(status)),
  },
  {
    title: 'Flags',
    value: ({ flags }) =>
      ProfileFlag.options.flatMap((flag) => (flags[flag] ? FLAGS[flag] : [])).join(', '),
  },
  { title: 'Eligibility', value: ({ eligibility }) => eligibility?.name ?? null },
  { title: 'Invitation', value: ({ smnStatus }) => smnStatus },
  { title: 'Folder', value: ({ folders }) => folders[0]?.name ?? null },
  { title: 'Packages', value: ({ packages }) => packages.join(', ') },
  { title: 'Orders', type: 'number', value: ({ ordersCount }) => ordersCount },
  { title: 'Orders completed', type: 'number', value: (profile) => profile.completedOrdersCount },
  { title: 'Email', value: ({ emailAddress }) => emailAddress },
  { title: 'Phone', value: ({ phoneNumber }) => phoneNumber && formatPhone(phoneNumber) },
  { title: 'SSN', value: ({ ssn }) => ssn },
  { title: 'Entered', type: 'date', value: ({ enteredAt }, day) => day(enteredAt) },
  { title: 'Transmitted', type: 'date', value: ({ transmittedAt }, day) => day(transmittedAt) },
  { title: 'Completed', type: 'date', value: ({ completedAt }, day) => day(completedAt) },
  { title: 'Result', value: ({ result }) => result && RESULTS[result] },
  { title: 'Position', value: ({ jobPosition }) => jobPosition },
  { title: 'Job state', value: ({ jobState }) => jobState },
  { title: 'Site', value: ({ siteId }, _, { sites }) => sites.get(siteId) ?? null },
  {
    title: 'Recruiter',
    value: ({ recruiterId }, _, { recruiters }) => recruiters.get(recruiterId) ?? null,
  },
  { title: 'Expected', type: 'date', value: ({ expectedOn }) => expectedOn },
];

async function namesFor(ctx: Context, profiles: readonly ProfileSummary[]): Promise<Names> {
  const sites = await sitesOf(
    ctx,
    profiles.map(({ customerId }) => customerId),
  );
  const users = await ctx.db
    .selectFrom('users')
    .select(['id', 'firstName', 'lastName'])
    .where('id', '=', anyOf(profiles.flatMap(({ recruiterId }) => recruiterId ?? [])))
    .execute();
  return {
    sites: new Map(sites.map(({ id, name }) => [id, name])),
    recruiters: new Map(
      users.map(({ id, firstName, lastName }) => [id, `${firstName} ${lastName}`]),
    ),
  };
}

/** The profiles to export, in the list's order, and the zone in which their days are counted. */
export async function planExport(
  { db }: Context,
  criteria: Criteria,
): Promise<{ profileIds: number[]; timeZone: string }> {
  const profileIds = await findIdsInOrder(db, criteria, { limit: MAX_EXPORTED_PROFILES + 1 });
  if (profileIds.length > MAX_EXPORTED_PROFILES) {
    const limit = MAX_EXPORTED_PROFILES.toLocaleString('en-US');
    throw tooLarge(`An export holds at most ${limit} profiles. Narrow the list first`);
  }
  return { profileIds, timeZone: await timeZoneOf(db, criteria.customerIds) };
}

export interface ExportRow {
  readonly id: number;
  readonly customerId: number;
  readonly cells: SheetValue[];
}

/** The profiles as their user sees them in the list, with the same masks. */
export async function rowsOf(
  ctx: UserContext,
  profileIds: readonly number[],
  timeZone: string,
): Promise<ExportRow[]> {
  const profiles = await summariesOf(ctx, profileIds);
  const names = await namesFor(ctx, profiles);
  return profiles.map((profile) => ({
    id: profile.id,
    customerId: profile.customerId,
    cells: COLUMNS.map(({ value }) => value(profile, (at) => at && dayOf(at, timeZone), names)),
  }));
}

/** Audits the export, and writes its workbook. */
export async function workbookOf(reader: Reader, rows: readonly ExportRow[]): Promise<Download> {
  const counts = new Map<number, number>();
  for (const { customerId } of rows) counts.set(customerId, (counts.get(customerId) ?? 0) + 1);
  const entries = [...counts].map(([customerId, count]) => ({ customerId, details: { count } }));
  const customers = await reader.transaction(async (ctx) => {
    await ctx.audit('profiles.exported', ...entries);
    return listVisibleCustomers(ctx.db);
  });
  const styles = new Map(customers.map((customer) => [customer.id, customer]));
  const isDayFirst = [...counts.keys()].every((id) => styles.get(id)?.dateFormat === 'dd/MM/yyyy');
  const columns = COLUMNS.map(({ title, type }) => ({
    title,
    type,
    format: type === 'date' && isDayFirst ? 'dd/mm/yyyy' : undefined,
  }));
  return renderXlsx(
    [{ name: 'Profiles', columns, rows: rows.map(({ cells }) => cells) }],
    'profiles',
  );
}
