export { type Outcome, LOGGED_ATTEMPTS, tryPost } from './post.ts';
export { nextTry, pauseEnd } from './retries.ts';
export { LEASE, type Line, startSenders } from './senders.ts';
export { problemWith, requireTarget } from './target.ts';
export { warnAdministrators } from './warn.ts';
