import { type Selectable, sql } from 'kysely';
import { isOrderable } from '../../../contract/catalog/services/catalog.ts';
import { toDollars } from '../../../contract/platform/fields.ts';
import { type Position, positionNamed } from '../../../contract/profiles/positions/positions.ts';
import { catalogFor, type Offer } from '../../catalog/services/index.ts';
import type { Db } from '../../platform/db/database.ts';
import { share } from '../../platform/db/remembered.ts';
import type { Positions } from '../../platform/db/schema.gen.ts';
import { found } from '../../platform/problems.ts';

export type PositionRow = Selectable<Positions>;

/** With the retired ones, which profiles and policies still name. */
export const positionRowsOf = share<[customerId: number]>()((db, customerId) =>
  db
    .selectFrom('positions')
    .selectAll()
    .where('customerId', '=', customerId)
    .orderBy(sql`lower(name)`),
);

export async function requirePosition(db: Db, id: number): Promise<PositionRow> {
  const row = db
    .selectFrom('positions')
    .selectAll()
    .where((one) => one.and({ id, isRetired: false }));
  return found(await row.executeTakeFirst(), 'The position was');
}

/** The positions on offer, with their presets. */
export async function positionsOf(db: Db, customerId: number): Promise<Position[]> {
  const rows = (await positionRowsOf(db, customerId)).filter(({ isRetired }) => !isRetired);
  const catalog = rows.some(({ packageId }) => packageId) ? await catalogFor(db, customerId) : null;
  return rows.map(
    ({ id, name, formerNames, packageId, jobState, jobCounty, jobCity, salaryCents }) => {
      const offer = catalog?.get(packageId ?? 0);
      return {
        id,
        name,
        formerNames,
        package: offer
          ? { serviceNumber: offer.serviceNumber, name: offer.name, isOffered: isForPeople(offer) }
          : null,
        jobLocation: { state: jobState, county: jobCounty, city: jobCity },
        salary: salaryCents === null ? null : toDollars(salaryCents),
      };
    },
  );
}

export const isForPeople = (offer: Offer): boolean =>
  offer.type === 'Package' && offer.subject !== 'Business' && offer.isOffered && isOrderable(offer);

/** Gives what a position is called now. A name that was never on the list stays as it is. */
export async function currentNamesOf(
  db: Db,
  customerId: number,
): Promise<(name: string) => string> {
  const renamed = (await positionRowsOf(db, customerId)).filter(
    ({ formerNames }) => formerNames.length > 0,
  );
  return (name) => positionNamed(renamed, name)?.name ?? name;
}
