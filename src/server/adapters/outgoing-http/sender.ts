export interface Post {
  /** POST by default. */
  readonly method?: 'POST' | 'PUT' | 'PATCH';
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  /** JSON, sent byte for byte. */
  readonly body: string;
}

/** 'Forbidden' is an address that the operator does not allow; 'Unreachable' covers time-outs too. */
export type PostAnswer =
  | { readonly status: number; readonly body: string; readonly retryAfter?: string }
  | { readonly status: 'Forbidden' | 'Unreachable' };

/** Sends JSON to an address that a user of the portal gave. It follows no redirect. */
export interface HttpSender {
  post(post: Post): Promise<PostAnswer>;
}
