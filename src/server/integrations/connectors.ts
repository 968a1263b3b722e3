import { API_KEY_PREFIX } from '../accounts/auth/index.ts';
import { checkr } from './checkr/index.ts';
import type { Connectors } from './connections/index.ts';

/** The server's part of each connector in the contract's list. */
export const SERVED_CONNECTORS: Connectors = {
  Checkr: checkr,
  Api: { keyPrefix: API_KEY_PREFIX },
};
