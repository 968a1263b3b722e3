// Measures the name matcher on public data. Run it with `npm run bench:watchlists -- PATHS`; see docs/watchlists.md.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { basename, dirname, join } from 'node:path';
import {
  comparePairs,
  createScreener,
  type ListEntry,
  readLeie,
  readOfac,
  readTable,
  type Subject,
} from '../src/server/features/watchlists/index.ts';

type Screener = ReturnType<typeof createScreener>;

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
      const shares = [(2 * right) / (said + real), right / said, right / real];
      const [f1, precision, recall] = shares.map((share) => share.toFixed(3));
      return `F1 ${f1} (precision ${precision}, recall ${recall})`;
    };
    console.log(
      `Pairs, ${name} (${part.length}): ${figures('ours')}; reference ${figures('reference')}`,
    );
  }
}

function loadOfac(folder: string): ListEntry[] {
  const read = (name: string): Buffer => readFileSync(join(folder, name));
  const optional = (name: string): Buffer | undefined =>
    existsSync(join(folder, name)) ? read(name) : undefined;
  return readOfac({
    sdn: read('sdn.csv'),
    alt: read('alt.csv'),
    add: optional('add.csv'),
    comments: optional('sdn_comments.csv'),
  });
}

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
      return entry.kind === 'person' && name ? [{ entry, name }] : [];
    });
    const run = timed(() =>
      cases.filter(({ entry, name }) =>
        screen({ kind: 'person', names: [name] }).some((match) => match.entry === entry),
      ),
    );
    const found = run.result.length;
    const percent = ((100 * found) / cases.length).toFixed(2);
    console.log(
      `  Found, ${variant}: ${found} of ${cases.length} (${percent}%), ${rate(cases.length, run)}`,
    );
  }
}

function measureFalseHits(file: string, screen: Screener): void {
  const columns = ['first_name', 'middle_name', 'last_name', 'date_of_birth'] as const;
  const rows = readTable(file, readFileSync(file), columns);
  for (const hasDates of [true, false]) {
    const people = rows.map((row): Subject => ({
      kind: 'person',
      names: [`${row('last_name')}, ${row('first_name')} ${row('middle_name')}`],
      birthDate: hasDates ? row('date_of_birth') : null,
    }));
    const run = timed(() => people.filter((person) => screen(person).length > 0).length);
    const hits = `${run.result} of ${people.length} go to review`;
    console.log(
      `  Unlisted, ${hasDates ? 'with' : 'without'} birth dates: ${hits}, ${rate(people.length, run)}`,
    );
  }
}

function measureList(path: string, load: () => ListEntry[]): void {
  const { result, seconds, cpu } = timed(() => {
    const entries = load();
    return { entries, screen: createScreener(entries) };
  });
  const time = `${seconds.toFixed(1)} s (${cpu.toFixed(1)} s of processor time)`;
  console.log(`${path}: ${result.entries.length} entries read and indexed in ${time}`);
  measureRecall(result.entries, result.screen);
  for (const file of named('unlisted-people.csv')) measureFalseHits(file, result.screen);
}

const [pairFiles, sdn, leie] = [
  named('pairs.csv'),
  named('sdn.csv').at(-1),
  named('updated.csv').at(-1),
];
if (pairFiles.length === 0 && !sdn && !leie) {
  console.error(
    'Give files or folders with pairs.csv, sdn.csv, UPDATED.csv or unlisted-people.csv.',
  );
  process.exit(1);
}
console.log(
  `${cpus().length} cores (${cpus()[0]?.model}), load ${loadavg()[0]}, Node ${process.version}`,
);
for (const file of pairFiles) measurePairs(file);
if (sdn) measureList(dirname(sdn), () => loadOfac(dirname(sdn)));
if (leie) measureList(leie, () => readLeie(readFileSync(leie)));
