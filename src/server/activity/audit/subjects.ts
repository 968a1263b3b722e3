import { type RawBuilder, sql } from 'kysely';
import { SealedLabel } from '../../orders/documents/index.ts';
import type { UserContext } from '../../platform/context.ts';
import type { Cipher } from '../../platform/crypto/cipher.ts';
import { readableProfileCiphers } from '../../platform/crypto/profile-keys.ts';

/** The ids that details can hold: what each one is, and the query for what it is called today. */
const RECORDS: Record<string, [noun: string, query?: string]> = {
  apiKeyId: ['API key', 'name from api_keys'],
  batchId: [
    'batch',
    "concat_ws(' ', 'batch ' || id, '(' || outside_reference || ')') from import_batches",
  ],
  brandId: ['brand', 'name from brands'],
  commentId: ['comment'],
  connectionId: ['connection', 'name from connections'],
  disputeId: ['dispute'],
  editionId: ['edition', "upper(list) || ' list of ' || published_on from watchlist_editions"],
  eligibilityId: ['custom status', 'name from custom_profile_statuses'],
  folderId: ['folder', 'name from folders'],
  invoiceId: ['invoice', "'invoice ' || invoice_number from invoices"],
  letterId: ['letter'],
  newsId: ['news item', 'title from news'],
  orderId: [
    'order',
    `(select name from services join ordered_services on services.id = service_id
      where ordered_services.id = ordered_service_id) || ' (order ' || order_number || ')' from orders`,
  ],
  paymentId: ['payment', "'payment ' || reference from card_payments"],
  recordId: [
    'historical record',
    `concat_ws(' ', first_name, last_name, '(' || coalesce(reference, 'record ' || id) || ')')
      from historical_records`,
  ],
  vendorId: ['vendor', 'name from vendors'],
  webhookId: ['webhook', 'name from webhooks'],
};

function nameOf(key: string, noun: string, query?: string): RawBuilder<string | null> {
  const id = sql`(event.details ->> ${sql.lit(key)})::bigint`;
  const today = query ? sql`(select ${sql.raw(query)} where id = ${id})` : sql`null`;
  return sql`case when jsonb_typeof(event.details -> ${sql.lit(key)}) = 'number'
    then coalesce(${today}, ${sql.lit(`${noun} `)} || ${id}) end`;
}

const seesApplicants = ({ actor }: UserContext): boolean =>
  actor.permissions.includes('Profiles.View');

/**
 * What an entry named `event` is about: the name that it recorded, or else today's names of what it
 * points to. A record that has since been deleted goes by its id.
 */
export function subjectsOf(ctx: UserContext): RawBuilder<string[]> {
  const records = Object.entries(RECORDS).map(([key, [noun, query]]) =>
    nameOf(key, noun, key === 'recordId' && !seesApplicants(ctx) ? undefined : query),
  );
  return sql`array_remove(
    case when event.details ? 'name' then array[event.details ->> 'name']
    else array[${sql.join(records)}, event.details ->> 'ruleId']
      || array(select name from services
        where event.details ?| array['serviceNumber', 'serviceNumbers']
          and (event.details -> 'serviceNumbers' ? service_number
            or event.details ->> 'serviceNumber' = service_number)
        order by name)
    end || ('contact ' || (event.details ->> 'contactNumber')), null)`;
}

interface AboutDocument {
  readonly profileId: number | null;
  readonly documentId: string | null;
  readonly sealedLabel: Buffer | null;
}

/** Gives the function that names an entry's document: by its file name while the profile has a key. */
export async function documentNamer(
  ctx: UserContext,
  entries: readonly AboutDocument[],
): Promise<(entry: AboutDocument) => string | null> {
  const profileIds = entries.flatMap((entry) => (entry.sealedLabel && entry.profileId) ?? []);
  const ciphers = seesApplicants(ctx)
    ? await readableProfileCiphers(ctx, profileIds)
    : new Map<number, Cipher>();
  return ({ profileId, documentId, sealedLabel }) =>
    (sealedLabel && ciphers.get(profileId ?? 0)?.open(SealedLabel, sealedLabel).fileName) ??
    (documentId && `document ${documentId}`);
}
