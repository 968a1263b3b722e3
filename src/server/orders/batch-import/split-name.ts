import type { PersonName } from '../../../contract/profiles/profiles/names.ts';

export interface SplitName {
  readonly parts: Record<keyof PersonName, string | null>;
  /** The words could well be divided in another way. */
  readonly isDoubtful: boolean;
}

const TITLE = /^(mr|mrs|ms|miss|mx|dr|prof|rev)\.?$/i;
const SUFFIX = /^(jr|sr|ii|iii|iv|2nd|3rd|m\.?d|ph\.?d|r\.?n|dds|esq|cpa)\.?$/i;
const INITIAL = /^\p{L}\.?$/u;
/** Words that begin a last name. Van, Le and Al are also given names, so they leave a doubt. */
const PARTICLE =
  /^(de|del|della|da|di|do|dos|du|la|le|van|von|der|den|ter|bin|ibn|al|el|st\.?|san|mc|mac)$/i;
/** These scripts put the family name first. */
const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hangul}]/u;
const NICKNAME = /\([^)]*\)|["“][^"”]*["”]/g;

export const NAME_WORDS = { TITLE, SUFFIX, INITIAL, NICKNAME };

const joined = (words: readonly string[]): string | null => words.join(' ') || null;

/** Reads "Whitlock, Dana M." and "Corey Albrecht Jr.". */
export function splitName(text: string): SplitName {
  const bare = text.replaceAll(NICKNAME, ' ');
  const all = bare.split(',').map((part) => part.split(' ').filter(Boolean));
  const suffix = joined(
    all
      .flat()
      .slice(1)
      .filter((word) => SUFFIX.test(word)),
  );
  const [head = [], ...rest] = all
    .map((words, place) => words.filter((word, at) => place + at === 0 || !SUFFIX.test(word)))
    .map((words) => (words.length > 1 && TITLE.test(words[0] ?? '') ? words.slice(1) : words))
    .filter((words) => words.length > 0);
  const result = (
    [first, ...middle]: string[],
    last: string[],
    isDoubtful: boolean,
  ): SplitName => ({
    parts: { firstName: first ?? null, middleName: joined(middle), lastName: joined(last), suffix },
    isDoubtful: isDoubtful || bare !== text || /[\d@&/]/.test([first, ...middle, ...last].join('')),
  });
  if (rest.length > 0) return result(rest.flat(), head, rest.length > 1);

  const particle = head.findIndex((word, at) => at > 0 && PARTICLE.test(word));
  const start = particle > 0 ? particle : head.length - 1;
  const [given, last] = [head.slice(0, start), head.slice(start)];
  const isPlain =
    given.length > 0 &&
    !EAST_ASIAN.test(text) &&
    given.slice(1).every((word) => INITIAL.test(word)) &&
    !INITIAL.test(given[0] ?? '') &&
    !INITIAL.test(last.at(-1) ?? '') &&
    (last.length === 1 || /^\p{Ll}/u.test(last[0] ?? ''));
  return result(given, last, !isPlain);
}
