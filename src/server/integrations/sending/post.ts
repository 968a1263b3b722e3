import type { Attempt } from '../../../contract/integrations/webhooks/webhooks.ts';
import type { Post } from '../../adapters/outgoing-http/sender.ts';
import type { Caller } from '../../platform/context.ts';
import { pauseEnd } from './retries.ts';

export const LOGGED_ATTEMPTS = 40;

export interface Outcome {
  readonly attempt: Attempt & { readonly isRefused?: boolean };
  readonly isDelivered: boolean;
  readonly pausedUntil: string | null;
}

/** The answer's body is never kept: it is another system's text, and could hold anything. */
export async function tryPost(
  caller: Caller,
  post: Post,
  isAccepted: (body: string) => boolean = () => true,
): Promise<Outcome> {
  const [at, began] = [caller.clock.now(), performance.now()];
  const answer = await caller.adapters.httpSender.post(post);
  const attempt = {
    at,
    status: answer.status,
    milliseconds: Math.round(performance.now() - began),
  };
  if (!('body' in answer)) return { attempt, isDelivered: false, pausedUntil: null };
  const isDelivered = answer.status >= 200 && answer.status < 300;
  if (isDelivered && !isAccepted(answer.body))
    return { attempt: { ...attempt, isRefused: true }, isDelivered: false, pausedUntil: null };
  const pausedUntil = isDelivered
    ? null
    : pauseEnd(answer.status, answer.retryAfter, caller.clock.now());
  return { attempt, isDelivered, pausedUntil };
}
