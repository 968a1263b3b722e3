import type { ListMatch } from '../../../contract/list-reviews.ts';
import type { FoundRecord, ReportedRecord } from '../../../contract/records.ts';
import type { Context } from '../../platform/context.ts';
import { type Matter, resultOfSearch, ruleOn } from '../findings/index.ts';
import type { Result } from '../orders/index.ts';
import { type ListEdition, LISTS } from '../watchlists/index.ts';

const LINE = 200;

function recordOf({ list, publishedOn }: ListEdition, match: ListMatch): FoundRecord {
  const { entryId, listedName, listedOn, programs } = match;
  const grounds = programs.length > 0 ? ` under ${programs.join(', ')}` : '';
  const undated = `The list gives no date of listing. The date shown is that of its edition`;
  return {
    kind: 'Registry',
    court: LISTS[list].publisher,
    caseNumber: `${list.toUpperCase()}-${entryId}`,
    filedOn: listedOn ?? publishedOn,
    nameOnRecord: listedName.slice(0, LINE),
    // The matcher has weighed the birth dates, of which an entry can have several.
    birthDateOnRecord: null,
    matchedOn: [],
    charges: [
      {
        description: `${list === 'leie' ? 'Excluded' : 'Listed'}${grounds}`.slice(0, LINE),
        level: 'None',
        disposition: 'Recorded',
        disposedOn: null,
        sentence: listedOn ? null : undated,
      },
    ],
  };
}

/** The matches that a reviewer confirmed, but for any that the gate withholds, as after a dispute. */
export async function reportableRecords(
  ctx: Context,
  matter: Matter,
  edition: ListEdition,
  matches: readonly ListMatch[],
): Promise<ReportedRecord[]> {
  const records = matches.filter((one) => one.isSubject).map((one) => recordOf(edition, one));
  const entry = { outcome: 'Finding' as const, summary: null, items: [], records };
  return (await ruleOn(ctx, matter, entry)).flatMap(({ reportable }) => reportable ?? []);
}

/** A search that met only namesakes reads exactly like one that met nobody. */
export function resultOn(edition: ListEdition, records: ReportedRecord[]): Result {
  const { list, source, publishedOn, hash } = edition;
  const facts = {
    List: source === 'Sample' ? `An invented sample of ${LISTS[list].name}` : LISTS[list].name,
    'List date': publishedOn,
    'List SHA-256': hash,
  };
  const items = Object.entries(facts).map(([label, reported]) => ({
    label,
    stated: null,
    reported,
  }));
  return { ...resultOfSearch(records), items };
}

export const UNSCREENABLE: Result = {
  ...resultOfSearch([], false),
  summary: 'The name has no word that can be searched for, so the list was not searched.',
};
