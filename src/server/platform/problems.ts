import type * as z from 'zod';
import { check, type FieldErrors, type Problem } from '../../contract/platform/errors.ts';

/** Thrown to refuse a call. It rolls the transaction back and becomes the problem document. */
export class Refusal extends Error implements Problem {
  readonly status: number;
  readonly code: string;
  readonly title: string;
  readonly errors: FieldErrors;
  retryAfterSeconds?: number;
  /** The WWW-Authenticate header of a 401, where that is not for a bearer token. */
  challenge?: string;

  constructor(status: number, code: string, title: string, errors: FieldErrors = {}) {
    super(title);
    this.status = status;
    this.code = code;
    this.title = title;
    this.errors = errors;
  }
}

export function invalid(errors: FieldErrors): Refusal {
  const [field, messages] = Object.entries(errors)[0] ?? ['body', []];
  return new Refusal(422, 'InvalidInput', `${field}: ${messages[0]}`, errors);
}

export const invalidField = (field: string, message: string): Refusal =>
  new Refusal(422, 'InvalidInput', message, { [field]: [message] });

export const unauthorized = (title: string): Refusal => new Refusal(401, 'Unauthorized', title);

export const forbidden = (title = 'You do not have permission to do this'): Refusal =>
  new Refusal(403, 'Forbidden', title);

/** Another customer's record gets this answer too, because it must look the same as a missing one. */
export const notFound = (what: string): Refusal =>
  new Refusal(404, 'NotFound', `${what} not found`);

export const conflict = (title: string, code = 'WrongState'): Refusal =>
  new Refusal(409, code, title);

export const tooLarge = (title: string): Refusal => new Refusal(413, 'TooLarge', title);

export function tooMany(retryAfterSeconds: number): Refusal {
  const seconds = Math.max(1, Math.ceil(retryAfterSeconds));
  const refusal = new Refusal(429, 'RateLimited', `Too many requests. Try again in ${seconds} s`);
  refusal.retryAfterSeconds = seconds;
  return refusal;
}

export function found<T>(record: T | undefined, what: string): T {
  if (record === undefined) throw notFound(what);
  return record;
}

/** The checked value, or a 422 whose field paths start with `prefix`. */
export function checked<S extends z.ZodType>(schema: S, value: unknown, prefix = ''): z.output<S> {
  const result = check(schema, value);
  if (result.ok) return result.value;
  const errors = Object.entries(result.errors).map(([field, messages]): [string, string[]] => [
    prefix + field,
    messages,
  ]);
  throw invalid(Object.fromEntries(errors));
}

export function reasonsOf({ errors, title }: Refusal): string[] {
  const messages = Object.values(errors).flat();
  return messages.length > 0 ? messages : [title];
}
