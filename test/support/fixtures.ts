import { test as base } from 'vitest';
import { type Client, clientOf } from './client.ts';
import { type Given, givenOf } from './given.ts';
import { type Portal, startPortal } from './portal.ts';

export { describe, expect } from 'vitest';

/** `test`, with the worker's `portal`, builders in `given`, and a `stranger` who has no token. */
export const test = base.extend<{
  sharedPortal: Portal;
  portal: Portal;
  given: Given;
  stranger: Client;
}>({
  sharedPortal: [
    // oxlint-disable-next-line no-empty-pattern -- Vitest reads dependencies from this pattern
    async ({}, provide) => {
      const portal = await startPortal();
      await provide(portal);
      await portal.close();
    },
    { scope: 'worker' },
  ],
  async portal({ sharedPortal }, provide) {
    await provide(sharedPortal);
    sharedPortal.clock.reset();
    // One test's orders must not move the next one's expected dates.
    await sharedPortal.system.transaction(({ db }) => db.deleteFrom('turnarounds').execute());
  },
  given: ({ portal }, provide) => provide(givenOf(portal)),
  stranger: ({ portal }, provide) => provide(clientOf(portal)),
});
