import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { maskSsn } from '../../../contract/fields.ts';
import type { Profile, ProfileSummary } from '../../../contract/profiles/profile.ts';
import type { Db } from '../../platform/db/database.ts';
import { prepare } from '../../platform/db/prepared.ts';
import type { DB } from '../../platform/db/schema.gen.ts';
import { nameOfUser } from '../users/index.ts';
import { actionsFor, type Asker, lockHolderOf } from './actions.ts';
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
  'folderId',
  'eligibilityId',
  'smnStatus',
  'hasSignature',
  'adverseUnderWay',
  'highlighted',
  'flagged',
  'serviceAlerts',
  'adverse',
  'disputed',
  'disputeMatched',
  'hasProfileDocuments',
  'hasOrderDocuments',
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

type SummaryRow = Pick<ProfileRow, (typeof SUMMARY_COLUMNS)[number]> & Names;

/** Most profiles point to none of these, and then nothing is looked up. */
const nameIn = (table: string, idColumn: string): RawBuilder<string | null> =>
  sql`case when ${sql.ref(idColumn)} is not null then
    (select name from ${sql.table(table)} as named where named.id = ${sql.ref(idColumn)}) end`;

export const selectNames = (db: Db): SelectQueryBuilder<DB, 'profiles', Names> =>
  db
    .selectFrom('profiles')
    .select([
      sql<string>`(select short_name from customers where id = profiles.customer_id)`.as(
        'customerName',
      ),
      nameIn('folders', 'profiles.folderId').as('folderName'),
      nameIn('customProfileStatuses', 'profiles.eligibilityId').as('eligibilityName'),
      sql<
        string | null
      >`case when locked_by is not null then ${nameOfUser('profiles.lockedBy')} end`.as(
        'lockedByName',
      ),
    ]);

/** The subquery hides how many ids there are, so that the database settles on one plan. */
export const findSummaryRows = prepare<[ids: readonly number[]]>()((db, ids) =>
  selectNames(db)
    .select(SUMMARY_COLUMNS)
    .where('id', '=', sql<number>`any((select ${ids}::integer[])::integer[])`),
);

const named = (id: number | null, name: string | null): { id: number; name: string } | null =>
  id === null || name === null ? null : { id, name };

export function presentSummary(
  profile: SummaryRow,
  asker: Asker,
): ProfileSummary & Pick<Profile, 'blockedActions'> {
  const { permissions } = asker.actor;
  // Whether there is a finding, or anything that follows from one, is itself a result.
  const seesResults = permissions.includes('Orders.View');
  const seesEligibility = permissions.includes('Profiles.ViewProfileSummaryReviewStatus');
  const folder = named(profile.folderId, profile.folderName);
  const lockedBy = named(lockHolderOf(profile, asker.now), profile.lockedByName);
  return {
    ...profile,
    type: profile.stored ? 'Stored' : 'Active',
    ssn: maskSsn(profile.ssnLastFour || null),
    folders: folder ? [folder] : [],
    eligibility: seesEligibility ? named(profile.eligibilityId, profile.eligibilityName) : null,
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
    ...actionsFor(profile, asker),
  };
}
