import {
  hashKey,
  MutationCache,
  QueryCache,
  QueryClient,
  useMutation,
  type UseMutationOptions,
  type UseMutationResult,
} from '@tanstack/react-query';
import { useRef } from 'react';
import type { Endpoint } from '../../contract/platform/endpoint.ts';
import { type Answer, call, type CallOptions, type Sent } from './api.ts';
import { ApiError, isUncertain } from './api-error.ts';
import { dismissesToasts } from './error-policy.ts';
import { reportFailure } from './errors.ts';
import { dismissToasts, showSuccess } from './toasts.ts';

/** Reloads all that is on screen. */
export const reload = (): Promise<void> =>
  queryClient.invalidateQueries({ predicate: ({ meta }) => !meta?.isSession });

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    queries: { staleTime: 5000, retry: false, networkMode: 'always', refetchOnReconnect: true },
    mutations: { networkMode: 'always' },
  },
  // A change whose answer was lost may have been made, so the screen must show what is now true.
  mutationCache: new MutationCache({ onError: (error) => void (isUncertain(error) && reload()) }),
  queryCache: new QueryCache({
    onError(error, query) {
      const isAwaited = query.state.data === undefined && query.getObserversCount() > 0;
      reportFailure(error, isAwaited && !query.meta?.isBackground ? 'load' : 'background');
    },
  }),
});

export interface ApiQuery<E extends Endpoint> {
  readonly queryKey: readonly unknown[];
  readonly queryFn: () => Promise<Answer<E>>;
}

/** Options for `useQuery`, and for a route's loader through `prefetch`. */
export function apiQuery<E extends Endpoint>(endpoint: E, request: Sent<E>): ApiQuery<E> {
  return { queryKey: [endpoint.path, request], queryFn: () => call(endpoint, request) };
}

/** Starts loading without holding up navigation, so the page opens at once on its skeleton. */
export function prefetch<E extends Endpoint>(query: ApiQuery<E>): void {
  void queryClient.prefetchQuery(query);
}

export interface MutationOptions<E extends Endpoint> extends Pick<CallOptions, 'onProgress'> {
  /** The toast to show. */
  readonly success?: string;
  readonly onSuccess?: (answer: Answer<E>) => unknown;
  /** Besides what the error policy does. */
  readonly onError?: (error: Error) => unknown;
  /** False for a call that changes nothing on screen, or that deletes what the screen shows. */
  readonly refresh?: boolean;
  /** Takes the place of the plain call, for a change that needs several. */
  readonly send?: () => Promise<Answer<E>>;
}

export type ApiMutation<E extends Endpoint> = UseMutationResult<
  Answer<E>,
  Error,
  Sent<E> & Pick<CallOptions, 'idempotencyKey'>
>;

/** A quick call can end between two clicks, and the second would then land on whatever is there. */
function dropRestOfDoubleClick(): void {
  addEventListener(
    'click',
    (event) => {
      if (event.detail < 2) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true, once: true },
  );
}

/**
 * `useMutation`, but a repeat of the latest request while it is under way is not sent, and shares its
 * answer. A disabled button is not enough, because `isPending` reaches the screen a moment later.
 */
export function useSingleMutation<Data, Variables = void>(
  options: UseMutationOptions<Data, Error, Variables>,
): UseMutationResult<Data, Error, Variables> {
  const mutation = useMutation(options);
  const underWay = useRef<{ key: unknown; answer: Promise<Data> }>(undefined);
  const mutateAsync: typeof mutation.mutateAsync = (...sent) => {
    const key = (sent[0] as { file?: File } | undefined)?.file ?? hashKey([sent[0]]);
    if (underWay.current?.key === key) return underWay.current.answer;
    const answer = mutation.mutateAsync(...sent).finally(() => {
      if (underWay.current?.key === key) underWay.current = undefined;
    });
    underWay.current = { key, answer };
    dropRestOfDoubleClick();
    return answer;
  };
  const mutate: typeof mutation.mutate = (...sent) => void mutateAsync(...sent).catch(() => {});
  return { ...mutation, mutate, mutateAsync };
}

/**
 * A call that the user sets off. Failures follow the error policy. After a change, all that is on
 * screen reloads before the call counts as done, so that no list is ever stale.
 */
export function useApiMutation<E extends Endpoint>(
  endpoint: E,
  options: MutationOptions<E> = {},
): ApiMutation<E> {
  const { success, onSuccess, onProgress, refresh = endpoint.method !== 'GET' } = options;
  return useSingleMutation({
    mutationFn: (request) =>
      options.send?.() ??
      call(endpoint, request, { onProgress, idempotencyKey: request.idempotencyKey }),
    // What was sent can hold an SSN or a password.
    gcTime: 0,
    onMutate() {
      if (dismissesToasts(endpoint)) dismissToasts();
    },
    async onSuccess(answer) {
      if (refresh) await reload();
      if (success) showSuccess(success);
      await onSuccess?.(answer);
    },
    onError(error) {
      reportFailure(error, 'change');
      options.onError?.(error);
      // A conflict, or a record that is gone, means that the screen is out of date.
      if (error instanceof ApiError && [404, 409].includes(error.status)) void reload();
    },
  });
}
