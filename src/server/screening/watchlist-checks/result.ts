import { ResultEntry } from '../../../contract/orders/checks/entry.ts';
import { WatchlistCheck } from '../../../contract/orders/checks/watchlist.ts';
import type { FoundRecord } from '../../../contract/orders/orders/records.ts';
import type { ListMatch } from '../../../contract/screening/watchlist-checks/list-reviews.ts';
import { profileOfOrder, requireFeesAnswered } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { settleReport, storeEntry } from '../release-gate/index.ts';
import { aboutList, type ListEdition, originOf } from '../watchlist-data/index.ts';
import type { OrderContext } from '../work-queue/index.ts';

const LINE = 200;

const nameOf = ({ list, source }: ListEdition): string =>
  source === 'Sample' ? `An invented sample of ${aboutList(list).name}` : aboutList(list).name;

/** The entry is `listing`. The rest is what the release gate and the API's readers need of any record. */
function recordOf(edition: ListEdition, match: ListMatch): FoundRecord {
  const { publishedOn } = edition;
  // An entry that two lists carry is one case, so the report shows it once and one dispute covers both.
  const { list, entryId } = originOf(edition.list, match.entryId);
  const { publisher, code, standing } = aboutList(list);
  const { listedName, listedOn, programs } = match;
  const grounds = programs.length > 0 ? ` under ${programs.join(', ')}` : '';
  const undated = `The list gives no date of listing. The date shown is that of its edition`;
  return {
    kind: 'Registry',
    listing: { listName: nameOf({ ...edition, list }), entryId, programs, listedOn },
    court: publisher,
    courtState: null,
    isJuvenile: false,
    caseNumber: `${code}-${entryId}`,
    filedOn: listedOn ?? publishedOn,
    nameOnRecord: listedName.slice(0, LINE),
    // The matcher has weighed the birth dates, of which an entry can have several.
    birthDateOnRecord: null,
    matchedOn: [],
    charges: [
      {
        description: `${standing}${grounds}`.slice(0, LINE),
        level: 'None',
        disposition: 'Recorded',
        disposedOn: null,
        releasedOn: null,
        sentence: listedOn ? null : undated,
      },
    ],
  };
}

/** A search that met only namesakes reads exactly like one that met nobody. */
export function entryOn(edition: ListEdition, matches: readonly ListMatch[]): ResultEntry {
  const { publishedOn, hash, parts } = edition;
  const facts = {
    List: nameOf(edition),
    'List date': publishedOn,
    'List SHA-256': hash,
  };
  const items = Object.entries(facts).map(([label, reported]) => ({
    label,
    stated: null,
    reported,
  }));
  const records = matches.filter((one) => one.isSubject).map((one) => recordOf(edition, one));
  const details: WatchlistCheck = {
    kind: 'Watchlist',
    listName: nameOf(edition),
    publishedOn,
    sha256: hash,
    parts,
    isFromMonitoring: false,
  };
  return {
    outcome: records.length > 0 ? 'Finding' : 'Clear',
    summary: null,
    items,
    records,
    details,
  };
}

export const UNSCREENABLE: ResultEntry = {
  outcome: 'UnableToVerify',
  summary: 'The name has no word that can be searched for, so the list was not searched.',
  items: [],
  records: [],
};

export async function releaseListCheck(
  ctx: Context,
  work: OrderContext,
  entry: ResultEntry,
): Promise<void> {
  await requireFeesAnswered(ctx, work.order);
  await storeEntry(ctx, work, entry, { source: 'List' });
  await settleReport(ctx, profileOfOrder(work.order));
}
