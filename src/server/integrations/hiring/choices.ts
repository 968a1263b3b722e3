import { listServices } from '../../../contract/catalog/services/catalog.ts';
import type { Position } from '../../../contract/profiles/positions/positions.ts';
import { formatJobLocation } from '../../../contract/profiles/profiles/profile.ts';
import { requireProfileConfig } from '../../accounts/customers/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { positionsOf } from '../../profiles/positions/index.ts';
import type { HiringConnection } from './connection.ts';

/** What a recruiter can send from a stage: a position with its package, or a package alone. */
export interface Choice {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly serviceNumber: string;
  readonly position?: Position;
}

/** Ashby wants a UUID. A stage stores it, so it comes from the id, which outlasts a rename. */
const idOf = (kind: 1 | 2, id: number): string =>
  `0000000${kind}-0000-4000-8000-${String(id).padStart(12, '0')}`;

/** Each name says where the job is taken to be, unless the system's own job can say otherwise. */
export async function choicesOf(
  ctx: UserContext,
  { customerId, settings }: HiringConnection,
  { namesJob }: { namesJob: boolean },
): Promise<Choice[]> {
  const { items } = await ctx.call(listServices, { query: { customerId } });
  const packages = items.filter(
    ({ type, subject }) => type === 'Package' && subject !== 'Business',
  );
  const { requiredFields, hiddenFields } = await requireProfileConfig(ctx.db, customerId);
  const needsSalary = requiredFields.includes('salary');
  const jobAt = (own?: Position): string[] => {
    const place = formatJobLocation(
      own?.jobLocation.state ? own.jobLocation : settings.jobLocation,
    );
    return place && !hiddenFields.includes('jobLocation') ? [`job in ${place}`] : [];
  };
  const named = (name: string, notes: string[]): string =>
    notes.length > 0 ? `${name} (${notes.join(', ')})` : name;

  const positions = (await positionsOf(ctx.db, customerId)).flatMap((position) => {
    const offer = packages.find(
      ({ serviceNumber }) => serviceNumber === position.package?.serviceNumber,
    );
    if (!offer || (needsSalary && position.salary === null)) return [];
    const name = named(position.name, [offer.name, ...jobAt(position)]);
    return {
      id: idOf(2, position.id),
      name,
      description: offer.description,
      serviceNumber: offer.serviceNumber,
      position,
    };
  });
  if (!namesJob && (needsSalary || requiredFields.includes('jobPosition'))) return positions;
  return [
    ...packages.map(({ id, name, description, serviceNumber }) => ({
      id: idOf(1, id),
      name: named(name, namesJob ? [] : jobAt()),
      description,
      serviceNumber,
    })),
    ...positions,
  ];
}
