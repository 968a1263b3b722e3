import { listDemoAccounts } from '../../contract/demo.ts';
import type { Adapters } from '../adapters/adapters.ts';
import type { Clock } from '../platform/clock.ts';
import type { Keyring } from '../platform/crypto/keyring.ts';
import type { Db } from '../platform/db/database.ts';
import type { Feature } from '../platform/feature.ts';
import { handleInSteps } from '../platform/http/route.ts';
import { readAccounts } from './access.ts';
import { mailboxMailer, mailboxRoute, mailboxTexter } from './mailbox.ts';
import { SANDBOX, sandboxVendor } from './sandbox-vendor.ts';

export { accessFile } from './access.ts';
export { ensureSampleData } from './sample-data.ts';

/** Nothing that the demo does leaves the machine. */
export const demoAdapters = (
  unconfined: Db,
  keys: Keyring,
  clock: Clock,
): Omit<Adapters, 'storage'> => ({
  mailer: mailboxMailer(unconfined, keys, clock),
  texter: mailboxTexter(unconfined, keys, clock),
  vendors: new Map([[SANDBOX, sandboxVendor(clock)]]),
});

export const demo: Feature = {
  routes: [
    mailboxRoute,
    handleInSteps(listDemoAccounts, async ({ settings }) => ({ items: readAccounts(settings) })),
  ],
};
