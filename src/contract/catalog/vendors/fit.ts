import type { CatalogItem } from '../services/catalog-editing.ts';
import { SupplierType } from './vendors.ts';

/** As much of a service as decides who can supply it. */
export type Supplied = Pick<CatalogItem, 'name' | 'type' | 'kind' | 'feature' | 'watchlist'>;

const PACER_INDEXES = {
  cr: /criminal/i,
  cv: /civil/i,
  bk: /bankrupt/i,
} as const;
export type PacerIndex = keyof typeof PACER_INDEXES;

/** The report prints a service's name as what was searched, so the name chooses the indexes. */
export function pacerIndexesOf({ name, type, kind }: Supplied): PacerIndex[] {
  if (kind !== 'Court' || type !== 'Simple') return [];
  const named = (Object.keys(PACER_INDEXES) as PacerIndex[]).filter((index) =>
    PACER_INDEXES[index].test(name),
  );
  const isFederal = /federal/i.test(name) || named.join() === 'bk';
  return isFederal && !/state|county|lien|judgment/i.test(name) ? named : [];
}

const LIMITS: Record<SupplierType, (service: Supplied) => string | false> = {
  Protocol: () => false,
  Researcher: ({ kind }) => kind !== 'Court' && 'An outside researcher takes only court searches',
  Truework: ({ kind }) => kind !== 'Employment' && 'Truework takes only employment verifications',
  Pacer: (service) =>
    pacerIndexesOf(service).length === 0 &&
    'PACER takes only a nationwide court search whose name says federal criminal, federal civil or bankruptcy',
  Nppes: ({ kind }) => kind !== 'License' && 'NPPES helps only with license checks',
};

export const isSupplied = ({ type, watchlist, feature }: Supplied): boolean =>
  type !== 'Package' && watchlist === null && feature !== 'Monitoring';

/** Why a type of supplier cannot take a service's orders, or null. */
export function whyUnfit(type: SupplierType, service: Supplied): string | null {
  if (service.type === 'Package') return 'Route each service of a package by itself';
  return isSupplied(service) ? LIMITS[type](service) || null : 'The portal does this itself';
}
