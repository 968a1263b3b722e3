import type { Supplier } from '../supplier.ts';

/** An outside researcher has an order as soon as it is on their list, which they sign in to read. */
export const researcher: Supplier = {
  takesRepeats: true,
  submit: () => Promise.resolve({ is: 'Accepted' }),
};
