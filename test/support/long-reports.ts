import type { FoundRecord } from '../../src/contract/orders/orders/records.ts';
import { chargeOf, recordOf } from './records.ts';

/**
 * Cases that nobody could take for one another. Their numbers are multiples of eleven, so that none
 * is another with two digits swapped.
 */
export const casesOf = (
  name: string,
  first: number,
  count: number,
  charges: number,
): FoundRecord[] =>
  Array.from({ length: count }, (_, at) =>
    recordOf(name, {
      courtState: 'TX',
      caseNumber: `CR-${100_001 + 11 * (first + at)}`,
      charges: Array.from({ length: charges }, (__, place) =>
        chargeOf({
          description: `Theft of a kayak, count ${place + 1}`,
          sentence: 'A fine of $250',
        }),
      ),
    }),
  );
