import {
  checkOf,
  EnteredDetails,
  ReportedDetails,
} from '../../../../contract/orders/checks/checks.ts';
import {
  type Decision,
  referenceOf,
  type ReportedRecord,
} from '../../../../contract/orders/orders/records.ts';
import { PersonName } from '../../../../contract/profiles/profiles/names.ts';
import { changedDetails, type DecidedResult, type Result } from '../../../orders/orders/index.ts';
import { repetitionIn } from './corrected-results.ts';
import { type CaseRuling, decideCase, examine, type Examined, standingOf } from './decide-case.ts';
import { followLead, hasLeads, type Lead, sealingsIn } from './leads.ts';
import type { Lookalike } from './lookalikes.ts';
import type { ReportInput, Search } from './model.ts';
import { withoutOldDiscipline } from './old-discipline.ts';
import { groupByCase } from './same-case.ts';
import { licenseHolderIn } from './second-look.ts';

export interface ReportDecision {
  /** Each order's result, which is `InReview` while it waits for a reviewer. One that waits for a court has none. */
  readonly results: ReadonlyMap<number, DecidedResult>;
  /** Each copy's decision, by the copy's id. */
  readonly decisions: ReadonlyMap<number, Decision>;
  /** The copies of each case. */
  readonly cases: readonly (readonly Examined[])[];
  readonly leads: readonly Lead[];
  /** For each copy with a `SameCase` question, the record that the question is about. */
  readonly lookalikes: ReadonlyMap<number, Lookalike>;
}

const NOTHING = { records: [], items: [] };

const IN_REVIEW: Result = {
  ...NOTHING,
  outcome: 'InReview',
  summary: 'This search is being checked again. Do not rely on any earlier result of it.',
};

const unable = (summary: string): Result => ({ ...NOTHING, outcome: 'UnableToVerify', summary });

const OTHER_DETAILS: Result = {
  ...NOTHING,
  outcome: 'UnableToVerify',
  summary:
    'This search was run before the name, SSN or date of birth was changed, so it does not cover the subject of this report. Order it again.',
};

/**
 * Made only from what may be reported, in fixed words. A search whose records were all withheld
 * therefore reads exactly like one that found none.
 */
export function resultOfSearch(
  records: ReportedRecord[],
  alsoUnder: readonly string[] = [],
): Result {
  const plural = (count: number): string => (count === 1 ? 'record' : 'records');
  const sentences = [
    records.length > 0 && `${records.length} reportable ${plural(records.length)}.`,
    alsoUnder.length > 0 &&
      `${records.length > 0 ? 'It also' : 'This search'} found ${alsoUnder.length} ${plural(alsoUnder.length)} shown under ${[...new Set(alsoUnder)].join(' and ')}.`,
  ].filter(Boolean);
  if (sentences.length === 0)
    return { ...NOTHING, outcome: 'Clear', summary: 'No reportable records.' };
  return { records, items: [], outcome: 'Finding', summary: sentences.join(' ') };
}

export const countsRecords = ({ summary }: Result): boolean =>
  /^(\d+ reportable|This search found \d+) records?\b/.test(summary);

function isOfOtherDetails(
  { searchedAs, follows, isRepeated }: Search,
  input: ReportInput,
): boolean {
  const changed = isRepeated ? [] : changedDetails(searchedAs, input.subject);
  if (follows === 'Specimen') return changed.length > 1 && !input.isConfirmedSame;
  return changed.some((detail) => detail !== 'name' || follows === 'Name');
}

/** A trace of other details, or one that a dispute may have undone, vouches for no name. */
function namesTracedBy(search: Search, input: ReportInput): PersonName[] {
  const { details } = search.entry;
  if (details?.kind !== 'AddressTrace') return [];
  return isOfOtherDetails(search, input) || repetitionIn(search, input)
    ? []
    : details.names.flatMap(({ otherName }) => otherName ?? []);
}

const reported = (details: EnteredDetails | undefined): Pick<Result, 'details'> =>
  details ? { details: ReportedDetails.parse(details) } : {};

/** A case that several searches found is shown under one, and the others point to it. */
function resultOf(
  search: Search,
  shown: readonly [CaseRuling, Search][],
  leads: readonly Lead[],
  input: ReportInput,
): Result {
  const { orderId, kind, entry } = search;
  const isStale = isOfOtherDetails(search, input);
  if (kind === 'Verification') {
    const { details, ...words } =
      repetitionIn(search, input)?.fact.entry ?? withoutOldDiscipline(entry, input);
    return isStale ? OTHER_DETAILS : { ...words, ...reported(details), records: [] };
  }
  const confirmed = leads.flatMap(({ courtCopyIds }) => courtCopyIds);
  const found = shown.filter(([{ bearers }]) =>
    bearers.some((copy) => copy.orderId === orderId || confirmed.includes(copy.id)),
  );
  const records = found
    .flatMap(([{ record }, under]) => (under === search && record) || [])
    .toSorted(
      (one, other) =>
        other.filedOn.localeCompare(one.filedOn) ||
        referenceOf(one).localeCompare(referenceOf(other)),
    );
  const alsoUnder = found.flatMap(([, under]) =>
    under === search ? [] : `${under.serviceName} (order ${under.orderNumber})`,
  );
  const { details } = entry;
  const released = found.flatMap(([{ record }]) => record ?? []);
  const isShown = !details || (checkOf(details.kind).mayShow?.(details, released) ?? true);
  if (found.length === 0) {
    const holder = licenseHolderIn(search)?.verdict;
    if (isStale) return OTHER_DETAILS;
    if (holder === 'Namesake' || holder === 'Stranger')
      return unable(
        "The license with this number is someone else's. Check the number with the applicant.",
      );
    if (!isShown) return unable('No verified status can be reported.');
    if (leads.some(({ standing }) => standing === 'Failed' || standing === 'Unsent'))
      return unable('This search could not be completed at its source.');
  }
  if (entry.outcome === 'UnableToVerify') {
    const isUnlicensed = details?.kind === 'Driving' && details.status === 'NotFound';
    return unable(
      entry.summary ||
        (isUnlicensed
          ? 'The state has no license with this number.'
          : 'The source could not be searched.'),
    );
  }
  return {
    ...resultOfSearch(records, alsoUnder),
    items: entry.items,
    ...(isShown && reported(details)),
  };
}

/**
 * Decides a whole report from all that was found. It is pure, takes no account of the order in
 * which results arrived, and is the only maker of a result that can be released.
 */
export function decideReport(given: ReportInput): ReportDecision {
  const searches = given.searches.toSorted((one, other) => one.orderId - other.orderId);
  const tracedNames = searches.flatMap((search) => namesTracedBy(search, given));
  const examined = searches.flatMap((search) =>
    search.copies.map((copy) => examine(copy, search, { ...given, tracedNames })),
  );
  const hits = examined.filter(({ search }) => hasLeads(search));
  const copies = examined.filter(({ search }) => !hasLeads(search));
  const input = { ...given, searches, facts: [...given.facts, ...sealingsIn(hits, given.today)] };
  // A codefendant shares the case's number but not its charges, and a deleted copy tells nothing.
  const standsApart = ({ match, answers }: Examined): boolean =>
    match.verdict === 'Stranger' || answers.isDeleted === true;
  const cases = [
    ...groupByCase(copies.filter((copy) => !standsApart(copy))),
    ...copies.filter(standsApart).map((copy) => [copy]),
  ];
  const rivals = cases.map(standingOf);
  const rulings = cases.map((all, at) => decideCase(all, rivals.toSpliced(at, 1), input));
  const decisions = new Map(rulings.flatMap((ruling) => [...ruling.decisions]));

  const isReady = (search: Search): boolean =>
    !search.isWaiting &&
    repetitionIn(search, input)?.isRepeat !== null &&
    search.copies.every(({ id }) => decisions.get(id)?.verdict !== 'NeedsReview');
  const shown: [CaseRuling, Search][] = [];
  for (const ruling of rulings.filter(({ record }) => record !== null)) {
    const bearer = ruling.bearers.find(({ search }) => isReady(search)) ?? ruling.bearers[0];
    if (!bearer) continue;
    shown.push([ruling, bearer.search]);
    for (const { id } of ruling.bearers.filter((copy) => copy !== bearer)) {
      const text = `The case is reported once, as it last stood, under order ${bearer.search.orderNumber}`;
      decisions.set(id, {
        verdict: 'Merged',
        reasons: [{ text, citation: null }],
        questions: [],
        conflicts: [],
      });
    }
  }
  const leads = hits.map((copy) => followLead(copy, input, isReady));
  for (const { copy, decision } of leads) decisions.set(copy.id, decision);
  const results = searches.flatMap((search): [number, DecidedResult][] => {
    const own = leads.filter(({ copy }) => copy.search === search);
    const isOpen = own.some(({ standing }) => standing === 'Waiting' || standing === 'Unsent');
    if (isOpen && !search.isFinished && isReady(search)) return [];
    const result = isReady(search) ? resultOf(search, shown, own, input) : IN_REVIEW;
    return [[search.orderId, result as DecidedResult]];
  });
  const lookalikes = rulings.flatMap(({ bearers, lookalike }) =>
    lookalike ? bearers.map(({ id }) => [id, lookalike] as const) : [],
  );
  return { results: new Map(results), decisions, cases, leads, lookalikes: new Map(lookalikes) };
}
