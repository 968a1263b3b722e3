import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import * as z from 'zod';
import {
  type CredentialName,
  Credentials,
  receiveSupplierEvent,
  SUPPLIER_TYPES,
  SupplierType,
  type Vendor,
  type VendorInput,
} from '../../../contract/catalog/vendors/vendors.ts';
import { addressOf } from '../../../contract/platform/endpoint.ts';
import { WORKING_STATUSES } from '../../accounts/user-directory/index.ts';
import { after } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { newSigningSecret } from '../../platform/crypto/signatures.ts';
import type { Db } from '../../platform/db/database.ts';
import { share } from '../../platform/db/remembered.ts';
import { found, invalidField } from '../../platform/problems.ts';

/** The present secret first. */
const SealedSecrets = sealable('vendor secrets', z.array(z.string()));

const SealedCredentials = sealable('supplier credentials', z.record(z.string(), z.string()));

type Stored = Partial<Record<CredentialName, string>>;

/** A supplier with all that is needed to call it. */
export interface Counterpart extends Pick<
  Vendor,
  'id' | 'name' | 'type' | 'isActive' | 'callsAtOnce'
> {
  readonly url: string;
  readonly secrets: readonly string[];
  readonly credentials: Stored;
}

const credentialsOf = ({ keys }: Context, sealed: Buffer | null): Stored =>
  sealed ? keys.system.open(SealedCredentials, sealed) : {};

const vendorRows = share<[]>()((db) => db.selectFrom('vendors').selectAll());

export async function findCounterpart(
  ctx: Context,
  key: { id: number } | { name: string },
): Promise<Counterpart | undefined> {
  const row = (await vendorRows(ctx.db)).find((one) =>
    'id' in key ? one.id === key.id : one.name === key.name,
  );
  if (!row) return undefined;
  const { id, name, type, isActive, callsAtOnce } = row;
  const secrets = ctx.keys.system.open(SealedSecrets, row.sealedSecrets);
  return {
    id,
    name,
    type,
    isActive,
    callsAtOnce,
    // The demo's sandbox has an address within the portal, whose port can change.
    url: row.url ? new URL(row.url, ctx.publicUrl).href : '',
    secrets: (row.oldSecretUntil ?? '') > ctx.now ? secrets : secrets.slice(0, 1),
    credentials: credentialsOf(ctx, row.sealedCredentials),
  };
}

export type VendorChoice = Pick<Vendor, 'id' | 'name' | 'type' | 'isActive'>;

export const vendorChoices = (db: Db): Promise<VendorChoice[]> =>
  db.selectFrom('vendors').select(['id', 'name', 'type', 'isActive']).orderBy('name').execute();

export async function allVendors(ctx: Context): Promise<Vendor[]> {
  const rows = await ctx.db
    .selectFrom('vendors')
    .selectAll()
    .select([
      sql<string[]>`array(select name from services where id in
        (select service_id from supplier_routes where vendor_id = vendors.id) order by id)`.as(
        'services',
      ),
      sql<number>`(select count(*) from supplier_routes where vendor_id = vendors.id)`.as('routes'),
      sql<number>`(
        select count(*) from vendor_orders where vendor_id = vendors.id and ending is null
      )`.as('openOrders'),
      sql<number>`(select count(*) from users
        where vendor_id = vendors.id and status = any(${WORKING_STATUSES}::text[]))`.as('people'),
    ])
    .orderBy('name')
    .execute();
  return rows.map((row) => ({
    ...row,
    url: row.url && new URL(row.url, ctx.publicUrl).href,
    webhookUrl:
      'webhookToken' in SUPPLIER_TYPES[row.type].credentials
        ? ctx.publicUrl + addressOf(receiveSupplierEvent, { params: { id: row.id } })
        : null,
    storedCredentials: Object.keys(credentialsOf(ctx, row.sealedCredentials)) as CredentialName[],
    oldSecretUntil: (row.oldSecretUntil ?? '') > ctx.now ? row.oldSecretUntil : null,
  }));
}

export const requireVendor = async (ctx: Context, id: number): Promise<Vendor> =>
  found(
    (await allVendors(ctx)).find((vendor) => vendor.id === id),
    'Vendor',
  );

const NAME_TAKEN = 'Another supplier has this name';

/** Checks what a type of supplier needs, and gives its credentials as they would be stored. */
function requireSetUp(type: SupplierType, input: VendorInput, stored: Stored): Stored {
  if ((type === 'Protocol') !== (input.url !== null))
    throw invalidField('url', input.url ? 'This supplier has no address' : 'Field is required');
  if (input.confirmsLeads && type !== 'Protocol')
    throw invalidField(
      'confirmsLeads',
      'This supplier has no database whose leads it could confirm',
    );
  const kept: Stored = {};
  for (const name of Credentials.keyof().options) {
    const given = input.credentials?.[name];
    const value = given === undefined ? stored[name] : given;
    const isNeeded = SUPPLIER_TYPES[type].credentials[name];
    if (value && isNeeded === undefined)
      throw invalidField(`credentials.${name}`, 'This supplier does not use it');
    if (!value && isNeeded) throw invalidField(`credentials.${name}`, 'Field is required');
    if (value) kept[name] = value;
  }
  return kept;
}

export async function insertVendor(
  ctx: Context,
  input: VendorInput,
): Promise<{ id: number; secret: string }> {
  const { name, type = 'Protocol', url, isActive, confirmsLeads } = input;
  const secret = newSigningSecret();
  const row = await ctx.db
    .insertInto('vendors')
    .values({
      name,
      type,
      url,
      isActive,
      confirmsLeads,
      callsAtOnce: input.callsAtOnce ?? SUPPLIER_TYPES[type].callsAtOnce,
      sealedSecrets: ctx.keys.system.seal(SealedSecrets, [secret]),
      sealedCredentials: ctx.keys.system.seal(SealedCredentials, requireSetUp(type, input, {})),
    })
    .onConflict((clash) => clash.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!row) throw invalidField('name', NAME_TAKEN);
  await ctx.audit('vendor.created', { audience: 'Firm', details: { vendorId: row.id } });
  return { id: row.id, secret };
}

export async function changeVendor(ctx: Context, id: number, input: VendorInput): Promise<void> {
  const current = await requireVendor(ctx, id);
  if (input.type && input.type !== current.type)
    throw invalidField('type', 'A supplier keeps its type. Add another one instead');
  const namesake = await findCounterpart(ctx, { name: input.name });
  if (namesake && namesake.id !== id) throw invalidField('name', NAME_TAKEN);
  const stored = found(await findCounterpart(ctx, { id }), 'Vendor').credentials;
  const credentials = requireSetUp(current.type, input, stored);
  const changed = (['name', 'url', 'isActive', 'confirmsLeads', 'callsAtOnce'] as const).filter(
    (key) => input[key] !== undefined && input[key] !== current[key],
  );
  const fields = isDeepStrictEqual(credentials, stored) ? changed : [...changed, 'credentials'];
  if (fields.length === 0) return;
  await ctx.db
    .updateTable('vendors')
    .set(Object.fromEntries(changed.map((key) => [key, input[key]])))
    .set({ sealedCredentials: ctx.keys.system.seal(SealedCredentials, credentials) })
    .where('id', '=', id)
    .execute();
  await ctx.audit('vendor.changed', { audience: 'Firm', details: { vendorId: id, fields } });
  if (current.isActive && !input.isActive) await ctx.emit('vendor.paused', { vendorId: id });
}

export async function replaceSecret(ctx: Context, id: number, keepsOld: boolean): Promise<string> {
  const { secrets } = found(await findCounterpart(ctx, { id }), 'Vendor');
  const secret = newSigningSecret();
  await ctx.db
    .updateTable('vendors')
    .set({
      sealedSecrets: ctx.keys.system.seal(SealedSecrets, [secret, ...secrets.slice(0, 1)]),
      oldSecretUntil: keepsOld ? after(ctx.now, { hours: 24 }) : null,
    })
    .where('id', '=', id)
    .execute();
  await ctx.audit('vendor.secret-replaced', { audience: 'Firm', details: { vendorId: id } });
  return secret;
}

export type BillColumnChoice = Record<'referenceColumn' | 'amountColumn', string | null>;

/** Which columns were read from the supplier's last bill. */
export async function billColumnsOf(db: Db, id: number): Promise<BillColumnChoice> {
  const row = await db
    .selectFrom('vendors')
    .select(['billReferenceColumn as referenceColumn', 'billAmountColumn as amountColumn'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw invalidField('vendorId', 'Choose a supplier');
  return row;
}

export async function rememberBillColumns(
  db: Db,
  id: number,
  chosen: BillColumnChoice,
): Promise<void> {
  await db
    .updateTable('vendors')
    .set({ billReferenceColumn: chosen.referenceColumn, billAmountColumn: chosen.amountColumn })
    .where('id', '=', id)
    .execute();
}
