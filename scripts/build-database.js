// Writes dist/blank-database.zip. Running initdb in WebAssembly takes seconds, so a first start
// unpacks its result instead.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { zipSync } from 'fflate';

const folder = mkdtempSync(join(tmpdir(), 'blank-database-'));
await (await PGlite.create(folder)).close();

const entries = readdirSync(folder, { recursive: true }).map((name) => {
  const path = join(folder, name);
  const entry = name.replaceAll('\\', '/');
  return statSync(path).isFile() ? [entry, readFileSync(path)] : [`${entry}/`, new Uint8Array()];
});
writeFileSync('dist/blank-database.zip', zipSync(Object.fromEntries(entries), { level: 3 }));
rmSync(folder, { recursive: true });
