import { isOrderable, streamlineLevel } from '../../../contract/catalog/services/catalog.ts';
import {
  type CatalogItem,
  fitsPackage,
  type ItemDetails,
  type ItemIdentity,
  shapeProblems,
} from '../../../contract/catalog/services/catalog-editing.ts';
import { usualKind } from '../../../contract/catalog/services/check-kinds.ts';
import { whyUnfit } from '../../../contract/catalog/vendors/fit.ts';
import type { FieldErrors } from '../../../contract/platform/errors.ts';
import { sortKey } from '../../platform/fold.ts';
import type { VendorChoice } from '../vendors/index.ts';

export interface Surroundings {
  readonly items: readonly CatalogItem[];
  readonly vendors: readonly VendorChoice[];
  /** The item as it stands, unless it is new. */
  readonly current?: CatalogItem;
}

type Item = ItemDetails & ItemIdentity;

function partProblems({ parts, subject }: Item, { items, current }: Surroundings): string[] {
  return parts.flatMap(({ serviceId }) => {
    const service = items.find(({ id }) => id === serviceId);
    if (!service) return `No service has the id ${serviceId}`;
    if (service.type === 'Package') return `${service.name} is a package, so it cannot be in one`;
    if (!isOrderable(service)) return `${service.name} is started on a profile, not ordered`;
    if (!fitsPackage(service, subject)) return `${service.name} is for another kind of subject`;
    return service.isActive || current?.isActive === false ? [] : `${service.name} is retired`;
  });
}

/** All that is wrong with an item as it would be saved. */
export function itemProblems(item: Item, surroundings: Surroundings): FieldErrors {
  const { items, vendors, current } = surroundings;
  const others = items.filter(({ id }) => id !== current?.id);
  const errors = shapeProblems(item);
  if (others.some(({ serviceNumber }) => serviceNumber === item.serviceNumber)) {
    errors.serviceNumber = ['Another service or package has this number'];
  }
  if (item.name !== current?.name) {
    const isTaken = others.some(({ name }) => sortKey(name) === sortKey(item.name));
    if (isTaken) errors.name = ['Another service or package has this name'];
    // Reports print the name, and must go on saying what was searched.
    if (current?.isOrdered) errors.name = ['This has been ordered, so it keeps its name'];
  }
  if (item.vendor !== null && item.vendor !== current?.vendor) {
    const type = vendors.find(({ name }) => name === item.vendor)?.type;
    const kind = current?.kind ?? item.kind ?? usualKind(item.resultKind, item.feature);
    const problem = type
      ? whyUnfit(type, { ...(current ?? { ...item, watchlist: null }), name: item.name, kind })
      : 'No such supplier is set up';
    if (problem) errors.vendor = [problem];
  }
  const statewideId = item.streamline?.statewideServiceId;
  const isStatewide = (other: CatalogItem): boolean =>
    other.id === statewideId &&
    streamlineLevel(other) === 'State' &&
    fitsPackage(other, item.subject);
  if (statewideId && !items.some(isStatewide)) {
    errors['streamline.statewideServiceId'] = [
      'Choose a search of records that needs only a state',
    ];
  }
  const parts = partProblems(item, surroundings);
  if (parts.length > 0) errors.parts ??= parts;
  return errors;
}
