// For the busiest reads. The database writes JSON, and Node parses it, in about half the time that
// the driver needs for the same values as rows. These take and give SQL text, never a user's.

const snakeCase = (name: string): string =>
  name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** As the driver gives them. A column holds an instant if its name ends in At or Until. */
const valueOf = (name: string): string =>
  /(At|Until)$/.test(name)
    ? `to_char(${snakeCase(name)} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`
    : snakeCase(name);

type Expressions = Readonly<Record<string, string>>;

const fieldsOf = (columns: readonly string[], expressions: Expressions): [string, string][] => [
  ...columns.map((name): [string, string] => [name, valueOf(name)]),
  ...Object.entries(expressions),
];

/** A select list under camel-case names: of these columns, and of these expressions. */
export const jsonFields = (columns: readonly string[], expressions: Expressions = {}): string =>
  fieldsOf(columns, expressions)
    .map(([name, value]) => `${value} as "${name}"`)
    .join(', ');

/** A row as an array, since in a list the names would be three quarters of the text. */
export interface PackedRow<Row> {
  readonly expression: string;
  readonly unpack: (values: readonly unknown[]) => Row;
}

export function packedRow<Row>(
  columns: readonly string[],
  expressions: Expressions,
): PackedRow<Row> {
  const fields = fieldsOf(columns, expressions);
  const names = fields.map(([name]) => name);
  // Parsed, because an object that gets this many keys one by one becomes a slow hash table.
  const blank = JSON.parse(`{${names.map((name) => `"${name}":null`).join()}}`) as object;
  return {
    expression: `json_build_array(${fields.map(([, value]) => value).join(', ')})`,
    unpack(values) {
      const row: Record<string, unknown> = { ...blank };
      names.forEach((name, place) => (row[name] = values[place]));
      return row as Row;
    },
  };
}

/** The query's one row as an object, or null. */
export const jsonRow = (query: string): string =>
  `(select to_json(found) from (${query}) as found)`;

export const jsonRows = (query: string): string =>
  `(select coalesce(json_agg(found), '[]') from (${query}) as found)`;
