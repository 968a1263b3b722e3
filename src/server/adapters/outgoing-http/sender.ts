import type { IncomingHttpHeaders } from 'node:http';

export interface Post {
  /** POST by default. */
  readonly method?: 'GET' | 'POST' | 'PUT' | 'PATCH';
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  /** JSON, sent byte for byte. */
  readonly body?: string;
  /** The answer is cut off after this many bytes, or else after 64 KB. */
  readonly maxBytes?: number;
  /** The far end acts only once on copies of it, so it may use a connection that is still open. */
  readonly isRepeatable?: boolean;
}

/** 'Forbidden' is an address that the operator does not allow; 'Unreachable' covers time-outs too. */
export type PostAnswer =
  | {
      readonly status: number;
      readonly body: string;
      readonly retryAfter?: string;
      readonly headers?: IncomingHttpHeaders;
    }
  /** With `wasSent`, the far end may have acted on it. */
  | { readonly status: 'Forbidden' | 'Unreachable'; readonly wasSent?: boolean };

/** Sends JSON to an address that a user of the portal gave. It follows no redirect. */
export interface HttpSender {
  post(post: Post): Promise<PostAnswer>;
}
