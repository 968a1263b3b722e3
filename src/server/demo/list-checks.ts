import { isStateList, ListId } from '../../contract/catalog/services/catalog.ts';
import type { NewProfile } from '../../contract/profiles/profiles/create.ts';
import { addServicesTo, recordProgress } from '../orders/orders/index.ts';
import { before } from '../platform/clock.ts';
import type { Context, UserContext } from '../platform/context.ts';
import { found } from '../platform/problems.ts';
import { insertProfiles, requireProfile } from '../profiles/profiles/index.ts';
import { enroll } from '../screening/monitoring/index.ts';
import { createScreener, findingsOf, type Screener } from '../screening/name-matching/index.ts';
import { applyFindings, dueScreening } from '../screening/watchlist-checks/index.ts';
import { readEdition, storeEdition, unpack } from '../screening/watchlist-data/index.ts';
import { transmit } from '../screening/workflow/index.ts';
import type { Cast } from './cast.ts';
import type { Dice } from './dice.ts';
import { inventPerson } from './people.ts';
import { SAMPLE_LISTS, SAMPLE_MAPPING } from './sample-lists.ts';

async function loadSamples(ctx: Context): Promise<Map<ListId, Screener>> {
  const screeners = new Map<ListId, Screener>();
  for (const [id, files] of Object.entries(SAMPLE_LISTS)) {
    const list = ListId.parse(id);
    const mapping = isStateList(list) ? SAMPLE_MAPPING : undefined;
    const packed = await readEdition(list, files, mapping);
    await storeEdition(ctx, list, packed, { source: 'Sample', mapping });
    screeners.set(list, createScreener(unpack(packed.content)));
  }
  return screeners;
}

/** The sample lists, a monitored person who is on none, and two people whose matches wait for review. */
export async function addListChecks(ctx: Context, dice: Dice, cast: Cast): Promise<void> {
  const { company, customer } = found(cast.clients[0], 'Customer');
  const ordering: UserContext = { ...ctx, actor: cast.admin, now: before(ctx.now, { hours: 2 }) };
  const portal = { ...ordering, actor: null };
  const screeners = await loadSamples(portal);

  async function check(person: NewProfile, serviceNumbers: string[]): Promise<number> {
    const profile = found((await insertProfiles(ordering, [person]))[0], 'Profile');
    await addServicesTo(ordering, profile, serviceNumbers);
    const { basket } = await recordProgress(ordering, profile);
    await transmit(ordering, profile.id);
    for (const { id } of basket.flatMap(({ orders }) => orders)) {
      const due = found((await dueScreening(portal, id)) ?? undefined, 'Order');
      const screen = found(screeners.get(due.list), 'List');
      await applyFindings(portal, id, due, findingsOf(screen, due.sought, ctx.now.slice(0, 10)));
    }
    return profile.id;
  }

  const name = { firstName: 'Odile', middleName: null, lastName: 'Fairbrother' };
  const clearId = await check(inventPerson(dice, company, customer.id, name), [
    'OFAC',
    'OIG',
    'CSL',
    'SAM',
  ]);
  await enroll(ordering, await requireProfile(ctx.db, clearId), 'Certified');
  // Just screened, so the demo need not start the thread to do it again.
  await ctx.db
    .updateTable('monitors')
    .set((row) => ({
      screenedAt: ordering.now,
      screenedThrough: row
        .selectFrom('watchlistEditions')
        .select('id')
        .orderBy('id', 'desc')
        .limit(1),
    }))
    .execute();

  const similar = { firstName: 'Timofey', middleName: null, lastName: 'Zarubayev' };
  const { applicant, ...details } = inventPerson(dice, company, customer.id, similar);
  await check({ ...details, applicant: { ...applicant, birthDate: '1974-05-19' } }, [
    'OFAC',
    'CSL',
    'UN',
  ]);

  const nurse = { firstName: 'Marisol', middleName: null, lastName: 'Ashgrove' };
  await check(inventPerson(dice, company, customer.id, nurse), ['SAM', 'MEDICAID-TX']);
}
