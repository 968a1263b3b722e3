// Measures the name matcher on public data. Run it with `npm run bench:watchlists -- PATHS`; see docs/contributing/benchmarks.md.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { ListId } from '../src/contract/catalog/services/catalog.ts';
import type { ListMatch } from '../src/contract/screening/watchlist-checks/list-reviews.ts';
import { OFAC_FILES } from '../src/contract/screening/watchlist-data/watchlists.ts';
import { compareNames } from '../src/server/screening/name-matching/compare-names.ts';
import {
  createScreener,
  findingsOf,
  type ListEntry,
  newMatches,
  type Screener,
  type Subject,
} from '../src/server/screening/name-matching/index.ts';
import {
  comparePairs,
  readEdition,
  readTable,
  unpack,
} from '../src/server/screening/watchlist-data/index.ts';

type Entries = ReturnType<typeof unpack>;

/** Of a longer list, an even sample is looked for. */
const MOST_PEOPLE = 10_000;
const MOST_OF_SAM = 1000;

const files = process.argv
  .slice(2)
  .flatMap((path) =>
    statSync(path).isDirectory()
      ? readdirSync(path, { recursive: true, encoding: 'utf8' }).map((file) => join(path, file))
      : [path],
  )
  .sort();
const named = (name: string): string[] =>
  files.filter((file) => basename(file).toLowerCase() === name);
const hashOf = (text: string): Buffer => createHash('sha256').update(text).digest();

function timed<Result>(work: () => Result): { result: Result; seconds: number; cpu: number } {
  const [began, usage] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(usage);
  return { result, seconds: (performance.now() - began) / 1000, cpu: (user + system) / 1e6 };
}

const rate = (count: number, { seconds, cpu }: { seconds: number; cpu: number }): string =>
  `${(count / seconds).toFixed(0)} a second (${(count / cpu).toFixed(0)} a processor second)`;

/** Wilson's 95% interval. */
function share(count: number, of: number): string {
  const [p, z2] = [count / of, 1.96 ** 2];
  const margin = Math.sqrt(z2 * ((p * (1 - p)) / of + z2 / (4 * of * of)));
  const [low, high] = [-margin, margin].map((by) =>
    ((p + z2 / (2 * of) + by) / (1 + z2 / of)).toFixed(3),
  );
  return `${p.toFixed(3)} [${low}, ${high}] (${count} of ${of})`;
}

function measurePairs(file: string): void {
  const bytes = readFileSync(file);
  const answers = comparePairs(file, bytes);
  const columns = ['name1', 'name2', 'is_match', 'reference_match'] as const;
  const pairs = readTable(file, bytes, columns, ['reference_match']).map((row, at) => ({
    label: row('is_match') === 'true',
    ours: answers[at]?.isMatch === true,
    reference: row('reference_match') === 'true',
    isSetAside: hashOf(`${row('name1')}\n${row('name2')}`).readUInt8() % 3 === 0,
  }));
  const parts = {
    all: pairs,
    tuning: pairs.filter(({ isSetAside }) => !isSetAside),
    'set aside': pairs.filter(({ isSetAside }) => isSetAside),
  };
  for (const [name, part] of Object.entries(parts)) {
    const figures = (by: 'ours' | 'reference'): string => {
      const right = part.filter((pair) => pair[by] && pair.label).length;
      const said = part.filter((pair) => pair[by]).length;
      const real = part.filter(({ label }) => label).length;
      const f1 = ((2 * right) / (said + real)).toFixed(3);
      return `F1 ${f1}, recall ${share(right, real)}, precision ${share(right, said)}`;
    };
    console.log(
      `Pairs, ${name} (${part.length}): ${figures('ours')}\n  Reference: ${figures('reference')}`,
    );
  }
}

/** As a load and the first screening do it: read, check, pack for the database, unpack. */
async function load(list: ListId, path: string): Promise<Entries> {
  const folder = dirname(path);
  const paths =
    list in OFAC_FILES
      ? readdirSync(folder)
          .filter((name) => /\.csv$/i.test(name))
          .map((name) => join(folder, name))
      : [path];
  const given = paths.map((name) => ({ name, bytes: readFileSync(name) }));
  return unpack((await readEdition(list, given)).content);
}

const peopleOf = (entries: Entries): ListEntry[] =>
  Array.from({ length: entries.length }, (_, at) => entries.at(at) ?? [])
    .flat()
    .filter(({ kind }) => kind === 'person');

function withWrongLetter(name: string): string {
  const hash = hashOf(name);
  const letters = [...name.matchAll(/[a-z]/gi)];
  const at = letters[hash.readUInt16BE() % letters.length]?.index ?? 0;
  const others = 'abcdefghijklmnopqrstuvwxyz'.replace(name.charAt(at).toLowerCase(), '');
  return name.slice(0, at) + others.charAt(hash.readUInt8(2) % others.length) + name.slice(at + 1);
}

/** Each makes a name from the listed surname and given names, or null where it does not apply. */
const VARIANTS: Record<string, (surname: string, given: string[]) => string | null> = {
  'own name': (surname, given) => [...given, surname].join(' '),
  reordered: (surname, given) => [surname, ...given.toReversed()].join(' '),
  'middle name dropped': (surname, given) =>
    given.length > 1 ? [...given.toSpliced(1, 1), surname].join(' ') : null,
  'one letter wrong': (surname, given) => withWrongLetter([...given, surname].join(' ')),
};

function measureRecall(entries: ListEntry[], screen: Screener): void {
  for (const [variant, vary] of Object.entries(VARIANTS)) {
    const cases = entries.flatMap((entry) => {
      const [surname = '', ...given] = entry.names[0]?.text.split(', ') ?? [];
      const name = vary(surname, given.join(' ').split(' ').filter(Boolean));
      return name ? [{ entry, name }] : [];
    });
    const run = timed(() =>
      cases.filter(({ entry, name }) =>
        screen({ kind: 'person', names: [name] }).some((match) => match.entry.id === entry.id),
      ),
    );
    const found = run.result.length;
    const percent = ((100 * found) / cases.length).toFixed(2);
    console.log(
      `  Found, ${variant}: ${found} of ${cases.length} (${percent}%), ${rate(cases.length, run)}`,
    );
  }
}

function unlistedPeople(file: string, hasDates: boolean): Subject[] {
  const columns = ['first_name', 'middle_name', 'last_name', 'date_of_birth'] as const;
  return readTable(file, readFileSync(file), columns).map((row) => ({
    kind: 'person',
    names: [`${row('last_name')}, ${row('first_name')} ${row('middle_name')}`],
    birthDate: hasDates ? row('date_of_birth') : null,
  }));
}

function measureFalseHits(file: string, screen: Screener, withDates: boolean[]): void {
  for (const hasDates of withDates) {
    const people = unlistedPeople(file, hasDates);
    const run = timed(() => people.map((person) => screen(person).length).filter(Boolean));
    const hits = `${run.result.length} of ${people.length} go to review with ${run.result.reduce((sum, one) => sum + one, 0)} entries`;
    console.log(
      `  Unlisted, ${hasDates ? 'with' : 'without'} birth dates: ${hits}, ${rate(people.length, run)}`,
    );
  }
}

/** Every second person of the UN's list informed the rules for Arabic script. */
function measureScripts(people: ListEntry[]): void {
  for (const [half, title] of ['tuning', 'set aside'].entries()) {
    const answers = people
      .filter((_, at) => at % 2 === half)
      .flatMap(({ names: [main, ...others] }) =>
        others
          .filter(({ text }) => /(?!\p{sc=Latin})\p{L}/u.test(text))
          .map(({ text }) => compareNames('person', main?.text ?? '', text).isMatch),
      );
    console.log(
      `  Names in another script, ${title}: ${share(answers.filter(Boolean).length, answers.length)}`,
    );
  }
}

async function measureList(list: ListId, path: string): Promise<void> {
  const began = process.cpuUsage();
  const entries = await load(list, path);
  const { user, system } = process.cpuUsage(began);
  const screen = createScreener(entries);
  const { cpu } = timed(() => screen({ kind: 'person', names: ['Roe, Ann'] }));
  const times = `read in ${((user + system) / 1e6).toFixed(1)} and people indexed in ${cpu.toFixed(1)}`;
  console.log(`${path}: ${entries.length} entries ${times} processor seconds`);
  const people = peopleOf(entries);
  if (list === 'un') measureScripts(people);
  const step = Math.ceil(people.length / (list === 'sam' ? MOST_OF_SAM : MOST_PEOPLE));
  measureRecall(
    people.filter((_, at) => at % step === 0),
    screen,
  );
  for (const file of named('unlisted-people.csv'))
    measureFalseHits(file, screen, list === 'sam' ? [true] : [true, false]);
}

/**
 * Monitors the people whom the newer list adds, and the unlisted. The reviewer confirms a person's
 * own entry and clears every other. The rule for what is raised is the portal's own.
 */
async function measureMonitoring(olderPath: string, newerPath: string): Promise<void> {
  const [older, newer] = [await load('ofac', olderPath), await load('ofac', newerPath)];
  const known = new Set(peopleOf(older).map(({ id }) => id));
  const added = peopleOf(newer)
    .filter(({ id }) => !known.has(id))
    .map(({ id, names, birthDates: [born] }) => {
      const birthDate = born?.from === born?.to ? born?.from : null;
      return {
        id,
        subject: { kind: 'person', names: [names[0]?.text ?? ''], birthDate } as Subject,
      };
    });
  const unlisted = named('unlisted-people.csv')
    .flatMap((file) => unlistedPeople(file, true))
    .map((subject) => ({ id: null, subject }));
  const monitored = [...added, ...unlisted].map((one) => ({ ...one, decided: [] as ListMatch[] }));

  function round(title: string, screen: Screener): void {
    const counts = { own: 0, namesakes: 0, unlisted: 0, twice: 0 };
    for (const { id, subject, decided } of monitored) {
      const findings = findingsOf(screen, subject);
      const raised = findings === 'Unscreenable' ? [] : newMatches(findings, decided);
      for (const match of raised) {
        const isSubject = match.entryId === id;
        const isRepeat = (one: ListMatch): boolean =>
          one.key === match.key || (isSubject && one.entryId === id);
        if (decided.some(isRepeat)) counts.twice++;
        counts[isSubject ? 'own' : 'namesakes']++;
        decided.push({ ...match, isSubject });
      }
      if (id === null && raised.length > 0) counts.unlisted++;
    }
    console.log(
      `  ${title}: ${counts.own} matched to their own entry, ${counts.unlisted} of the unlisted matched, ` +
        `${counts.namesakes} namesakes' entries raised in all, ${counts.twice} raised twice`,
    );
  }
  console.log(`Monitoring ${added.length} people who were added, and ${unlisted.length} unlisted`);
  round(basename(dirname(olderPath)), createScreener(older));
  const screen = createScreener(newer);
  round(basename(dirname(newerPath)), screen);
  round('The same again', screen);
}

const pairFiles = named('pairs.csv');
const others = (
  [
    ['leie', named('updated.csv')],
    ['ofac-non-sdn', named('cons_prim.csv')],
    ['un', named('consolidated.xml')],
    ['csl', named('consolidated.csv')],
    ['sam', files.filter((file) => /^sam_exclusions.*\.(csv|zip)$/i.test(basename(file)))],
  ] as const
).flatMap(([list, paths]) => paths.slice(-1).map((path) => ({ list, path })));
const [sdn, olderSdn] = named('sdn.csv').toReversed();
if (pairFiles.length === 0 && !sdn && others.length === 0) {
  console.error(
    'Give files or folders with pairs.csv, unlisted-people.csv or the files of a list.',
  );
  process.exit(1);
}
console.log(
  `${cpus().length} cores (${cpus()[0]?.model}), load ${loadavg()[0]}, Node ${process.version}`,
);
for (const file of pairFiles) measurePairs(file);
if (sdn) await measureList('ofac', sdn);
if (sdn && olderSdn) await measureMonitoring(olderSdn, sdn);
for (const { list, path } of others) await measureList(list, path);
