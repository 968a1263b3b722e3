// Arabic script joins words that a romanized name keeps apart, and leaves out the short vowels.

const LETTER = '\\p{sc=Arabic}';
const MARKS = /\u0640|[\u064b-\u065f]|\u0670/g;
const BEFORE_ARTICLE = new RegExp(`(?<!${LETTER})(عبد|[اأ]بو)(?=ال)`, 'gu');
const ARTICLE = new RegExp(`(?<!${LETTER})ال(?!له(?!${LETTER}))(?=${LETTER}{3})`, 'gu');

/** Sets the article apart, and "Abd" and "Abu" before it. */
export const withArticlesApart = (text: string): string =>
  text.replaceAll(MARKS, '').replaceAll(BEFORE_ARTICLE, '$1 ').replaceAll(ARTICLE, 'ال ');

/** These are spelled in full, so that they are known for particles. */
const WORDS = new Map(
  Object.entries({ ال: 'al', بن: 'bin', ابن: 'ibn', بنت: 'bint', ولد: 'ould', الله: 'allah' }),
);

/** Prepares a word for transliteration letter by letter, in which "t" and "h" would merge into "th". */
export const spelledOut = (word: string): string =>
  WORDS.get(word) ??
  word
    .replace(/[ىة]$/, 'a')
    .replaceAll('ظ', 'z')
    .replaceAll('ئ', '')
    .replaceAll(/(?<=.)(?=[هحھہ])|(?<=[تط])(?=[سصز])/g, 'a');
