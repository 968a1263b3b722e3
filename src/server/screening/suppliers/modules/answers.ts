import * as z from 'zod';
import { SupplierLead } from '../../../../contract/screening/work-queue/work-queue.ts';
import type { PostAnswer } from '../../../adapters/outgoing-http/sender.ts';
import type { Reply } from '../supplier.ts';

// How the modules read an HTTP answer.

/** What a status other than success says of a call. */
export function failureOf(answer: PostAnswer): Reply | null {
  if (typeof answer.status === 'string')
    return { is: answer.status === 'Forbidden' ? 'Forbidden' : answer.wasSent ? 'Lost' : 'Busy' };
  const { status, retryAfter } = answer;
  if (status === 408 || status === 429) return { is: 'Busy', retryAfter };
  if (status >= 500) return { is: 'Lost' };
  if (status >= 200 && status < 300) return null;
  return { is: 'Refused', note: `It answered with the status ${status}.` };
}

/** Undefined for a body that is not JSON of this shape. */
export function jsonOf<S extends z.ZodType>(
  schema: S,
  { body }: { body?: string; status?: unknown },
): z.output<S> | undefined {
  try {
    return schema.parse(JSON.parse(body ?? ''));
  } catch {
    return undefined;
  }
}

/** A service's text, which can be absent, null or blank. */
export const SaidText = z
  .string()
  .nullish()
  .transform((text) => text?.trim().slice(0, 200) || null);

export const leadOf = (
  title: string,
  facts: Record<string, string | null | undefined>,
  link: string | null = null,
): SupplierLead => ({
  title,
  facts: Object.entries(facts).flatMap(([label, value]) => (value ? { label, value } : [])),
  link,
});
