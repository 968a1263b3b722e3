import * as z from 'zod';
import { Charge, type FoundRecord, type ReportedRecord } from '../../../contract/records.ts';
import type { Context } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { foldWords } from '../../platform/fold.ts';
import type { Subject } from '../profiles/index.ts';

const SealedCharges = sealable('corrected charges', z.array(Charge));

/** By the number alone, because sources name the same court in different ways. */
export const caseHash = ({ keys }: Context, { caseNumber }: ReportedRecord): Buffer =>
  keys.lookupHash('case', foldWords(caseNumber).join(''));

function personHashes(
  { keys }: Context,
  { primaryName, name, isBusiness, identifiers: { ssn, birthDate } }: Subject,
): { ssnHash: Buffer | null; nameAndBirthHash: Buffer } {
  const known = isBusiness ? name : `${primaryName.firstName ?? ''} ${primaryName.lastName ?? ''}`;
  return {
    ssnHash: ssn ? keys.lookupHash('ssn', ssn) : null,
    nameAndBirthHash: keys.lookupHash('person', `${foldWords(known).join('')} ${birthDate ?? ''}`),
  };
}

interface Correction {
  readonly customerId: number;
  readonly disputeId: number;
  readonly subject: Subject;
  readonly record: ReportedRecord;
  /** Null for a deletion. */
  readonly charges: Charge[] | null;
}

export async function rememberCorrection(ctx: Context, correction: Correction): Promise<void> {
  const { customerId, disputeId, subject, record, charges } = correction;
  await ctx.db
    .insertInto('recordCorrections')
    .values({
      customerId,
      disputeId,
      caseHash: caseHash(ctx, record),
      ...personHashes(ctx, subject),
      sealedCharges: charges && ctx.keys.system.seal(SealedCharges, charges),
      correctedOn: ctx.now.slice(0, 10),
    })
    .execute();
}

/**
 * What earlier disputes make of a person's records: each as it was corrected, unless its source
 * shows a disposition since then, and null for one that was deleted. Needs the firm's reach.
 */
export async function asCorrected(
  ctx: Context,
  subject: Subject,
  records: readonly FoundRecord[],
): Promise<(FoundRecord | null)[]> {
  const { ssnHash, nameAndBirthHash } = personHashes(ctx, subject);
  const rows = await ctx.db
    .selectFrom('recordCorrections')
    .selectAll()
    .where(
      'caseHash',
      'in',
      records.map((record) => caseHash(ctx, record)),
    )
    .orderBy('id', 'desc')
    .execute();
  const theirs = rows.filter((row) =>
    ssnHash && row.ssnHash
      ? ssnHash.equals(row.ssnHash)
      : nameAndBirthHash.equals(row.nameAndBirthHash),
  );
  return records.map((record) => {
    const latest = theirs.find((row) => row.caseHash.equals(caseHash(ctx, record)));
    if (!latest || latest.certifiedAt) return record;
    if (!latest.sealedCharges) return null;
    const hasMovedOn = record.charges.some(
      ({ disposedOn }) => (disposedOn ?? '') > latest.correctedOn,
    );
    if (hasMovedOn) return record;
    return { ...record, charges: ctx.keys.system.open(SealedCharges, latest.sealedCharges) };
  });
}
