// Writes the TypeScript types of the tables, from a scratch database with every migration applied.
// With --check it only fails if the file is out of date. kysely-codegen would do this, but its
// column overrides need a compiler API that TypeScript 7 does not have.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ColumnMetadata, TableMetadata } from 'kysely';
import { format, resolveConfig } from 'prettier';
import { openDatabase } from '../src/server/platform/db/database.ts';
import { migrate } from '../src/server/platform/db/migrate.ts';
import { createLog } from '../src/server/platform/log.ts';
import { readSettings } from '../src/server/platform/settings.ts';
import { COLUMN_TYPES } from './column-types.ts';

const TARGET = 'src/server/platform/db/schema.gen.ts';

const SQL_TYPES: Partial<Record<string, string>> = {
  bool: 'boolean',
  bytea: 'Buffer',
  date: 'string',
  float8: 'number',
  int2: 'number',
  int4: 'number',
  int8: 'number',
  jsonb: 'unknown',
  text: 'string',
  timestamptz: 'string',
  uuid: 'string',
};

const imports = new Set<string>();
const camel = (name: string): string =>
  name.replaceAll(/_(.)/g, (_, next: string) => next.toUpperCase());
const pascal = (name: string): string => camel(`_${name}`);

function typeOf(table: string, column: ColumnMetadata, isIdentity: boolean): string {
  const [file, narrowed] = COLUMN_TYPES[`${table}.${column.name}`]?.split('#') ?? [];
  if (narrowed) {
    imports.add(
      `import type { ${narrowed.replace('[]', '')} } from '../../../contract/${file}.ts';`,
    );
  }
  const base = narrowed ?? SQL_TYPES[column.dataType.replace(/^_/, '')];
  if (!base) throw new Error(`${table}.${column.name} has the unknown type ${column.dataType}`);
  const orNull = column.isNullable ? ' | null' : '';
  const read = `${base}${column.dataType.startsWith('_') ? '[]' : ''}${orNull}`;
  const isOptional = column.hasDefaultValue || isIdentity;
  // The driver would send a bare array as an SQL array, so JSON is written as text.
  if (column.dataType === 'jsonb') {
    const written = `string${orNull}`;
    const shown = base === 'unknown' ? base : read;
    return `ColumnType<${shown}, ${written}${isOptional ? ' | undefined' : ''}, ${written}>`;
  }
  return isOptional ? `Generated<${read}>` : read;
}

function describe(tables: readonly TableMetadata[], identities: ReadonlySet<string>): string {
  const interfaces = tables.map(({ name, columns }) => {
    const members = columns.map(
      (column) =>
        `${camel(column.name)}: ${typeOf(name, column, identities.has(`${name}.${column.name}`))};`,
    );
    return `export interface ${pascal(name)} {\n${members.join('\n')}\n}\n`;
  });
  return [
    '// Written by `npm run db:types`. Do not edit.',
    "import type { ColumnType, Generated } from 'kysely';",
    ...[...imports].toSorted(),
    '',
    ...interfaces,
    `export interface DB {\n${tables.map(({ name }) => `${camel(name)}: ${pascal(name)};`).join('\n')}\n}`,
  ].join('\n');
}

const folder = mkdtempSync(join(tmpdir(), 'db-types-'));
const database = await openDatabase(readSettings({ DATA_DIR: folder }), createLog('warn'));
try {
  await migrate(database.pool);
  const tables = await database.unconfined.withoutPlugins().introspection.getTables();
  const { rows } = await database.pool.query<{ name: string }>(
    `select table_name || '.' || column_name as name from information_schema.columns
     where is_identity = 'YES'`,
  );
  const ours = tables.filter(({ schema }) => schema === 'public');
  const generated = describe(ours, new Set(rows.map(({ name }) => name)));
  const source = await format(generated, { ...(await resolveConfig(TARGET)), filepath: TARGET });
  if (!process.argv.includes('--check')) {
    writeFileSync(TARGET, source);
  } else if (readFileSync(TARGET, 'utf8') !== source) {
    console.error(`${TARGET} does not match the migrations. Run: npm run db:types`);
    process.exitCode = 1;
  }
} finally {
  await database.close();
  rmSync(folder, { recursive: true });
}
