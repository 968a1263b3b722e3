import anyAscii from 'any-ascii';
import { PersonName } from '../../../../contract/profiles/profiles/names.ts';

/** The Case Locator matches both names as prefixes. */
export interface NameQuery {
  readonly lastName: string;
  readonly firstName?: string;
}

/** Short enough that "Chris" finds Christopher and "Katherine" finds Kate. */
const GIVEN_LETTERS = 3;
const PARTICLES =
  /^(al|ben|bin|da|de|del|della|der|di|dos|du|el|la|las|le|los|mac|mc|san|st|van|von|y)$/;

/** Where a name that was typed as one word may be filed as two: McDonald, DeLaCruz, JoAnn. */
const parted = (name: string | null): string =>
  anyAscii(name ?? '')
    .replaceAll(/(?<=[a-z])(?=[A-Z])|(?<=\b[DLO])(?=[A-Z][a-z])/g, ' ')
    .toLowerCase()
    .replaceAll('`', "'")
    .replaceAll(/[^a-z'. -]/g, '')
    .replaceAll(/\bmc(?=[a-z])/g, 'mc ')
    .trim();

/** Many forms drop an apostrophe, so Obrien, Damico and D Souza may each have had one. */
const withApostrophe = (words: string): string =>
  words.replace(/^([dlo]) |^(o(?=[a-z]{3})|d(?=a[glmnr][a-z]{3}|souza|cruz|silva))/, "$1$2'");

/**
 * The searches that find a name however a clerk wrote it. An empty answer clears the order, so they
 * err toward too many rows: each part of a double surname, and O'Neil as ONeil and O Neil too.
 */
export function queriesFor({ firstName, lastName }: PersonName): NameQuery[] {
  const written = parted(lastName);
  const words = written.split(/[. -]+/).filter(Boolean);
  const parts = words.filter((word) => word.length > 1 && !PARTICLES.test(word));
  const spellings = [written, words.join(' '), words.join(''), ...parts]
    .flatMap((one) => [one, withApostrophe(one)])
    .flatMap((one) => [one, one.replaceAll("'", ' '), one.replaceAll("'", '')])
    .filter(Boolean);
  const shortest = [...new Set(spellings)].filter(
    (one) => !spellings.some((other) => other !== one && one.startsWith(other)),
  );
  const given = /[a-z]+/.exec(parted(firstName))?.[0];
  return shortest.map((one) => ({ lastName: one, firstName: given?.slice(0, GIVEN_LETTERS) }));
}
