import type { Endpoint } from '../../contract/platform/endpoint.ts';
import { ADDRESS_NOT_ALLOWED, IMPERSONATING } from '../../contract/platform/errors.ts';
import { ApiError, CLASH, messagesOf } from './api-error.ts';
import { common } from './common-text.ts';

/** The changes whose 401 and 422 answers their own screens show. */
const LEFT_TO_THE_SCREEN = [
  /^PUT .*\/profile-actions(\/\{id\})?\/transmit$/,
  /^POST .*\/tasks\/transmit$/,
  /^POST .*\/profiles(\/import|\/validate-import|\/applicant-requests|\/\{id\}\/documents)?$/,
  /^PUT .*\/profiles\/\{id\}\/(job|addresses|eligibility)$/,
  /^(POST|PUT) .*\/orders(\/\{id\}|\/ccf|\/\{profileId\}\/services)?$/,
  /^POST .*\/(driver-license\/validate|adverse-actions|pay)$/,
  /^POST .*\/operations\/billing\/.*\/(transactions|refunds)$/,
  /^POST \/user-api\/v1\/(sign-in\/.*|setup|sign-up|activate.*|flows\/.*)$/,
  /^POST \/user-api\/v1\/users(\/me\/factors\/.*)?$/,
  /^PUT \/user-api\/v1\/(users\/\{id\}\/.*|brand-issuers\/.*)$/,
  /^(POST|PUT) .*\/operations\/catalogue(\/\{id\}(\/customers\/.*)?)?$/,
  /^PUT .*\/operations\/letter-templates\/\{id\}$/,
  /^POST .*\/paper-consent$/,
  /^POST .*\/vendors\/\{id\}\/people$/,
  /^PUT \/research-api\/v1\/(orders\/.*|work-list)$/,
  /^(POST|PUT) .*\/standing-links(\/\{id\})?$/,
  /^POST .*\/credentialing\/checks$/,
  /^PUT .*\/operations\/brands\/\{id\}\/logo$/,
  /^(POST|PUT) .*\/webhooks(\/\{id\})?$/,
  /^(POST|PUT) .*\/history-data\/(validate-import|import|\{id\}\/file)$/,
];

const nameOf = ({ method, path }: Endpoint): string => `${method} ${path}`;
const isChangeOfPassword = ({ path }: Endpoint): boolean => path.endsWith('/change-password');

export function isLeftToTheScreen({ status, endpoint }: ApiError): boolean {
  if (isChangeOfPassword(endpoint)) return [401, 403, 404, 422].includes(status);
  // A colleague may have deleted the document or answered the order, which its page explains.
  if (status === 404)
    return /^\/(gateway-api\/v1\/documents|research-api\/v1\/orders)\/\{id\}/.test(endpoint.path);
  return (
    [401, 422].includes(status) &&
    LEFT_TO_THE_SCREEN.some((pattern) => pattern.test(nameOf(endpoint)))
  );
}

/** Releasing a profile's lock happens on the way out of a screen, and must not hide its toast. */
export const dismissesToasts = ({ path }: Endpoint): boolean =>
  !path.endsWith('/profile-actions/{id}/unlock');

export type Reaction = { errorPage: string } | { toast: string[] } | null;

/** What the portal does about a failed call that the user is waiting for. */
export function reactionTo(error: unknown): Reaction {
  if (!(error instanceof ApiError)) return { toast: messagesOf(error) };
  if ([IMPERSONATING, ADDRESS_NOT_ALLOWED, CLASH].includes(error.code))
    return { toast: [error.message] };
  if (isLeftToTheScreen(error)) return null;
  if ([403, 404, 500].includes(error.status)) return { errorPage: `RSC${error.status}` };
  if (error.status === 401) return { toast: [common('error.unauthorized')] };
  // What Okta refuses about an account comes with its own reason.
  if (error.endpoint.path.includes('/lifecycle/')) return { toast: messagesOf(error) };
  // The cause follows the default words, since trying again later would not mend it.
  if (error.status === 422 && !/\/(operations|official-texts)\//.test(error.endpoint.path))
    return { toast: [...new Set([common('error.default'), ...messagesOf(error)])] };
  return { toast: messagesOf(error) };
}
