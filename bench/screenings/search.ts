// The portal's search beside the limit: bare SQL on a trigram index, as the tables' owner.

import type { Target } from './target.ts';
import { percentile, timed, type Times } from './work.ts';

const BARE = (words: string[]) => `
  select count(*) over (), profile_id from profile_search_entries
  where customer_id = $1 and ${words.map((_, at) => `text like '%' || $${at + 2} || '%'`).join(' and ')}
  order by entered_at desc, profile_id desc limit 5`;

/** Forty terms of each kind, from surnames that are as common among them as in the data. */
export async function search({ database, busy }: Target) {
  const { rows } = await database.query<{ name: string }>(`
    select lower(last_name) as name from profiles
    where id in (select 1 + (select max(id) from profiles)::bigint * step / 41 from generate_series(1, 40) as step)`);
  const kinds: Record<string, (name: string) => string[]> = {
    surname: (name) => [name],
    "surname's first four letters": (name) => [name.slice(0, 4)],
    'first name and surname': (name) => ['dana', name],
    'name that nobody has': (name) => [`${name}ovich`],
  };
  const times: Times = new Map();
  for (const [kind, wordsOf] of Object.entries(kinds)) {
    for (const words of rows.map(({ name }) => wordsOf(name))) {
      const path = `profiles/search?Filter.Keyword=${words.join('%20')}`;
      const both = [
        () => timed(times, `${kind}: the portal`, () => busy.call('GET', path)),
        () =>
          timed(times, `${kind}: bare SQL`, () =>
            database.query(BARE(words), [busy.customerId, ...words]),
          ),
      ];
      // The first to ask reads the pages in, so they take turns at that.
      for (const ask of (times.get(`${kind}: bare SQL`)?.length ?? 0) % 2
        ? both
        : both.toReversed())
        await ask();
    }
  }
  return Object.fromEntries(
    [...times].flatMap(([name, values]) =>
      [50, 95].map((share) => [`${name} p${share}, ms`, percentile(values, share / 100)]),
    ),
  );
}
