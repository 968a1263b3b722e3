import { API_KEY_PREFIX } from '../accounts/auth/index.ts';
import { ashby } from './ashby/index.ts';
import { checkr } from './checkr/index.ts';
import type { Connectors } from './connections/index.ts';
import { greenhouse } from './greenhouse/index.ts';
import { scim } from './scim/index.ts';

/** The server's part of each connector in the contract's list. */
export const SERVED_CONNECTORS: Connectors = {
  Greenhouse: greenhouse,
  Ashby: ashby,
  Checkr: checkr,
  Scim: scim,
  Api: { keyPrefix: API_KEY_PREFIX },
};
