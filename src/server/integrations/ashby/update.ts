import * as z from 'zod';
import type { UserContext } from '../../platform/context.ts';
import { headersWith, type HiringRequest, statusOf, statusUpdates } from '../hiring/index.ts';

const field = (identifier: string, label: string, value: string, type = 'string'): object => ({
  identifier,
  label,
  type,
  value,
});

/** A result makes Ashby show the assessment as complete, and a reason as canceled. */
export async function updateOf(ctx: UserContext, request: HiringRequest): Promise<object> {
  const { state, phase, words, link, asOf } = await statusOf(ctx, request);
  // Ashby records the time of the start when it sees this very word.
  const progress = state === 'Running' ? 'Started' : words;
  return {
    assessment_id: request.publicId,
    timestamp: Date.parse(ctx.now),
    assessment_profile_url: field('profile', 'Open in the screening portal', link, 'url'),
    ...(phase === 'Stopped'
      ? { cancelled_reason: field('reason', 'Reason', words) }
      : { assessment_status: field('status', 'Status', phase === 'Done' ? 'Complete' : progress) }),
    ...(phase === 'Done' && { assessment_result: field('result', 'Background check', words) }),
    metadata: asOf ? [field('reported_at', 'Report as of', asOf)] : [],
  };
}

const Answer = z.object({ success: z.literal(true).optional() });

/** Ashby refuses with status 200 and `success: false`. It documents no body for a success. */
function isAccepted(body: string): boolean {
  try {
    return body.trim() === '' || Answer.safeParse(JSON.parse(body)).success;
  } catch {
    return false;
  }
}

export const updates = statusUpdates<'Ashby'>({
  setting: 'ASHBY_URL',
  postOf: async (ctx, { settings }, request) => ({
    url: new URL('/assessment.update', ctx.settings.ASHBY_URL ?? 'https://api.ashbyhq.com').href,
    headers: { ...headersWith(settings.apiKey), accept: 'application/json; version=1' },
    body: JSON.stringify(await updateOf(ctx, request)),
  }),
  isAccepted,
});
