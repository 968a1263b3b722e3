import type { BirthPeriod } from '../matching/birth-dates.ts';
import type { Name, NameKind } from '../matching/parse-name.ts';

export interface ListedName extends Name {
  /** A weak alias is one that the publisher thinks too broad to identify anyone by itself. */
  type: 'primary' | 'alias' | 'former' | 'weak';
}

export interface ListEntry {
  /** The same in every edition of its list. */
  id: string;
  kind: NameKind | 'vessel' | 'aircraft';
  /** The primary name comes first. */
  names: ListedName[];
  birthDates: BirthPeriod[];
  /** Sanctions programs, or the section of the law under which someone is excluded. */
  programs: string[];
  addresses: string[];
  remarks: string;
}
