import { sql } from 'kysely';
import { NewProfile } from '../../../contract/profiles/create.ts';
import type {
  ImportRequest,
  ImportResult,
  ImportValues,
} from '../../../contract/profiles/import.ts';
import { before } from '../../platform/clock.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { invalidField } from '../../platform/problems.ts';
import { addServicesToNew } from '../orders/index.ts';
import { insertProfiles } from '../profiles/index.ts';
import { addressOf } from './address.ts';
import { checkRows, keptValues } from './check-rows.ts';
import { rulesFor } from './rules.ts';

const REPEAT_WITHIN = { days: 1 };
const IMPORT_LOCK = 7_311_009;

type Batch = Pick<ImportResult, 'id' | 'profiles'>;

function profileOf(customerId: number, values: ImportValues): NewProfile {
  const { firstName, middleName, lastName, suffix, birthDate, accountingCode } = values;
  return NewProfile.parse({
    customerId,
    ssn: values.ssn,
    emailAddress: values.email,
    phoneNumber: values.phone,
    applicant: {
      firstName,
      middleName,
      lastName,
      suffix,
      birthDate,
      accountingCode,
      jobPosition: values.position,
      addresses: [addressOf(values) ?? []].flat(),
    },
  });
}

/** A batch whose drafts have all been deleted does not count, so that it can be made anew. */
async function findEarlier(
  { db, now }: Context,
  customerId: number,
  fingerprint: Buffer,
): Promise<Batch | undefined> {
  const profiles = await db
    .selectFrom('importBatches as batch')
    .innerJoin('profiles', 'profiles.importBatchId', 'batch.id')
    .select(['batch.id as batchId', 'profiles.id', 'profileNumber', 'name'])
    .where('batch.customerId', '=', customerId)
    .where('batch.createdAt', '>', before(now, REPEAT_WITHIN))
    .where('batch.fingerprint', '=', fingerprint)
    .orderBy('profiles.id')
    .execute();
  return profiles[0] && { id: profiles[0].batchId, profiles };
}

/** Makes drafts of the rows that have no error. The rows are checked again, whatever was shown. */
export async function importBatch(ctx: UserContext, request: ImportRequest): Promise<ImportResult> {
  const { customerId, serviceNumbers, outsideReference } = request;
  const rules = await rulesFor(ctx, customerId);
  const rows = checkRows(request.rows, rules);
  const good = rows
    .filter(({ errors }) => errors.length === 0)
    .map(({ values }) => keptValues(values, rules));
  const rejectedRows = rows.filter(({ errors }) => errors.length > 0);
  if (good.length === 0) throw invalidField('rows', 'Every row has an error, so none was imported');

  const content = JSON.stringify([good, serviceNumbers.toSorted(), outsideReference]);
  const fingerprint = ctx.keys.lookupHash('import', content);
  // One customer's imports take turns, so the second of a double click finds the first.
  await sql`select pg_advisory_xact_lock(${IMPORT_LOCK}, ${customerId})`.execute(ctx.db);
  const earlier = await findEarlier(ctx, customerId, fingerprint);
  if (earlier) return { ...earlier, outsideReference, isRepeat: true, rejectedRows };

  const { id } = await ctx.db
    .insertInto('importBatches')
    .values({
      customerId,
      outsideReference,
      fingerprint,
      createdBy: ctx.actor.id,
      createdAt: ctx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const inputs = good.map((values) => profileOf(customerId, values));
  const profiles = await insertProfiles(ctx, inputs, { importBatchId: id });
  await addServicesToNew(ctx, profiles, serviceNumbers);
  const details = { batchId: id, imported: good.length, rejected: rejectedRows.length };
  await ctx.audit('import.completed', { customerId, details });
  return { id, outsideReference, isRepeat: false, profiles, rejectedRows };
}
