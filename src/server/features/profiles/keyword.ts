import { type Expression, type SqlBool, sql } from 'kysely';
import { foldWords } from '../../platform/fold.ts';

const MAX_TERMS = 8;

/** These scripts put no spaces between words, so a short term can lie anywhere within one. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/**
 * The condition, on the view profile_search, that every word of a keyword occurs, in any order.
 * Folding leaves only letters and digits, so no word can hold a wildcard.
 */
export function matchesKeyword(keyword: string): Expression<SqlBool> {
  const patterns = foldWords(keyword)
    .slice(0, MAX_TERMS)
    .map((word) => (word.length > 2 || UNSPACED.test(word) ? `%${word}%` : `% ${word}%`));
  if (patterns.length === 0) return sql`false`;
  return sql`(${sql.join(
    patterns.map((pattern) => sql`profile_search.text like ${pattern}`),
    sql` and `,
  )})`;
}
