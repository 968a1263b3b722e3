import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { VERSION } from '../platform/paths.ts';
import { StartupError } from '../platform/startup-error.ts';
import type { Flags } from './start.ts';

// On a machine with memory to spare, V8 lets its heap grow to four times what is in use.
setFlagsFromString('--heap-growing-percent=60');

const program = new Command('screening-portal')
  .description('The system that a background-screening firm runs its business on.')
  .version(VERSION)
  .showHelpAfterError();

const dataCommand = (name: string, description: string, folder: string): Command =>
  program
    .command(name)
    .description(description)
    .option('--data <dir>', `the data folder (default: DATA_DIR, else ./${folder})`);

const PORT_HELP = 'the port to listen on (default: PORT, else 3000)';

// Each command loads its own code, so that --help and --version answer at once.
dataCommand('demo', 'run on this machine with sample data', 'demo-data')
  .option('--port <n>', PORT_HELP)
  .action(async (flags: Flags) => (await import('./demo.ts')).runDemo(flags));

dataCommand('serve', 'run a real installation', 'data')
  .option('--port <n>', PORT_HELP)
  .action(async (flags: Flags) => (await import('./serve.ts')).runServe(flags));

dataCommand('worker', 'run jobs only, on PostgreSQL', 'data')
  .option('--port <n>', 'a port for health checks and metrics (default: none)')
  .action(async (flags: Flags) => (await import('./worker.ts')).runWorker(flags));

dataCommand('backup', 'write all data and files to one encrypted file', 'data')
  .argument('<file>')
  .action(async (file: string, flags: Flags) =>
    (await import('./backup.ts')).runBackup(file, flags),
  );

dataCommand('restore', 'load a backup into a new data folder or an empty database', 'data')
  .argument('<file>')
  .action(async (file: string, flags: Flags) =>
    (await import('./restore.ts')).runRestore(file, flags),
  );

dataCommand(
  'doctor',
  'check Node, settings, database, storage, mail, keys, jobs and lists',
  'data',
).action(async (flags: Flags) => (await import('./doctor.ts')).runDoctor(flags));

dataCommand('rotate-key', 'change the master key; run it again to resume', 'data').action(
  async (flags: Flags) => (await import('./rotate-key.ts')).runRotateKey(flags),
);

dataCommand('recover', "let one of the firm's staff back in, when nobody else can", 'data')
  .argument('<email>')
  .action(async (email: string, flags: Flags) =>
    (await import('./recover.ts')).runRecover(email, flags),
  );
program
  .command('verify')
  .description('check an evidence bundle, without a network or a database')
  .argument('<file>', 'the zip as it was downloaded')
  .option('--key <fingerprint>', 'the key that must have signed it')
  .action(async (file: string, flags: { key?: string }) =>
    (await import('./verify.ts')).runVerify(file, flags),
  );

const lists = program.command('watchlists').description('work with sanctions and exclusion lists');
const loadCommand = (name: string, description: string): Command =>
  lists
    .command(name)
    .description(description)
    .option('--data <dir>', 'the data folder (default: DATA_DIR, else ./data)')
    .option('--allow-smaller', 'accept an edition that is far smaller than the one in use')
    .option('--allow-older', 'go back to an edition that is older than the one in use');

loadCommand('import', 'load a list from its files')
  .argument(
    '<list>',
    "ofac, leie, ofac-non-sdn, csl, sam, un, or a mapped state's such as medicaid-tx",
  )
  .argument('<path>', "the publisher's file, or a folder or zip of its files")
  .option(
    '--date <yyyy-MM-dd>',
    'the day on which the files were downloaded (required, except for un)',
  )
  .action(async (list: string, path: string, flags: Flags) =>
    (await import('./load-lists.ts')).runImport(list, path, flags),
  );
loadCommand('update', 'load lists from their publishers, and start their schedule')
  .argument('[lists...]', 'default: ofac, leie and every list that has been fetched before')
  .action(async (names: string[], flags: Flags) =>
    (await import('./load-lists.ts')).runUpdate(names, flags),
  );
lists
  .command('compare')
  .description('score pairs of names, without a database')
  .argument('<file>', 'a CSV file with the columns schema, name1 and name2')
  .action(async (file: string) => (await import('./watchlists.ts')).runCompare(file));

program
  .command('charges')
  .description('work with the texts of charges')
  .command('classify <file>')
  .description('print the category of each row of a CSV file that has a description column')
  .action(async (file: string) => (await import('./charges.ts')).runClassify(file));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
