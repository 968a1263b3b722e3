import type { SelectQueryBuilder } from 'kysely';
import { maskSsn } from '../../../contract/fields.ts';
import type { Profile, ProfileSummary } from '../../../contract/profiles/profile.ts';
import type { Db } from '../../platform/db/database.ts';
import type { DB } from '../../platform/db/schema.gen.ts';
import { nameOfUser } from '../users/index.ts';
import { actionsFor, type Asker, lockHolderOf } from './actions.ts';
import type { ProfileRow } from './queries.ts';

export interface SummaryRow extends ProfileRow {
  readonly customerName: string;
  readonly folderName: string | null;
  readonly eligibilityName: string | null;
  readonly lockedByName: string | null;
}

/** Profiles with the names of what they point to: all that `presentSummary` needs. */
export function selectSummaries(
  db: Db,
): SelectQueryBuilder<DB, 'profiles' | 'customers', SummaryRow> {
  return db
    .selectFrom('profiles')
    .innerJoin('customers', 'customers.id', 'profiles.customerId')
    .selectAll('profiles')
    .select((row) => [
      'customers.shortName as customerName',
      row
        .selectFrom('folders')
        .select('folders.name')
        .whereRef('folders.id', '=', 'profiles.folderId')
        .as('folderName'),
      row
        .selectFrom('customProfileStatuses as label')
        .select('label.name')
        .whereRef('label.id', '=', 'profiles.eligibilityId')
        .as('eligibilityName'),
      nameOfUser('profiles.lockedBy').as('lockedByName'),
    ]);
}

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
