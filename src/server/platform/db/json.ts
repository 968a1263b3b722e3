// For the busiest reads. The database writes JSON, and Node parses it, in about half the time that
// the driver needs for the same values as rows. These take and give SQL text, never a user's.

const snakeCase = (name: string): string =>
  name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** As the driver gives them. A column holds an instant if its name ends in At or Until. */
const valueOf = (name: string): string =>
  /(At|Until)$/.test(name)
    ? `to_char(${snakeCase(name)} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`
    : snakeCase(name);

/** A select list under camel-case names: of these columns, and of these expressions. */
export const jsonFields = (
  columns: readonly string[],
  expressions: Readonly<Record<string, string>> = {},
): string =>
  [...columns.map((name) => [name, valueOf(name)]), ...Object.entries(expressions)]
    .map(([name, value]) => `${value} as "${name}"`)
    .join(', ');

/** The query's one row as an object, or null. */
export const jsonRow = (query: string): string =>
  `(select to_json(found) from (${query}) as found)`;

export const jsonRows = (query: string): string =>
  `(select coalesce(json_agg(found), '[]') from (${query}) as found)`;
