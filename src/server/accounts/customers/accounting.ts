import { sql } from 'kysely';
import * as calls from '../../../contract/accounts/customers/accounting-codes.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { share } from '../../platform/db/remembered.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { conflict, found } from '../../platform/problems.ts';
import { lockCustomer, requireRoomFor } from './names.ts';
import { requireSettings } from './settings.ts';

const MAX_CODES = 2000;

interface Place {
  readonly customerId: number;
  readonly layerNumber: number;
}

const layerRows = share<[customerId: number]>()((db, customerId) =>
  db
    .selectFrom('accountingLayers')
    .select(['layerNumber', 'name', 'enabled'])
    .where('customerId', '=', customerId),
);

const codeRows = share<[customerId: number]>()((db, customerId) =>
  db
    .selectFrom('accountingCodes')
    .select(['id', 'code', 'layerNumber'])
    .where('customerId', '=', customerId)
    .orderBy(sql`lower(code)`),
);

/** Every layer. One without a row is as it starts out: numbered, and on if among the first two. */
export async function layersOf(db: Db, customerId: number): Promise<calls.AccountingLayer[]> {
  const [layers, codes] = await Promise.all([layerRows(db, customerId), codeRows(db, customerId)]);
  return calls.LAYER_NUMBERS.map((layerNumber) => ({
    layerNumber,
    name: `Layer ${layerNumber}`,
    enabled: layerNumber <= 2,
    ...layers.find((layer) => layer.layerNumber === layerNumber),
    codes: codes.filter((code) => code.layerNumber === layerNumber),
  }));
}

async function requireRoom(db: Db, place: Place, code: string, id?: number): Promise<void> {
  await lockCustomer(db, place.customerId);
  const { codes = [] } = (await layersOf(db, place.customerId))[place.layerNumber - 1] ?? {};
  const entries = codes.map((entry) => ({ id: entry.id, name: entry.code }));
  requireRoomFor(entries, { id, name: code, field: 'code' }, MAX_CODES);
}

async function placeOf(db: Db, id: number): Promise<Place> {
  const code = db.selectFrom('accountingCodes').selectAll().where('id', '=', id);
  return found(await code.executeTakeFirst(), 'Accounting code');
}

async function changeCode(ctx: Context, id: number, code: string): Promise<void> {
  const place = await placeOf(ctx.db, id);
  await requireRoom(ctx.db, place, code, id);
  await ctx.db.updateTable('accountingCodes').set({ code }).where('id', '=', id).execute();
  await ctx.audit('accounting-code.changed', {
    customerId: place.customerId,
    details: { id, name: code },
  });
}

async function deleteCode(ctx: Context, id: number): Promise<void> {
  const { customerId } = await placeOf(ctx.db, id);
  const gone = await ctx.db
    .deleteFrom('accountingCodes')
    .where('id', '=', id)
    .returning('code as name')
    .executeTakeFirst();
  await ctx.audit('accounting-code.deleted', { customerId, details: { id, ...gone } });
}

async function changeLayer(
  ctx: Context,
  { customerId, layerNumber }: Place,
  change: { name: string } | { enabled: boolean },
): Promise<void> {
  await lockCustomer(ctx.db, customerId);
  const layers = (await layersOf(ctx.db, customerId)).map(({ codes: _, ...layer }) => ({
    customerId,
    ...layer,
    ...(layer.layerNumber === layerNumber && change),
  }));
  if (!layers.some(({ enabled }) => enabled)) throw conflict('At least one layer must stay on');
  await ctx.db.deleteFrom('accountingLayers').where('customerId', '=', customerId).execute();
  await ctx.db.insertInto('accountingLayers').values(layers).execute();
  await ctx.audit('accounting-layers.changed', { customerId, details: { layerNumber } });
}

export const accountingRoutes: Route[] = [
  handle(calls.listAccountingCodes, async ({ db }, { params }) => {
    const { multilayersEnabled } = await requireSettings(db, params.id);
    const layers = await layersOf(db, params.id);
    return { multilayersEnabled, layers, items: layers.flatMap(({ codes }) => codes) };
  }),

  handle(calls.addAccountingCode, async (ctx, { params: { id: customerId }, body }) => {
    await requireRoom(ctx.db, { customerId, ...body }, body.code);
    const { id } = await ctx.db
      .insertInto('accountingCodes')
      .values({ customerId, ...body })
      .returning('id')
      .executeTakeFirstOrThrow();
    await ctx.audit('accounting-code.created', { customerId, details: { id, name: body.code } });
    return { id, ...body };
  }),

  handle(calls.changeAccountingCode, (ctx, { params, body }) => changeCode(ctx, params.id, body)),
  handle(calls.changeLayeredCode, (ctx, { params, body }) => changeCode(ctx, params.id, body)),
  handle(calls.deleteAccountingCode, (ctx, { params }) => deleteCode(ctx, params.id)),
  handle(calls.deleteLayeredCode, (ctx, { params }) => deleteCode(ctx, params.id)),

  handle(calls.labelLayer, (ctx, { params, body }) =>
    changeLayer(ctx, { ...params, ...body }, { name: body.name }),
  ),
  handle(calls.enableLayer, (ctx, { params, body }) =>
    changeLayer(ctx, { ...params, ...body }, { enabled: body.enable }),
  ),

  handle(calls.enableMultilayers, async (ctx, { params: { customerId }, body }) => {
    await lockCustomer(ctx.db, customerId);
    await ctx.db
      .updateTable('customerSettings')
      .set({ multilayersEnabled: body })
      .where('customerId', '=', customerId)
      .execute();
    await ctx.audit('accounting-layers.changed', { customerId, details: { enabled: body } });
  }),
];
