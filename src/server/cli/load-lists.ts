import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { ListId, PublishedListId } from '../../contract/catalog/services/catalog.ts';
import { Day } from '../../contract/platform/fields.ts';
import {
  MAX_UNZIPPED_BYTES,
  OFAC_FILES,
  STANDARD_LISTS,
} from '../../contract/screening/watchlist-data/watchlists.ts';
import type { ListFile } from '../adapters/lists/publisher.ts';
import type { Caller } from '../platform/context.ts';
import { Refusal } from '../platform/problems.ts';
import { messageOf, StartupError } from '../platform/startup-error.ts';
import {
  aboutList,
  followedLists,
  isFileNamed,
  type Loaded,
  loadFiles,
  loadFromPublisher,
} from '../screening/watchlist-data/index.ts';
import { type Flags, settingsFrom, withApp } from './start.ts';

export interface LoadFlags extends Flags {
  readonly date?: string;
  readonly allowSmaller?: boolean;
  readonly allowOlder?: boolean;
}

const PUBLISHED = PublishedListId.options.join(', ');

const HINTS: Partial<Record<string, string>> = {
  FarSmaller: ' If it is whole, pass --allow-smaller.',
  Older: ' If the edition in use was loaded by mistake, pass --allow-older.',
  Undated: ' Pass it as --date yyyy-MM-dd.',
};

/** Whether a file in a folder belongs to the list. */
function belongsTo(list: ListId, name: string): boolean {
  if (list === 'ofac' || list === 'ofac-non-sdn')
    return OFAC_FILES[list].some((wanted) => isFileNamed(name, wanted));
  if (list === 'leie') return isFileNamed(name, 'UPDATED.csv');
  return (list === 'un' ? /^[^.].*\.xml$/i : /^[^.].*\.(csv|zip|xlsx?)$/i).test(name);
}

/** One of OFAC's files stands for its folder, since the list needs the others too. */
async function filesAt(list: ListId, path: string): Promise<ListFile[]> {
  const isFolder = (await stat(path)).isDirectory();
  const isPart = list in OFAC_FILES && belongsTo(list, basename(path));
  const folder = isFolder ? path : dirname(path);
  const names =
    isFolder || isPart
      ? (await readdir(folder)).filter((name) => belongsTo(list, name))
      : [basename(path)];
  return Promise.all(
    names.map(async (name) => {
      if ((await stat(join(folder, name))).size > MAX_UNZIPPED_BYTES)
        throw new Error(`${name} is larger than ${MAX_UNZIPPED_BYTES / 2 ** 20} MB`);
      return { name, bytes: await readFile(join(folder, name)) };
    }),
  );
}

/** Tries each list, and fails at the end if any was refused. */
async function load<List extends ListId>(
  flags: Flags,
  listsOf: (system: Caller) => Promise<readonly List[]>,
  work: (system: Caller, list: List) => Promise<Loaded>,
): Promise<void> {
  const refusals: string[] = [];
  await withApp(settingsFrom(flags, { DATA_DIR: 'data' }), async ({ system }) => {
    for (const list of await listsOf(system)) {
      const { name } = aboutList(list);
      try {
        const { edition, isNew } = await work(system, list);
        const facts = `${edition.entries} entries, dated ${edition.publishedOn}, SHA-256 ${edition.hash}`;
        console.log(`${name}: ${isNew ? 'loaded' : 'unchanged'}, ${facts}`);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const hint = HINTS[error.code] ?? '';
        refusals.push(`${name}: refused, and nothing was changed. ${error.title}${hint}`);
      }
    }
  });
  if (refusals.length > 0) throw new StartupError(refusals.join('\n'));
}

export async function runImport(name: string, path: string, flags: LoadFlags): Promise<void> {
  const list = ListId.safeParse(name.toLowerCase()).data;
  if (!list)
    throw new StartupError(
      `The list must be one of ${PUBLISHED}, or a state's such as medicaid-tx, not ${name}.`,
    );
  const { date: publishedOn, allowSmaller, allowOlder } = flags;
  if (publishedOn !== undefined && !Day.safeParse(publishedOn).success)
    throw new StartupError('--date must be a date of the form yyyy-MM-dd.');
  const files = await filesAt(list, path).catch((error: unknown) => {
    throw new StartupError(`Cannot read ${path}: ${messageOf(error)}`);
  });
  await load(
    flags,
    () => Promise.resolve([list]),
    (system) =>
      loadFiles(system, list, files, { source: 'Command', publishedOn, allowSmaller, allowOlder }),
  );
}

/** A further list adds a service to the catalog, so its first fetch has to be asked for by name. */
async function usualLists(system: Caller): Promise<PublishedListId[]> {
  const followed = await system.transaction(({ db }) => followedLists(db));
  const isUsual = (list: ListId): boolean => [...STANDARD_LISTS, ...followed].includes(list);
  const others = PublishedListId.options.filter((list) => !isUsual(list));
  if (others.length > 0)
    console.log(
      `To fetch further lists too, name them once: watchlists update ${others.join(' ')}`,
    );
  return PublishedListId.options.filter(isUsual);
}

export async function runUpdate(names: readonly string[], flags: LoadFlags): Promise<void> {
  const named = names.map((name) => {
    const list = PublishedListId.safeParse(name.toLowerCase()).data;
    if (!list) throw new StartupError(`The list must be one of ${PUBLISHED}, not ${name}.`);
    return list;
  });
  const { allowSmaller, allowOlder } = flags;
  await load(
    flags,
    async (system) => (named.length > 0 ? named : usualLists(system)),
    (system, list) => loadFromPublisher(system, list, { allowSmaller, allowOlder }),
  );
}
