import type { ListMatch } from '../../../contract/screening/watchlist-checks/list-reviews.ts';
import { fingerprintOf } from './list-entry.ts';
import { type PossibleMatch, type Screener, type Subject, UnscreenableName } from './screener.ts';

/** Possible matches, which may be none. */
export type Findings = ListMatch[] | 'Unscreenable';

function forReview({ entry, listedName, score, reasons, subjectName }: PossibleMatch): ListMatch {
  const { id, names, birthDates, addresses, programs, remarks, listedOn = null } = entry;
  return {
    key: fingerprintOf(entry),
    entryId: id,
    score,
    reasons,
    subjectName,
    listedName: listedName.text,
    names: names.map(({ text, type }) => ({ text, type })),
    birthDates: birthDates.map(({ written }) => written),
    addresses,
    programs,
    remarks,
    listedOn,
    endsOn: entry.endsOn ?? null,
    state: entry.state ?? null,
    identifiers: entry.identifiers ?? [],
    isSubject: null,
  };
}

export function findingsOf(screen: Screener, subject: Subject, today?: string): Findings {
  try {
    return screen(subject, today).map(forReview);
  } catch (error) {
    if (error instanceof UnscreenableName) return 'Unscreenable';
    throw error;
  }
}

/** A namesake who was cleared stays quiet until their entry changes. */
export const withoutCleared = (matches: ListMatch[], earlier: readonly ListMatch[]): ListMatch[] =>
  matches.filter(({ key }) => earlier.findLast((one) => one.key === key)?.isSubject !== false);

/** What monitoring raises: neither a cleared namesake, nor an entry that is confirmed or in review. */
export const newMatches = (matches: ListMatch[], earlier: readonly ListMatch[]): ListMatch[] =>
  withoutCleared(matches, earlier).filter(({ entryId }) => {
    const latest = earlier.findLast((one) => one.entryId === entryId);
    return !latest || latest.isSubject === false;
  });
