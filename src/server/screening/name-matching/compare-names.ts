import { LIKENESS } from './likeness.ts';
import { type Pair, type Pairing, pairWords, type Side, wordsIn } from './pair-words.ts';
import {
  type NameKind,
  type ParsedName,
  parseName,
  readingsOf,
  type Span,
  type Word,
} from './parse-name.ts';
import { type Comparison, conclude, costing, type Reason } from './score.ts';
import { GENERIC_BUSINESS_WORDS, LINEAGE } from './vocabulary.ts';

/** How common a word is: from 0 if one entry has it, to 1 if very many do. */
export type Commonness = (word: Span) => number;

const COST = {
  conflict: 0.3,
  loneWord: 0.4,
  noSurname: 0.22,
  lineage: 0.3,
  extraName: 0.05,
  extraPatronymic: 0.02,
  extraNamesAtMost: 0.1,
  /** A name that has passed through another script differs in every word, and that is one difference. */
  respellingAtMost: 0.1,
  extraBusinessWord: 0.22,
  extraGenericWord: 0.1,
  otherForm: 0.1,
  nonProfit: 0.25,
  loneShortWord: 0.1,
  thinSupport: 0.1,
  /** The share by which differences grow when only the commonest words agree. */
  commonWords: 0.4,
};

const quoted = (words: Word[]): string => `"${words.map(({ written }) => written).join(' ')}"`;
const fullWords = (words: Word[]): Word[] => words.filter(({ role }) => role === 'word');

const PATRONYMIC = /[eo][vw](ich|ych|itch|na)$/;

function pairReasons(pairs: readonly Pair[]): Reason[] {
  let respelling = COST.respellingAtMost;
  return pairs.map(({ ours, theirs, likeness }) => {
    const { cost, says } = LIKENESS[likeness];
    const isRespelled = likeness === 'spelling' || likeness === 'consonants';
    const charged = isRespelled ? Math.min(cost, respelling) : cost;
    if (isRespelled) respelling -= charged;
    return costing(charged, `"${ours.written}" ${says} "${theirs.written}".`);
  });
}

function conflict({ ours, theirs }: Pairing): Reason {
  const cost = COST.conflict * Math.min(ours.left.length, theirs.left.length);
  return costing(cost, `${quoted(ours.left)} differs from ${quoted(theirs.left)}.`);
}

/** How many names agree. A joined word counts for its parts. */
function agreeing({ pairs, ours, theirs }: Pairing): number {
  let count = 0;
  for (const pair of pairs) {
    const ourWords = fullWords(wordsIn(ours.name, pair.ours.covers));
    const theirWords = fullWords(wordsIn(theirs.name, pair.theirs.covers));
    // An initial cannot stand for the other's name while its own name has a word to spare.
    const spare = (ourWords.length === 0 ? ours : theirs).left;
    if (pair.likeness === 'initial' && fullWords(spare).length > 0) continue;
    count += Math.max(ourWords.length, theirWords.length);
  }
  return count;
}

const lacksSurname = ({ paired, left }: Side): boolean =>
  left.some(({ isSurname }) => isSurname) && !paired.some(({ isSurname }) => isSurname);

/** Whether one name reads "A son of B" and the other "B son of A". */
function swapsGenerations({ pairs, ours, theirs }: Pairing): boolean {
  const linkIn = ({ name }: Side): number =>
    name.words.findIndex(({ plain }) => LINEAGE.has(plain));
  const [ourLink, theirLink] = [linkIn(ours), linkIn(theirs)];
  if (ourLink < 1 || theirLink < 1) return false;
  const arePaired = (our: number, their: number): boolean =>
    pairs.some((pair) => pair.ours.covers & (1 << our) && pair.theirs.covers & (1 << their));
  return arePaired(ourLink - 1, theirLink + 1) && arePaired(ourLink + 1, theirLink - 1);
}

function personReasons(pairing: Pairing): Reason[] {
  const { pairs, ours, theirs } = pairing;
  const left = [...ours.left, ...theirs.left];
  const reasons: Reason[] = [];
  if (ours.left.length > 0 && theirs.left.length > 0) reasons.push(conflict(pairing));
  else if (left.length > 0) {
    const each = left.map(({ plain }) =>
      PATRONYMIC.test(plain) ? COST.extraPatronymic : COST.extraName,
    );
    const cost = Math.min(
      each.reduce((sum, one) => sum + one),
      COST.extraNamesAtMost,
    );
    reasons.push(costing(cost, `Only one of the names has ${quoted(left)}.`));
  }
  if (left.length > 0 && agreeing(pairing) < 2) {
    reasons.push(costing(COST.loneWord, 'No more than one word agrees.'));
  } else if (
    pairs.every(({ ours: one, theirs: two }) => [one.role, two.role].includes('initial'))
  ) {
    reasons.push(costing(COST.loneWord, 'Only initials agree.'));
  } else if (lacksSurname(ours) || lacksSurname(theirs)) {
    reasons.push(costing(COST.noSurname, 'The surname of one is not in the other name.'));
  }
  if (swapsGenerations(pairing)) {
    reasons.push(costing(COST.lineage, 'The names of parent and child are the other way round.'));
  }
  return reasons;
}

function formReasons({ ours, theirs }: Pairing): Reason[] {
  const formsOf = ({ name }: Side): Word[] =>
    name.words.filter(({ form }) => form && form !== 'any');
  const [ourForms, theirForms] = [formsOf(ours), formsOf(theirs)];
  if (ourForms.length === 0 || theirForms.length === 0) return [];
  if (ourForms.some(({ form }) => theirForms.some((word) => word.form === form))) return [];
  const isNonProfit = [...ourForms, ...theirForms].some(({ form }) => form === 'non-profit');
  const text = `The legal forms ${quoted(ourForms)} and ${quoted(theirForms)} differ.`;
  return [costing(isNonProfit ? COST.nonProfit : COST.otherForm, text)];
}

/** The words left on one side, but for those beyond the point where the other name was cut. */
function leftBeforeCut({ name, paired, left }: Side, other: Side): Word[] {
  if (!other.name.words.some(({ isCut }) => isCut)) return left;
  const end = name.words.findLastIndex((word) => paired.includes(word));
  return left.filter((word) => name.words.indexOf(word) < end);
}

function businessReasons(pairing: Pairing): Reason[] {
  const { pairs, ours, theirs } = pairing;
  const reasons = formReasons(pairing);
  if (ours.left.length > 0 && theirs.left.length > 0) return [...reasons, conflict(pairing)];
  for (const word of [...leftBeforeCut(ours, theirs), ...leftBeforeCut(theirs, ours)]) {
    const isGeneric = GENERIC_BUSINESS_WORDS.has(word.plain) || /^\d+$/.test(word.plain);
    const cost = isGeneric ? COST.extraGenericWord : COST.extraBusinessWord;
    reasons.push(costing(cost, `Only one of the names has "${word.written}".`));
  }
  if (pairs.length === 1 && pairs[0]?.likeness === 'shortSlip') {
    reasons.push(costing(COST.loneShortWord, 'Nothing else in the names agrees.'));
  }
  return reasons;
}

/** The same differences matter more when all that agrees is common. */
function rarityReasons({ pairs }: Pairing, reasons: Reason[], commonness: Commonness): Reason[] {
  const lost = -reasons.reduce((sum, { points }) => sum + points, 0);
  const rarest = Math.min(...pairs.map(({ theirs }) => commonness(theirs)));
  const text = 'The words that agree are common on the list, so the differences count for more.';
  const reason = costing(lost * COST.commonWords * rarest, text);
  return reason.points < 0 ? [reason] : [];
}

/** Words that are two slips apart are often two names, so the rest has to carry the match. */
const supportReasons = ({ pairs }: Pairing): Reason[] =>
  pairs.length < 3 && pairs.some(({ likeness }) => likeness === 'twoSlips')
    ? [costing(COST.thinSupport, 'Fewer than two other words agree.')]
    : [];

export function nameReasons(
  ours: ParsedName,
  theirs: ParsedName,
  commonness: Commonness,
): Reason[] {
  const pairing = pairWords(ours, theirs);
  if (pairing.pairs.length === 0) return [costing(1, 'No word agrees.')];
  const reasons = [
    ...pairReasons(pairing.pairs),
    ...(ours.kind === 'person' ? personReasons(pairing) : businessReasons(pairing)),
    ...supportReasons(pairing),
  ];
  return [...reasons, ...rarityReasons(pairing, reasons, commonness)];
}

/** Compares two names on their own, with no list to say which words are common. */
export function compareNames(kind: NameKind, one: string, other: string): Comparison {
  const [ours = [], theirs = []] = [one, other].map((text) =>
    readingsOf(kind, { text }).map((name) => parseName(kind, name)),
  );
  return ours
    .flatMap((our) => theirs.map((their) => conclude(nameReasons(our, their, () => 0))))
    .reduce((best, next) => (next.score > best.score ? next : best));
}
