import { foldWords } from '../fold.ts';

/** What a number means in the column, where that is more than its digits. */
export type ColumnKind = 'date' | 'ssn' | 'zipCode' | 'phone' | 'amount';

export interface ColumnLayout {
  readonly title: string;
  /** Separated by commas, from the surest to the least sure, which decides between two columns. */
  readonly synonyms: string;
  readonly kind?: ColumnKind;
}

/** What to look for in a file. */
export interface Layout<Field extends string = string> {
  readonly columns: Readonly<Record<Field, ColumnLayout>>;
  /** The columns by which the header is known. Without these, it is `lastName` or else `name`. */
  readonly required?: readonly Field[];
  readonly maxRows: number;
  /** For a workbook that may be larger than usual. */
  readonly maxUnzippedMb?: number;
  /** What the rows are, for messages: "applicants". */
  readonly rowsAre: string;
}

/** Reading can stop at this many filled rows, which are over the limit wherever the header is. */
export const enoughRows = ({ maxRows }: Layout): number => maxRows + 1500;

export const PERSON_COLUMNS = {
  firstName: {
    title: 'First Name',
    synonyms: 'given name, given names, forename, fname, name first, first',
  },
  middleName: {
    title: 'Middle Name',
    synonyms: `middle names, middle name or initial, middle name initial, mname, middle,
      middle initial, mi`,
  },
  lastName: { title: 'Last Name', synonyms: 'surname, family name, lname, name last, last' },
  birthDate: {
    title: 'Date of Birth',
    synonyms: 'birth date, dob, birthday, date birth, born',
    kind: 'date',
  },
  ssn: {
    title: 'SSN',
    synonyms: `social security number, social security no, social security num, social security,
      ssn number, ssn no, ss number, ss no, soc sec no, soc sec, ssin, ss, ssn or itin,
      ssn itin, itin`,
    kind: 'ssn',
  },
} as const satisfies Layout['columns'];

const keyOf = (title: string): string => foldWords(title).join('');

interface ColumnMatch {
  readonly field: string;
  /** Lower is surer. */
  readonly rank: number;
}

const matchesByLayout = new WeakMap<Layout, Map<string, ColumnMatch>>();

function matchesOf(layout: Layout): Map<string, ColumnMatch> {
  const matches =
    matchesByLayout.get(layout) ??
    new Map<string, ColumnMatch>(
      Object.entries(layout.columns).flatMap(([field, { title, synonyms }]) =>
        [title, ...synonyms.split(',')].map((name, rank) => [keyOf(name), { field, rank }]),
      ),
    );
  matchesByLayout.set(layout, matches);
  return matches;
}

const MAX_TITLE_LENGTH = 100;

/** Only remarks that cannot change whose value it is: "Last Name (Manager)" is another column. */
const REMARK =
  /[([][^)\]]*(required|optional|if any|legal|yy|xx|##|digit|letter|dash)[^)\]]*[)\]]/i;
const OWNER = /^((applicant|candidate|employee)s?)?(legal)?/;

export function matchColumn(layout: Layout, title: string): ColumnMatch | undefined {
  if (title.length > MAX_TITLE_LENGTH) return undefined;
  const matches = matchesOf(layout);
  const bare = keyOf(title.replace(REMARK, '')).replace(/(required|optional)$/, '');
  // "Last Name (Surname)" says the same thing twice.
  const [one, other] = title.split(/[(/]/, 2).map((part) => matches.get(keyOf(part)));
  return (
    matches.get(keyOf(title)) ??
    matches.get(bare.replace(OWNER, '')) ??
    (one?.field === other?.field ? one : undefined)
  );
}
