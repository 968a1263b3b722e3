import type { UseMutationResult } from '@tanstack/react-query';
import { ApiError } from '../../lib/api-error.ts';
import { reportFailure } from '../../lib/errors.ts';
import { useSingleMutation } from '../../lib/queries.ts';

/** A number or reference that does not exist is a slip in typing here, so it stays by its field. */
export const isSlip = (error: unknown): error is ApiError =>
  error instanceof ApiError && [404, 413, 422].includes(error.status);

export function usePrint<Input, Answer>(
  print: (input: Input) => Promise<Answer>,
  onSuccess: (answer: Answer) => void,
): UseMutationResult<Answer, Error, Input> {
  return useSingleMutation({
    mutationFn: print,
    gcTime: 0,
    onSuccess,
    onError: (error) => (isSlip(error) ? undefined : reportFailure(error, 'change')),
  });
}
