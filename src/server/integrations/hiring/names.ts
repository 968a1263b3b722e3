import { PersonName } from '../../../contract/profiles/profiles/names.ts';
import { NAME_WORDS, splitName } from '../../orders/batch-import/index.ts';

const { TITLE, SUFFIX, INITIAL, NICKNAME } = NAME_WORDS;

/** Unlike a degree, these are part of a legal name. */
const GENERATION = /^(jr|sr|ii|iii|iv|2nd|3rd)\.?$/i;
/** What people type to get past a required field. */
const PLACEHOLDER = /^(n\/a|unknown|fnu|lnu|\P{L}*)$/iu;
const ORNAMENT = /\[[^\]]*\]|\b(he|she|they)\/\S+|[\p{So}\p{Sk}\p{Cc}\u200B]|\uFE0F/giu;

/** As a profile's field takes it: one line of 100 characters, with none cut in half. */
export const oneLine = (text: string): string =>
  text
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, 100)
    .replace(/\p{Cs}$/u, '')
    .trim();

function bare(typed: string | null): string {
  const text = oneLine(
    (typed ?? '')
      .normalize('NFC')
      .replaceAll(NICKNAME, ' ')
      .replaceAll('´', "'")
      .replaceAll(ORNAMENT, ' '),
  );
  return PLACEHOLDER.test(text) ? '' : text;
}

/** After a comma or a bar come degrees and job titles. */
const wordsOf = (text: string): string[] =>
  (text.split(/[,|]/)[0] ?? '').split(' ').filter((word) => /\p{L}/u.test(word));

function fromOneField(text: string): PersonName {
  const { parts } = splitName(text);
  return {
    ...parts,
    suffix: parts.suffix?.split(' ').find((word) => GENERATION.test(word)) ?? null,
  };
}

/**
 * A name from the two fields of a hiring system, without titles, nicknames, pronouns and degrees.
 * The applicant confirms it before anything is searched, so a doubt leaves the words where they are.
 */
export function nameOf(typedFirst: string | null, typedLast: string | null): PersonName {
  const [first, last] = [bare(typedFirst), bare(typedLast)];
  if (!first || !last) return fromOneField(first || last);
  const all = wordsOf(first).filter((word, at) => at === 0 || !GENERATION.test(word));
  const given = all.length > 1 && TITLE.test(all[0] ?? '') ? all.slice(1) : all;
  const hasInitial =
    given.length > 1 && INITIAL.test(given.at(-1) ?? '') && !INITIAL.test(given[0] ?? '');
  const family = wordsOf(last).filter((word, at) => at === 0 || !SUFFIX.test(word));
  const suffix = [last, first]
    .flatMap((text) => text.split(/[ ,|]+/).slice(1))
    .find((word) => GENERATION.test(word));
  return {
    firstName: (hasInitial ? given.slice(0, -1) : given).join(' ') || null,
    middleName: (hasInitial && given.at(-1)) || null,
    lastName: family.join(' ') || null,
    suffix: suffix ?? null,
  };
}
