import {
  type Address,
  addressOf,
  type Endpoint,
  type Request,
  type Response,
} from '../../../contract/platform/endpoint.ts';
import type { FieldErrors, Problem } from '../../../contract/platform/errors.ts';
import { CODE_NEEDED } from '../../../contract/compliance/applicant-site/visit.ts';
import { dropAllDrafts } from './drafts.ts';
import { saveFile } from '../../lib/save-file.ts';

const LINK = 'X-Applicant-Link';
const SESSION = 'X-Applicant-Session';
const ANSWER = 'answer';

/** A refusal or, with status 0, no answer at all. */
export class Failure extends Error {
  readonly status: number;
  readonly code: string;
  readonly errors: FieldErrors;
  /** Seconds until a call that was refused for its rate is allowed again. */
  retryIn = 0;

  constructor({ title = '', status = 0, code = '', errors = {} }: Partial<Problem>) {
    super(title);
    this.status = status;
    this.code = code;
    this.errors = errors;
  }
}

function forgetLinks(): void {
  for (const held of [LINK, SESSION, ANSWER]) sessionStorage.removeItem(held);
  dropAllDrafts();
}

/** Of a position's standing link. It is nobody's own, so it stays in the address. */
export const standingToken = (): string | undefined => /^#start\.(\w*)/i.exec(location.hash)?.[1];

/** Moves the token from the address to this tab, so that it stays out of history and screenshots. */
export function takeLink(): void {
  if (standingToken() !== undefined) {
    // The tab can hold the screening of whoever used it before.
    if (hasLink() || answerToken()) forgetLinks();
    return;
  }
  const [, isAnswer, token] = /^#(answer\.)?([\w-]+)/.exec(location.hash) ?? [];
  if (!token) return;
  const name = isAnswer ? ANSWER : LINK;
  // Another link can be another person's.
  if (token !== sessionStorage.getItem(name)) forgetLinks();
  sessionStorage.setItem(name, token);
  history.replaceState(null, '', location.pathname);
}

/** Of a link to the answer to a request, which opens no screening. */
export const answerToken = (): string | null => sessionStorage.getItem(ANSWER);

/** Gives true once a new code has been entered, and false if the applicant turned back. */
type Renewal = () => Promise<boolean>;

let renew: Renewal | undefined;

/** While this is set, a call whose session has run out waits for a new one and is then made again. */
export function renewSessionsWith(renewal: Renewal | undefined): void {
  renew = renewal;
}

export const hasLink = (): boolean => sessionStorage.getItem(LINK) !== null;
export const hasSession = (): boolean => sessionStorage.getItem(SESSION) !== null;
export const keepSession = (session: string): void => sessionStorage.setItem(SESSION, session);
export const endSession = (): void => sessionStorage.removeItem(SESSION);

type Parts = Address & { body?: object; file?: File };

function payloadOf({ body, file }: Parts): FormData | string | undefined {
  if (!file) return body && JSON.stringify(body);
  const form = new FormData();
  for (const [name, value] of Object.entries(body ?? {})) form.append(name, String(value));
  form.append('file', file);
  return form;
}

export async function call<E extends Endpoint>(
  endpoint: E,
  request: Request<E> & { file?: File },
): Promise<Response<E>> {
  const body = payloadOf(request as Parts);
  const answer = await fetch(addressOf(endpoint, request as Parts), {
    method: endpoint.method,
    body,
    headers: {
      [LINK]: sessionStorage.getItem(LINK) ?? '',
      [SESSION]: sessionStorage.getItem(SESSION) ?? '',
      ...(typeof body === 'string' && { 'content-type': 'application/json' }),
    },
  }).catch(() => Promise.reject(new Failure({})));
  const content: unknown = await answer.json().catch(() => undefined);
  if (answer.ok) return content as Response<E>;
  const failure = new Failure({ ...(content as Problem), status: answer.status });
  failure.retryIn = Number(answer.headers.get('retry-after'));
  if (failure.code === CODE_NEEDED) {
    endSession();
    if (await renew?.()) return call(endpoint, request);
  }
  throw failure;
}

export async function download<E extends Endpoint & { download: true }>(
  endpoint: E,
  request: Request<E> & { file?: File },
): Promise<void> {
  const answer: unknown = await call(endpoint, request);
  const { fileName, content } = answer as { fileName: string; content: string };
  const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
  saveFile(
    new File([bytes], fileName, {
      type: `application/${fileName.endsWith('.zip') ? 'zip' : 'pdf'}`,
    }),
  );
}
