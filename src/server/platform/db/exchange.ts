import pg from 'pg';

// The driver ends each statement with a Sync of its own, so that the database wakes, answers and
// writes to its socket once for each. This is its extension point for sending them otherwise.

type Parameter = Buffer | string | null;

/** A statement as it travels. One with a name is prepared once for each connection. */
export interface Outgoing {
  readonly text: string;
  readonly name: string;
  readonly values: Parameter[];
}

/** The rows' keys are in camel case. */
export interface Answer {
  readonly command: string;
  readonly rowCount: number;
  readonly rows: Record<string, unknown>[];
}

type ReadRow = (texts: readonly (string | null)[]) => Record<string, unknown>;

/** The driver exports its converter, which its types leave out. */
const { prepareValue } = (
  pg as unknown as { utils: { prepareValue: (value: unknown) => Parameter } }
).utils;

export const outgoing = (text: string, values: readonly unknown[], name = ''): Outgoing => ({
  text,
  name,
  values: values.map((value) => prepareValue(value)),
});

const camelCase = (name: string): string =>
  name.replaceAll(/(?<=.)_+(.?)/g, (_, letter: string) => letter.toUpperCase());

function rowReader(client: pg.PoolClient, fields: readonly pg.FieldDef[]): ReadRow {
  const columns = fields.map(({ name, dataTypeID }) => ({
    key: camelCase(name),
    parse: client.getTypeParser(dataTypeID) as (text: string) => unknown,
  }));
  // An object that gets many fields one by one becomes a hash table, which is slow to read and copy.
  const blank = JSON.parse(
    JSON.stringify(Object.fromEntries(columns.map(({ key }) => [key, null]))),
  ) as object;
  return (texts) => {
    const row: Record<string, unknown> = { ...blank };
    columns.forEach(({ key, parse }, at) => {
      const text = texts[at] ?? null;
      row[key] = text === null ? null : parse(text);
    });
    return row;
  };
}

const NO_COLUMNS: ReadRow = () => ({});

/** What each connection has prepared, with the columns, which then need not be asked for again. */
const preparedOn = new WeakMap<pg.PoolClient, Map<string, ReadRow>>();

/**
 * Sends the statements in one round trip. The database stops at the first that fails, so `answers`
 * holds those before it. Outside a transaction they make one, which an error undoes.
 */
export function exchange(
  client: pg.PoolClient,
  statements: readonly Outgoing[],
): Promise<{ answers: Answer[]; error?: Error }> {
  const prepared = preparedOn.get(client) ?? new Map<string, ReadRow>();
  preparedOn.set(client, prepared);
  const answers: Answer[] = [];
  let described: ReadRow | undefined;
  let rows: Answer['rows'] = [];
  const name = (): string => statements[answers.length]?.name ?? '';
  const reader = (): ReadRow => (described ??= prepared.get(name()) ?? NO_COLUMNS);

  function submit(connection: pg.Connection): void {
    const added = new Set<string>();
    connection.stream.cork();
    for (const one of statements) {
      const isNew = !prepared.has(one.name) && !added.has(one.name);
      // An exchange that failed may have left it behind.
      if (isNew && one.name) connection.close({ type: 'S', name: one.name }, true);
      if (isNew && one.name) added.add(one.name);
      if (isNew) connection.parse({ name: one.name, text: one.text, types: [] }, true);
      connection.bind({ statement: one.name, values: one.values }, true);
      if (isNew) connection.describe({ type: 'P' }, true);
      connection.execute(null, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  return new Promise((resolve) => {
    const handlers = {
      submit,
      handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
        described = rowReader(client, fields);
      },
      handleDataRow({ fields }: { fields: (string | null)[] }): void {
        rows.push(reader()(fields));
      },
      handleCommandComplete({ text }: { text: string }): void {
        if (name()) prepared.set(name(), reader());
        const words = text.split(' ');
        answers.push({ command: words[0] ?? '', rowCount: Number(words.at(-1)) || 0, rows });
        [described, rows] = [undefined, []];
      },
      handleEmptyQuery: (): void => handlers.handleCommandComplete({ text: '' }),
      handleError: (error: Error): void => resolve({ answers, error }),
      handleReadyForQuery: (): void => resolve({ answers }),
    };
    client.query(handlers);
  });
}
