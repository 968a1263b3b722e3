import { splitSsn } from '../../../contract/profiles/search/keyword.ts';
import type { Actor, Caller, UserContext } from '../../platform/context.ts';
import { invalidField } from '../../platform/problems.ts';
import { spend, SSN_LOOKUPS } from '../../platform/rate-limit.ts';
import { referenceHolderIds } from '../profiles/index.ts';

/** What the text of a request asks for. */
export interface Terms {
  /** The keyword without its SSN. */
  readonly words: string;
  /** The profiles that have the whole SSN which was given; null if none was. */
  readonly ssnHolderIds: readonly number[] | null;
  /** The profiles that have the whole keyword as an outside reference. */
  readonly referredIds: readonly number[];
}

const NO_TERMS: Terms = { words: '', ssnHolderIds: null, referredIds: [] };

interface Asked {
  readonly query: { readonly 'Filter.Keyword': string; readonly 'Filter.Ssn.Text'?: string };
  readonly headers: { readonly 'X-Keyword'?: string };
}

function keywordOf({ query, headers }: Asked): string {
  const encoded = headers['X-Keyword'];
  try {
    return encoded === undefined ? query['Filter.Keyword'] : decodeURIComponent(encoded);
  } catch {
    throw invalidField('X-Keyword', 'Must be percent-encoded UTF-8');
  }
}

async function holdersOf(ctx: UserContext, ssns: readonly string[]): Promise<number[]> {
  const holders = await ctx.db
    .selectFrom('profiles')
    .select(['id', 'customerId'])
    .where((row) =>
      row.and(ssns.map((ssn) => row('ssnHash', '=', ctx.keys.lookupHash('ssn', ssn)))),
    )
    .execute();
  const entries = holders.map((profile) => ({ profile }));
  await ctx.audit('ssn.searched', ...(entries.length > 0 ? entries : [{}]));
  return holders.map(({ id }) => id);
}

/** Reads the keyword. A whole SSN is counted against the limit and audited before it is used. */
export async function termsOf(caller: Caller<Actor>, asked: Asked): Promise<Terms> {
  const keyword = keywordOf(asked);
  if (!keyword && !asked.query['Filter.Ssn.Text']) return NO_TERMS;
  const { ssn, rest: words } = splitSsn(keyword);
  // A filter on the SSN must still hold, and a NUL can come only from the header.
  const isSought = keyword !== '' && !keyword.includes('\0') && !asked.query['Filter.Ssn.Text'];
  const referredIds = isSought
    ? await caller.reading(({ db }) => referenceHolderIds(db, keyword))
    : [];
  const ssns = [ssn, splitSsn(asked.query['Filter.Ssn.Text'] ?? '').ssn].filter(
    (one) => one !== null,
  );
  if (ssns.length === 0) return { words, referredIds, ssnHolderIds: null };
  await spend(caller, SSN_LOOKUPS, String(caller.actor.id));
  return {
    words,
    referredIds,
    ssnHolderIds: await caller.transaction((ctx) => holdersOf(ctx, ssns)),
  };
}
