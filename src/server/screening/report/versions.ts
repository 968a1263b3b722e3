import { type Insertable, sql } from 'kysely';
import * as z from 'zod';
import { OrderResult } from '../../../contract/orders/orders/orders.ts';
import type {
  OverallResult,
  ReportVersion,
} from '../../../contract/screening/report-delivery/report-versions.ts';
import { describePlaces, PACK_DATE, type Places } from '../../catalog/legal-rules/index.ts';
import { sumOfOutcomes } from '../../orders/orders/index.ts';
import { type Cipher, sealable } from '../../platform/crypto/cipher.ts';
import type { Db } from '../../platform/db/database.ts';
import { prepare, written } from '../../platform/db/prepared.ts';
import type { ReportVersions } from '../../platform/db/schema.gen.ts';
import { found } from '../../platform/problems.ts';

const SealedResults = sealable('issued results', z.array(OrderResult));

const SealedBasis = sealable(
  'version basis',
  z.object({ places: z.array(z.string()), unfinishedIds: z.array(z.int()) }),
);

export interface IssuedReport extends ReportVersion {
  readonly results: Map<number, OrderResult>;
  /** The transmit that names its subject. Null in versions of format 1, where the orders' does. */
  readonly transmissionId: number | null;
  /** The orders that had no result yet. */
  readonly unfinishedIds: readonly number[];
}

/** As the list sums a profile up, but a report calls a search that is running or in review incomplete. */
export function overallResultOf(
  results: readonly (Pick<OrderResult, 'outcome'> | undefined)[],
  hasGaps: boolean,
): OverallResult {
  const sum = sumOfOutcomes(
    results.map((result) => result?.outcome ?? null),
    hasGaps,
  );
  return sum === null || sum === 'InReview' ? 'Incomplete' : sum;
}

interface Content {
  readonly transmissionId: number;
  readonly places: Places;
  readonly results: OrderResult[];
  readonly unfinishedIds: number[];
  readonly hasGaps: boolean;
}

export function versionColumns(
  cipher: Cipher,
  { transmissionId, places, results, unfinishedIds, hasGaps }: Content,
): Omit<
  Insertable<ReportVersions>,
  'customerId' | 'profileId' | 'version' | 'reason' | 'issuedAt'
> {
  return {
    transmissionId,
    rulePack: PACK_DATE,
    overallResult: overallResultOf([...results, ...unfinishedIds.map(() => undefined)], hasGaps),
    sealedResults: cipher.seal(SealedResults, results),
    sealedBasis: cipher.seal(SealedBasis, { places: describePlaces(places), unfinishedIds }),
  };
}

const versionRows = prepare<[profileId: number]>()((db, profileId) =>
  db
    .selectFrom('reportVersions')
    .select(['version as id', 'reason', 'issuedAt', 'transmissionId', 'overallResult', 'rulePack'])
    .select(['sealedResults', 'sealedBasis'])
    .where('profileId', '=', profileId)
    .orderBy('version', 'desc'),
);

/** The newest first. */
export async function issuedReports(
  db: Db,
  profileId: number,
  cipher: Cipher,
): Promise<IssuedReport[]> {
  const rows = await versionRows(db, profileId);
  const correction = rows.find(({ reason }) => reason === 'Corrected');
  return rows.map(({ sealedResults, sealedBasis, ...row }) => ({
    ...row,
    ...(sealedBasis ? cipher.open(SealedBasis, sealedBasis) : { places: [], unfinishedIds: [] }),
    isWithdrawn: row.id < (correction?.id ?? 0),
    results: new Map(cipher.open(SealedResults, sealedResults).map((one) => [one.id, one])),
  }));
}

const editionRows = prepare<[profileId: number]>()((db, profileId) =>
  written(
    db,
    sql<Edition>`select
      (select max(version) from report_versions where profile_id = ${profileId}) as report_version,
      coalesce(sum(revision), 0)::int as revision from order_results where profile_id = ${profileId}`,
  ),
);

/** Where a report stands: its latest version, and how often its results have been corrected. */
export const editionOf = async (db: Db, profileId: number): Promise<Edition> =>
  found((await editionRows(db, profileId))[0], 'Report');

export interface Edition {
  readonly reportVersion: number | null;
  readonly revision: number;
}

/** Whether a copy of a report is now wrong. One made before the first version is only incomplete. */
export const isSuperseded = (copy: Edition, { reportVersion, revision }: Edition): boolean =>
  revision !== copy.revision || (copy.reportVersion ?? reportVersion) !== reportVersion;
