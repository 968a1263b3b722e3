import { createHash } from 'node:crypto';
import type { BirthPeriod } from './birth-dates.ts';
import type { Name, NameKind } from './parse-name.ts';

export interface ListedName extends Name {
  /** A weak alias is one that the publisher thinks too broad to identify anyone by itself. */
  type: 'primary' | 'alias' | 'former' | 'weak';
}

export interface ListEntry {
  /** The same in every edition of its list. */
  id: string;
  /** `either` is for a list that does not tell people from businesses. */
  kind: NameKind | 'either' | 'vessel' | 'aircraft';
  /** The primary name comes first. */
  names: ListedName[];
  birthDates: BirthPeriod[];
  /** Sanctions programs, or the section of the law under which someone is excluded. */
  programs: string[];
  addresses: string[];
  /** The list's remarks, with any SSN masked. */
  remarks: string;
  /** Where the list says so. */
  listedOn?: string;
  /** The last day on which the listing holds, where the list says so. */
  endsOn?: string;
  /** The US state that the list gives or belongs to, as its code. */
  state?: string;
  /** Such as "NPI 1234567893". */
  identifiers?: string[];
}

/** Changes when anything does that a reviewer was shown of the entry. */
export function fingerprintOf(entry: ListEntry): string {
  const { id, kind, names, birthDates, programs, addresses, remarks, identifiers = [] } = entry;
  // A publisher may reorder the rows of aliases and addresses.
  const lists = [names.map(({ text }) => text), birthDates.map(({ written }) => written)];
  const sorted = [...lists, programs, addresses].map((list) => list.toSorted());
  const shown = JSON.stringify([id, kind, remarks, sorted, ...identifiers]);
  return createHash('sha256').update(shown).digest('hex').slice(0, 16);
}
