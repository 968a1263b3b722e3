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

/**
 * The searches that find a name however a clerk wrote it. An empty answer clears the order, so they
 * err toward too many rows: each part of a double surname, and O'Neil as ONeil and O Neil too.
 */
export function queriesFor({ firstName, lastName }: PersonName): NameQuery[] {
  const written = anyAscii(lastName ?? '')
    .toLowerCase()
    .replaceAll(/[^a-z'. -]/g, '')
    .trim();
  const words = written.split(/[. -]+/).filter(Boolean);
  const spellings = [
    written,
    words.join(' '),
    words.join(' ').replaceAll("'", ' '),
    words.join('').replaceAll("'", ''),
    ...words.filter((word) => word.length > 1 && !PARTICLES.test(word)),
  ].filter(Boolean);
  const shortest = [...new Set(spellings)].filter(
    (one) => !spellings.some((other) => other !== one && one.startsWith(other)),
  );
  const given = /[a-z]+/.exec(anyAscii(firstName ?? '').toLowerCase())?.[0];
  return shortest.map((one) => ({ lastName: one, firstName: given?.slice(0, GIVEN_LETTERS) }));
}
