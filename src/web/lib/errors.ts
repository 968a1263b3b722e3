import { ApiError } from './api-error.ts';
import { SIGN_IN_OVER } from './api.ts';
import { reactionTo } from './error-policy.ts';
import { leaveForSignIn } from './sign-out.ts';
import { showErrors } from './toasts.ts';

type Opener = (code: string, replace: boolean) => void;

let openErrorPage: Opener | undefined;

export function setErrorPageOpener(opener: Opener): void {
  openErrorPage = opener;
}

/** `load` is what the screen is waiting to show; `background` is a prefetch or a refresh. */
export function reportFailure(error: unknown, during: 'load' | 'change' | 'background'): void {
  if (error instanceof ApiError && error.code === SIGN_IN_OVER) {
    leaveForSignIn('lapsed');
    return;
  }
  const reaction = during === 'background' ? null : reactionTo(error);
  if (!reaction) return;
  if ('toast' in reaction) showErrors(reaction.toast);
  // A page that cannot load is replaced, or Back would only land on it and fail again.
  else openErrorPage?.(reaction.errorPage, during === 'load');
}
