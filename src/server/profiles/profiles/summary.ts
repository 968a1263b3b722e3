import { type Expression, type RawBuilder, sql } from 'kysely';
import { maskSsn } from '../../../contract/platform/fields.ts';
import { ProfileResult, type ProfileSummary } from '../../../contract/profiles/profiles/profile.ts';
import { jsonFields, packedRow } from '../../platform/db/json.ts';
import { allowedActionsOf, type Asker, lockHolderOf } from './actions.ts';
import type { ProfileRow } from './queries.ts';

const SUMMARY_COLUMNS = [
  'id',
  'profileNumber',
  'customerId',
  'name',
  'stored',
  'isBusiness',
  'status',
  'emailAddress',
  'phoneNumber',
  'ssnLastFour',
  'enteredAt',
  'transmittedAt',
  'expectedOn',
  'completedAt',
  'ordersCount',
  'completedOrdersCount',
  'packages',
  'jobPosition',
  'jobState',
  'siteId',
  'recruiterId',
  'folderId',
  'eligibilityId',
  'smnStatus',
  'hasSignature',
  'adverseUnderWay',
  'highlighted',
  'result',
  'flagged',
  'serviceAlerts',
  'adverse',
  'disputed',
  'disputeMatched',
  'hasProfileDocuments',
  'hasOrderDocuments',
  'isHeld',
  'disposedAt',
  'lockedBy',
  'lockedUntil',
] as const;

/** The names of what a profile points to. */
interface Names {
  readonly customerName: string;
  readonly folderName: string | null;
  readonly eligibilityName: string | null;
  readonly lockedByName: string | null;
}

export type SummaryRow = Pick<ProfileRow, (typeof SUMMARY_COLUMNS)[number]> & Names;

/** Most profiles point to none of these, and then nothing is looked up. */
const nameIn = (table: string, idColumn: string, name = 'name'): string =>
  `case when ${idColumn} is not null then
    (select ${name} from ${table} as named where named.id = profiles.${idColumn}) end`;

export const userNameIn = (idColumn: string): string =>
  nameIn('users', idColumn, `first_name || ' ' || last_name`);

const NAMES: Record<keyof Names, string> = {
  customerName: nameIn('customers', 'customer_id', 'short_name'),
  folderName: nameIn('folders', 'folder_id'),
  eligibilityName: nameIn('custom_profile_statuses', 'eligibility_id'),
  lockedByName: userNameIn('locked_by'),
};

/** For one profile, where a function is quicker than a subquery. */
export const SUMMARY_FIELDS = jsonFields(SUMMARY_COLUMNS, {
  ...NAMES,
  folderName: 'folder_name(folder_id)',
  eligibilityName: 'eligibility_name(eligibility_id)',
});

const PACKED = packedRow<SummaryRow>(SUMMARY_COLUMNS, NAMES);
const SUMMARY = sql.raw(`(select ${PACKED.expression} from profiles where id = chosen.id)`);

/** Null stands for an id that the caller cannot see. */
export type PackedSummaries = (unknown[] | null)[];

/** The rows of the ids that a query gives, in its order, as one value. */
export const packedSummariesOf = (ids: Expression<unknown>): RawBuilder<PackedSummaries> =>
  sql`(select coalesce(json_agg(${SUMMARY}), '[]') from (${ids}) as chosen)`;

export const presentSummaries = (packed: PackedSummaries, asker: Asker): ProfileSummary[] =>
  packed
    .filter((values) => values !== null)
    .map((values) => presentSummary(PACKED.unpack(values), asker));

const named = (id: number | null, name: string | null): { id: number; name: string } | null =>
  id === null || name === null ? null : { id, name };

/** A reopened profile's details can change, so it is not called clear until it is finished again. */
const resultOf = ({ result, status }: SummaryRow): ProfileResult | null =>
  result === 'Finding' || result === 'InReview' || status === 'Completed' || status === 'Archived'
    ? result
    : null;

export function presentSummary(profile: SummaryRow, asker: Asker): ProfileSummary {
  const { permissions } = asker.actor;
  // Whether there is a finding, or anything that follows from one, is itself a result.
  const seesResults = permissions.includes('Orders.View');
  const seesEligibility = permissions.includes('Profiles.ViewProfileSummaryReviewStatus');
  const folder = named(profile.folderId, profile.folderName);
  const lockedBy = named(lockHolderOf(profile, asker.now), profile.lockedByName);
  // Field by field: spreading the row took a seventh of a list's time.
  return {
    id: profile.id,
    profileNumber: profile.profileNumber,
    customerId: profile.customerId,
    customerName: profile.customerName,
    name: profile.name,
    isBusiness: profile.isBusiness,
    status: profile.status,
    emailAddress: profile.emailAddress,
    phoneNumber: profile.phoneNumber,
    enteredAt: profile.enteredAt,
    transmittedAt: profile.transmittedAt,
    expectedOn: profile.expectedOn,
    completedAt: profile.completedAt,
    disposedAt: profile.disposedAt,
    ordersCount: profile.ordersCount,
    completedOrdersCount: profile.completedOrdersCount,
    packages: profile.packages,
    jobPosition: profile.jobPosition,
    jobState: profile.jobState,
    siteId: profile.siteId,
    recruiterId: profile.recruiterId,
    smnStatus: profile.smnStatus,
    hasProfileDocuments: profile.hasProfileDocuments,
    type: profile.stored ? 'Stored' : 'Active',
    ssn: maskSsn(profile.ssnLastFour || null),
    folders: folder ? [folder] : [],
    eligibility: seesEligibility ? named(profile.eligibilityId, profile.eligibilityName) : null,
    result: seesResults ? resultOf(profile) : null,
    flags: {
      highlighted: profile.highlighted,
      flagged: seesResults && profile.flagged,
      serviceAlerts: seesResults && profile.serviceAlerts,
      adverse: seesResults && profile.adverse,
      disputed: seesResults && profile.disputed,
      disputeMatched: seesResults && profile.disputeMatched,
    },
    hasOrderDocuments: seesResults && profile.hasOrderDocuments,
    isLocked: lockedBy !== null,
    lockedBy,
    allowedActions: allowedActionsOf(profile, asker),
  };
}
