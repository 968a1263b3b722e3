import {
  type Decision,
  type Question,
  ReportedRecord,
} from '../../../../contract/orders/orders/records.ts';
import { US_STATES } from '../../../../contract/platform/states.ts';
import { applyLaw, type Judgment, type Setting } from './apply-law.ts';
import { isSealed } from './charges.ts';
import {
  type Doubt,
  type IdentityMatch,
  isJuvenileCase,
  matchIdentity,
  subjectKey,
} from './identity.ts';
import { ACCURACY, applyFacts, factsAbout } from './known-facts.ts';
import { type Lookalike, lookalikeOf } from './lookalikes.ts';
import { byRank, type MergedCase, mergeCopies } from './merge-copies.ts';
import type { CaseFact, Copy, Reason, ReportInput, Search } from './model.ts';
import { isFederalCourt } from './same-case.ts';

/** A copy, with whose it is. A reviewer's answer replaces a doubt, but cannot overrule a namesake. */
export interface Examined extends Copy {
  readonly search: Search;
  readonly match: IdentityMatch;
  readonly answer: boolean | undefined;
}

export interface CaseRuling {
  /** Null if the case is withheld or in question. */
  readonly record: ReportedRecord | null;
  /** The subject's copies, of which the first that can be released shows the case. */
  readonly bearers: readonly Examined[];
  readonly decisions: ReadonlyMap<number, Decision>;
  readonly lookalike?: Lookalike;
}

export function examine(
  copy: Copy,
  search: Search,
  { subject, tracedNames }: ReportInput,
): Examined {
  const { identity } = copy.answers;
  return {
    ...copy,
    search,
    match: matchIdentity(copy.record, subject, search.searchedAs, tracedNames),
    answer: identity?.subjectKey === subjectKey(subject) ? identity.isSubject : undefined,
  };
}

const isExcluded = ({ match, answer }: Examined): boolean =>
  answer === false || match.verdict === 'Namesake' || match.verdict === 'Stranger';

/** Another defendant's sealing order does not cover the subject, so it must be shown to be theirs. */
const mayBeCodefendantsSealing = ({ record, match, answer }: Examined): boolean =>
  match.hasOtherName && !answer && record.charges.some(isSealed);

const reviewed = (isSubject: boolean): Reason => ({
  text: `A second person found that the record ${isSubject ? 'is' : 'is not'} the subject's`,
  citation: null,
});

const withheld = (reasons: readonly Reason[], copy?: Examined): Decision => ({
  verdict: 'Withheld',
  reasons: [...reasons],
  questions: [],
  conflicts: copy?.match.doubts.map(({ conflict }) => conflict) ?? [],
});

/** Doubts that nobody has answered yet. A copy that matches well vouches for a thin one of its case. */
function doubtsOf(copy: Examined, all: readonly Examined[], facts: readonly CaseFact[]): Doubt[] {
  if (copy.answer) return [];
  const isVouchedFor = all.some(
    (one) => !isExcluded(one) && (one.answer ?? one.match.verdict === 'Theirs'),
  );
  const doubts = copy.match.doubts.filter(
    ({ conflict }) => conflict !== 'Identifiers' || !isVouchedFor,
  );
  const add = (text: string): number =>
    doubts.push({ conflict: 'Identifiers', text, citation: ACCURACY });
  const isCodefendant = ({ match }: Examined): boolean =>
    match.doubts.some(({ conflict }) => conflict === 'Name');
  if (all.some((one) => isExcluded(one) && !(one.answer === false && isCodefendant(one))))
    add("Another copy of this case is not the subject's");
  if (
    facts.findLast(({ kind }) => kind === 'Confirmed' || kind === 'Rejected')?.kind === 'Rejected'
  )
    add("In another screening, a reviewer found that this case is not the subject's");
  return doubts;
}

function settingOf(copies: readonly Examined[]): Setting {
  const first = <T>(read: (copy: Examined) => T | null | undefined): T | undefined =>
    copies.map(read).find((value) => value !== null && value !== undefined) ?? undefined;
  const named = ({ record }: Examined): string | undefined =>
    US_STATES.find(({ name, code }) =>
      new RegExp(`\\b${name}\\b(?! Co(unty)?\\b)|, ${code}( \\d{5})?$`, 'i').test(record.court),
    )?.code;
  const given =
    first(({ answers }) => answers.courtState) ?? first(({ record }) => record.courtState);
  // An order's state and a state in the court's name are only hints, and they can disagree.
  const hinted = [...new Set([first(({ search }) => search.state), first(named)])].flatMap(
    (hint) => hint ?? [],
  );
  const state = given ?? (hinted.length === 1 ? hinted[0] : undefined);
  return {
    courtState: copies.some(({ record }) => isFederalCourt(record.court)) ? null : state,
    hintedStates: hinted,
    isJuvenile: copies.some(({ record }) => isJuvenileCase(record)),
    custody: first(({ answers }) => answers.custody),
    isConfirmed: copies.some(({ answer }) => answer),
  };
}

/** Drops the copies that a reviewer set aside. A later choice overrules an earlier one. */
function chosen(copies: readonly Copy[]): Copy[] {
  const setAside = copies.flatMap(({ answers }) => answers.standsOver ?? []);
  const kept = copies.filter(({ id }) => !setAside.includes(id));
  return (kept.length > 0 ? kept : [...copies]).toSorted(byRank);
}

/** Copies that disagree need a person only if the law would let any of them be reported. */
function judge(
  merged: MergedCase,
  copies: readonly Copy[],
  setting: Setting,
  input: ReportInput,
): Judgment {
  if (!merged.disagreement) return applyLaw(merged, setting, input);
  const each = copies.map((copy) => applyLaw(mergeCopies([copy]), setting, input));
  const doubts = each.flatMap((one) => one.doubts);
  if (doubts.length === 0 && each.every(({ charges }) => charges.length === 0))
    return { charges: [], objections: each.flatMap(({ objections }) => objections), doubts };
  const disagreement = {
    question: 'Copies',
    text: merged.disagreement,
    citation: ACCURACY,
  } as const;
  return { charges: [], objections: [], doubts: [disagreement, ...doubts] };
}

const unique = (reasons: readonly Reason[]): Reason[] => [
  ...new Map(reasons.map(({ text, citation }) => [text, { text, citation }])).values(),
];

/** The copies of a case that another case could be mistaken for. */
export const standingOf = (all: readonly Examined[]): Examined[] =>
  all.filter((one) => !isExcluded(one) && !one.answers.isDeleted);

/**
 * Decides one case from all of its copies: it is reported once, withheld, or put to a reviewer.
 * `otherCases` has the `standingOf` each other case.
 */
export function decideCase(
  all: readonly Examined[],
  otherCases: readonly (readonly Examined[])[],
  input: ReportInput,
): CaseRuling {
  const own = all.filter((copy) => !isExcluded(copy)).toSorted(byRank);
  const decisions = new Map<number, Decision>();
  for (const copy of all.filter(isExcluded)) {
    const reasons = [...copy.match.doubts, ...(copy.answer === false ? [reviewed(false)] : [])];
    decisions.set(copy.id, withheld(unique(reasons), copy));
  }
  const decideAll = (
    decide: (copy: Examined) => Decision,
    record: ReportedRecord | null = null,
  ): CaseRuling => {
    for (const copy of own) decisions.set(copy.id, decide(copy));
    return { record, bearers: own, decisions };
  };

  const facts = factsAbout(input.facts, all);
  const certain = facts.filter(({ doubtfulPersonId }) => doubtfulPersonId === null);
  const witnesses = own.every(mayBeCodefendantsSealing)
    ? all
    : all.filter((copy) => !mayBeCodefendantsSealing(copy));
  const { copies, notes, suspectIds } = applyFacts(
    own.filter((copy) => witnesses.includes(copy)),
    witnesses,
    certain,
  );
  const [first, ...rest] = chosen(copies);
  if (!first) return decideAll(() => withheld(unique(notes)));
  const merged = mergeCopies([first, ...rest]);
  const setting = settingOf(own);
  const { charges, objections, doubts } = judge(merged, [first, ...rest], setting, input);

  const identityDoubts = new Map(own.map((copy) => [copy, doubtsOf(copy, all, certain)]));
  const isIdentityOpen = [...identityDoubts.values()].some((some) => some.length > 0);
  // A doubtful copy can be all that makes a case unreportable, as a stranger's dismissal would be.
  const sure = copies.filter(({ id }) =>
    own.some((copy) => copy.id === id && identityDoubts.get(copy)?.length === 0),
  );
  const hidesCharges =
    isIdentityOpen &&
    sure.some((copy) => applyLaw(mergeCopies([copy]), setting, input).charges.length > 0);
  if (charges.length === 0 && doubts.length === 0 && !hidesCharges)
    return decideAll(() => withheld(unique([...notes, ...objections])));

  if (
    facts.some(
      ({ kind, doubtfulPersonId }) =>
        doubtfulPersonId && kind !== 'Confirmed' && kind !== 'Rejected',
    )
  ) {
    const text = 'This case was sealed, deleted or corrected for someone who may be the subject';
    doubts.push({ question: 'SamePerson', text, citation: ACCURACY });
  }
  if ([first, ...rest].some(({ id, answers }) => suspectIds.includes(id) && !answers.standsOver)) {
    const text =
      'Part of this case is sealed, and one of its charges may be that part under another name';
    doubts.push({ question: 'Copies', text, citation: ACCURACY });
  }
  const lookalike = lookalikeOf(own, otherCases, input.facts);
  if (lookalike) {
    const text = 'Another record may be this same case, with its court or number written otherwise';
    doubts.push({ question: 'SameCase', text, citation: ACCURACY });
  }
  if (isIdentityOpen || doubts.length > 0) {
    const questions: Question[] = [
      ...(isIdentityOpen ? (['Identity'] as const) : []),
      ...doubts.map(({ question }) => question),
    ];
    const elsewhere = {
      text: "Another copy of this case may not be the subject's",
      citation: ACCURACY,
    };
    const ruling = decideAll((copy) => {
      const ownDoubts = identityDoubts.get(copy) ?? [];
      const about = isIdentityOpen && ownDoubts.length === 0 ? [elsewhere] : ownDoubts;
      return {
        verdict: 'NeedsReview',
        reasons: unique([...about, ...doubts]),
        questions: [...new Set(questions)],
        conflicts: [...new Set(ownDoubts.map(({ conflict }) => conflict))],
      };
    });
    return { ...ruling, lookalike };
  }

  const leftOut = objections.map((reason) => ({ ...reason, text: `Left out: ${reason.text}` }));
  const { filedOn, confirmed } = merged;
  const { birthDate } = input.subject.identifiers;
  const provenance = confirmed.origin && {
    ...confirmed.origin,
    birthDateMatches:
      birthDate !== null && own.some(({ record }) => record.birthDateOnRecord === birthDate),
  };
  own.sort((one, other) => Number(other.id === confirmed.id) - Number(one.id === confirmed.id));
  return decideAll(
    ({ answer, match }) => {
      const whose = answer
        ? reviewed(true)
        : { text: `${match.identifiers} identifiers match`, citation: null };
      return {
        verdict: 'Released',
        reasons: unique([whose, ...notes, ...leftOut]),
        questions: [],
        conflicts: [],
      };
    },
    ReportedRecord.parse({
      ...confirmed.record,
      isJuvenile: setting.isJuvenile,
      filedOn,
      charges,
      ...(provenance && { provenance }),
    }),
  );
}
