/** Letters that Unicode does not split into a base and an accent. */
const PLAIN_LETTERS: Partial<Record<string, string>> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
};

/** The words of a text without case, accents or punctuation. "O'Neil" is one word. */
export function foldWords(text: string): string[] {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[\u0300-\u036f]|['’ʼ`]|\p{Cf}/gu, '')
    .replaceAll(/[łøđðıßæœþς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);
}

/** A key that sorts the same under any database's collation. */
export const sortKey = (text: string): string => foldWords(text).join(' ').slice(0, 200);

/** For comparing a typed name with a stored one, whatever its accents, spacing and punctuation. */
export const lettersIn = (name: string): string => sortKey(name).replaceAll(/[^\p{L}\p{N}]/gu, '');
