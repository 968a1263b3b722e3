import type { Mailer } from './mail/mailer.ts';
import type { Storage } from './storage/storage.ts';
import type { Vendor } from './vendors/vendor.ts';

/** The outside world, as features see it. */
export interface Adapters {
  /** Null when no mail server is configured. */
  readonly mailer: Mailer | null;
  readonly storage: Storage;
  /** By the name that a catalogue service gives as its vendor. */
  readonly vendors: ReadonlyMap<string, Vendor>;
}
