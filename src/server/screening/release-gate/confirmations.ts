import { FoundRecord } from '../../../contract/orders/orders/records.ts';
import { US_STATES } from '../../../contract/platform/states.ts';
import { fullName } from '../../../contract/profiles/profiles/names.ts';
import { findPlace } from '../../catalog/places/index.ts';
import { catalogFor, jurisdictionKey, type Offer } from '../../catalog/services/index.ts';
import {
  addAutomaticOrder,
  courtSearchIn,
  expectNoSooner,
  isOpen,
  openAlias,
  type OrderRow,
} from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { Cipher } from '../../platform/crypto/cipher.ts';
import { prepare } from '../../platform/db/prepared.ts';
import { found } from '../../platform/problems.ts';
import type { Lead } from './decide/leads.ts';
import type { Copy } from './decide/model.ts';
import { isFederalCourt } from './decide/same-case.ts';
import { openCopy } from './records.ts';
import type { ReportFile } from './report-file.ts';

interface Place {
  readonly state: string | null;
  readonly county: string | null;
}

/** Connecticut's courts sit by judicial district, and a county of the same name can hold several. */
function districtOf(court: string, courtCounty: string | null | undefined): string | null {
  const text = `${court}, ${courtCounty ?? ''}`;
  const name = '(?:new |ansonia.|stamford.)?\\w+';
  const [district] =
    new RegExp(`judicial district of ${name}`, 'i').exec(text) ??
    new RegExp(`${name} judicial district`, 'i').exec(text) ??
    [];
  const county = courtCounty?.replace(/( county)?$/i, ' County');
  return findPlace('County', 'CT', district ?? county ?? '') ?? null;
}

/** Where a lead's court is, as far as its source says. A guess could search the wrong state's county. */
export function placeOfLead({ court, courtState, courtCounty }: FoundRecord): Place {
  const named = US_STATES.find(({ name, code }) =>
    new RegExp(`\\b${name}\\b(?! Co(unty)?\\b)|, ${code}\\b`).test(court),
  );
  const state = courtState ?? named?.code ?? null;
  if (state === 'CT') return { state, county: districtOf(court, courtCounty) };
  const before =
    /(\S+ )?(\S+ )?\S+(?= (county|parish|borough)\b)/i.exec(court)?.[0].split(' ') ?? [];
  const names = [courtCounty ?? [], before.map((_, at) => before.slice(at).join(' '))].flat();
  const county = state && names.map((name) => findPlace('County', state, name)).find(Boolean);
  return { state, county: county ?? null };
}

/** The search that can confirm a record: its registry's, the federal courts' or its county's. */
function sourceOf(
  record: FoundRecord,
  catalog: ReadonlyMap<number, Offer>,
): Place & { offer: Offer } {
  const registry = [...catalog.values()].find(({ kind }) => kind === 'Registry');
  const nowhere = { state: null, county: null };
  if (record.kind === 'Registry' && registry) return { ...nowhere, offer: registry };
  if (isFederalCourt(record.court)) return { ...nowhere, offer: courtSearchIn(catalog, 'Nation') };
  const place = placeOfLead(record);
  const isStatewide = place.state === 'CT' && place.county === null;
  return { ...place, offer: courtSearchIn(catalog, isStatewide ? 'State' : 'County') };
}

/** Opens a search at the source of each lead that has none, one for each place. Gives true if it opened any. */
export async function confirmLeads(
  ctx: Context,
  file: ReportFile,
  leads: readonly Lead[],
): Promise<boolean> {
  const { profile, cipher, orders, input, transmissionId } = file;
  const unsent = leads.filter(
    ({ standing, copy }) =>
      standing === 'Unsent' && orders.some((order) => order.id === copy.orderId && isOpen(order)),
  );
  if (unsent.length === 0) return false;
  const catalog = await catalogFor(ctx.db, profile.customerId);
  const { confirmationCents } = await ctx.db
    .selectFrom('transmissions')
    .select('confirmationCents')
    .where('id', '=', transmissionId)
    .executeTakeFirstOrThrow();

  const opened = new Map<string, OrderRow>();
  for (const { copy } of unsent) {
    const { offer, state, county } = sourceOf(copy.record, catalog);
    const isPlaced = offer.type === 'Simple' || county !== null;
    const jurisdiction = state && jurisdictionKey(state, county);
    const alike = orders.filter(
      (order) =>
        isPlaced &&
        order.offer.id === offer.id &&
        order.jurisdiction === jurisdiction &&
        order.transmissionId === transmissionId,
    );
    // A search of that place is under way, and will most likely bring the case. If it does not, the court is asked again.
    const running = alike.find(
      (order) => isOpen(order) && !input.searches.some(({ orderId }) => orderId === order.id),
    );
    if (running) {
      await expectNoSooner(ctx.db, copy.orderId, running);
      continue;
    }
    const searched = found(
      orders.find(({ id }) => id === copy.orderId),
      'Order',
    );
    const alias = openAlias(cipher, searched);
    const place = [offer.id, isPlaced ? jurisdiction : copy.record.court].join();
    const key = [place, alias && fullName(alias)].join();
    const isPaidFor =
      alike.length > 0 || [...opened.keys()].some((other) => other.startsWith(`${place},`));
    const order =
      opened.get(key) ??
      (await addAutomaticOrder(ctx, profile, {
        offer,
        state,
        county,
        alias,
        transmissionId,
        priceCents: isPaidFor ? 0 : confirmationCents,
      }));
    opened.set(key, order);
    await ctx.db
      .updateTable('foundRecords')
      .set({ confirmingOrderId: order.id })
      .where('id', '=', copy.id)
      .execute();
    await expectNoSooner(ctx.db, copy.orderId, order);
  }
  return opened.size > 0;
}

const leadRows = prepare<[orderId: number]>()((db, orderId) =>
  db.selectFrom('foundRecords').selectAll().where('confirmingOrderId', '=', orderId).orderBy('id'),
);

/** The leads that an order was opened to confirm. */
export async function leadsFor(
  { db }: Context,
  cipher: Cipher,
  { id, isAutomatic }: Pick<OrderRow, 'id' | 'isAutomatic'>,
): Promise<Copy[]> {
  const rows = isAutomatic ? await leadRows(db, id) : [];
  return rows.map((row) => openCopy(cipher, row));
}
