import type { ListedName } from '../../name-matching/index.ts';

const SUCCESSORS = /[;,]?\s+(and|including) (any|all|its) (successor|sub-?unit|subsidiar).*/i;
const ALSO_KNOWN =
  /[\s,(]+(?:[afn]\.?k\.?a\.?|[af]\/k\/a|d\.?b\.?a\.?|d\/b\/a|also known as|doing business as)[\s:,]+|;/i;
const BRACKETS = /\(([^()]*)(?:\)|$)/g;
const ACRONYM = /^[A-Z][A-Z\d]{2,7}$/;
const LEADING_MARK = /^(and|[af]\.?k\.?a\.?|[af]\/k\/a|d\.?b\.?a\.?|d\/b\/a)[\s:]+/i;

const tidied = (text: string): string =>
  text
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/^[ ,]+|[ ,]+$/g, '')
    .replace(LEADING_MARK, '');

/** "Smith Jones, Ann, MD" has several commas too, but no more than two words before the first. */
function beforeAddress(text: string): string {
  const [first = '', ...rest] = text.split(',');
  const hasTail = rest.length > 1 || /\d/.test(rest.join());
  return hasTail && first.trim().split(/\s+/).length > 2 ? first : text;
}

function namesInPart(part: string): ListedName[] {
  const bare = part.replaceAll(BRACKETS, ' ').replaceAll(')', ' ');
  const acronyms = [...part.matchAll(BRACKETS)]
    .map(([, inside = '']) => inside)
    .filter((inside) => ACRONYM.test(inside));
  return [
    ...[bare, beforeAddress(bare)].map((text) => ({ text, type: 'alias' as const })),
    ...acronyms.map((text) => ({ text, type: 'weak' as const })),
  ];
}

/** Longer text is prose, and patterns would be slow on it. */
const LONGEST_FIELD = 4000;

/**
 * The names in a field of free text, which can also hold other names, an address, a remark in
 * brackets or legal wording. Each extra word would count against a match.
 */
export function namesIn(field: string, type: ListedName['type']): ListedName[] {
  const text = tidied(field.slice(0, LONGEST_FIELD)).replace(SUCCESSORS, '');
  const parts = text.split(ALSO_KNOWN);
  // A word in brackets can be part of the name, as in "Quast (Malta) Ltd".
  const written = type === 'primary' ? [text] : parts;
  const others = parts.flatMap(namesInPart).map((name) => ({
    ...name,
    type: name.type === 'alias' && type !== 'primary' ? type : name.type,
  }));
  return distinctNames(
    [...written.map((one) => ({ text: one, type })), ...others].map((name) => ({
      ...name,
      text: tidied(name.text),
    })),
  );
}

export function distinctNames(names: readonly ListedName[]): ListedName[] {
  const seen = new Set(['']);
  return names.filter(({ text }) => !seen.has(text.toLowerCase()) && seen.add(text.toLowerCase()));
}
