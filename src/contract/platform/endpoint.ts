import type * as z from 'zod';
import { AnyRole, type Permission } from './permissions.ts';

/**
 * Who may call. A list of permissions needs all of them; a list of roles, any one. 'signedIn' is any
 * user of the portal, and 'ownAccount' lets outside researchers in too.
 */
export type Access =
  | 'public'
  | 'ownAccount'
  | 'signedIn'
  | Permission
  | readonly Permission[]
  | { readonly roles: readonly AnyRole[] };

export interface Endpoint {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** The path has `{name}` for each member of `params`. */
  readonly path: string;
  readonly summary: string;
  readonly access: Access;
  /** For what only the user themselves may do: certify, pay, take adverse action, change the account. */
  readonly refusedUnderImpersonation?: true;
  readonly params?: z.ZodObject;
  readonly query?: z.ZodObject;
  /** For optional text that must stay out of the address. */
  readonly headers?: z.ZodObject;
  readonly body?: z.ZodType;
  /** For a JSON body that can pass the usual 1 MB. */
  readonly maxBodyBytes?: number;
  /** The body is in another service's format, as JSON or plain text. The handler reads its bytes. */
  readonly hasForeignBody?: true;
  /** Without `response` or `download`, the answer is 204. */
  readonly response?: z.ZodType;
  /** Answers with a file: `{ fileName, content }`, or the bytes if the caller accepts those. */
  readonly download?: true;
  /** Takes multipart/form-data: the members of `body` as fields, and one part named `file`. */
  readonly upload?: { readonly maxBytes: number };
  /** The call that reads what this one overwrites. Its answer's `ETag` can be sent as `If-Match`. */
  readonly replaces?: Endpoint;
  /** The query of that read, where the path alone does not name the record. */
  readonly replacesQuery?: (request: never) => Address['query'];
}

/** What the portal posts to an address that a customer gave. */
export interface OutgoingMessage {
  readonly type: string;
  readonly summary: string;
  readonly headers: z.ZodObject;
  readonly body: z.ZodType;
}

/** Declares a call once, for validation, the types on both sides and OpenAPI. */
export function endpoint<const E extends Endpoint>(declaration: E): E {
  return declaration;
}

type Sent<E, K extends string> =
  E extends Record<K, infer S extends z.ZodType> ? Record<K, z.input<S>> : unknown;
type Parsed<E, K extends string> =
  E extends Record<K, infer S extends z.ZodType> ? Record<K, z.output<S>> : unknown;

/** What a caller sends. */
export type Request<E extends Endpoint> = Sent<E, 'params'> &
  Sent<E, 'query'> &
  (E extends { headers: infer S extends z.ZodType } ? { headers?: z.input<S> } : unknown) &
  Sent<E, 'body'>;

/** The same once it has been checked, with defaults filled in. */
export type CheckedRequest<E extends Endpoint> = Parsed<E, 'params'> &
  Parsed<E, 'query'> &
  Parsed<E, 'headers'> &
  Parsed<E, 'body'>;

export type Response<E extends Endpoint> = E extends { response: infer S extends z.ZodType }
  ? z.output<S>
  : void;

interface Holder {
  readonly role: AnyRole;
  readonly permissions: readonly Permission[];
}

/** Whether a signed-in user passes. The server asks this of every call, the portal of every page. */
export function isPermitted(access: Access, user: Holder): boolean {
  if (access === 'public' || access === 'ownAccount') return true;
  if (typeof access === 'object' && 'roles' in access) return access.roles.includes(user.role);
  if (user.role === 'OutsideResearcher') return false;
  if (typeof access === 'string') return access === 'signedIn' || user.permissions.includes(access);
  return access.every((permission) => user.permissions.includes(permission));
}

type Scalar = string | number | boolean;

export interface Address {
  readonly params?: Readonly<Record<string, Scalar>>;
  readonly query?: Readonly<Record<string, Scalar | readonly Scalar[] | null | undefined>>;
}

/** The path and query string of one call. A list repeats its key. */
export function addressOf({ path }: Endpoint, { params = {}, query = {} }: Address): string {
  const filled = path.replaceAll(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    [value ?? []].flat().map((item): [string, string] => [key, String(item)]),
  );
  return pairs.length === 0 ? filled : `${filled}?${new URLSearchParams(pairs).toString()}`;
}
