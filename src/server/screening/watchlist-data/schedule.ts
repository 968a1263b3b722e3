import { every } from '../../platform/jobs/job.ts';
import { loadFromPublisher } from './load.ts';
import { followedLists } from './queries.ts';

/** A new installation calls no publisher until one of its staff has asked it to. */
export const fetchLists = every('23 */4 * * *', 'fetch-watchlists', async (caller) => {
  if (!caller.adapters.publisher) return;
  for (const list of await caller.transaction(({ db }) => followedLists(db))) {
    await loadFromPublisher(caller, list).catch((err: unknown) =>
      caller.log.error({ err, list }, 'could not update a list'),
    );
  }
});
