import * as z from 'zod';
import { line, orNull } from '../../platform/fields.ts';
import type { ConnectorDefinition } from '../connections/definition.ts';
import { WebhookUrl } from '../webhooks/webhooks.ts';

export const MAX_CHECKR_WEBHOOKS = 2;

const CheckrWebhook = z.object({
  url: WebhookUrl,
  includesObject: z.boolean(),
  createdAt: orNull(z.iso.datetime()),
});
export type CheckrWebhook = z.infer<typeof CheckrWebhook>;

const Slug = line(100).regex(/^[\w-]+$/, 'Use letters, digits, hyphens and underscores');

const CheckrSettings = z.object({
  /** By service number, the slugs that the other system already sends for packages. */
  slugs: z
    .record(z.string().max(30), Slug)
    .refine((all) => Object.keys(all).length <= 200, 'Give at most 200')
    .default({}),
  webhooks: z
    .array(CheckrWebhook)
    .max(MAX_CHECKR_WEBHOOKS, `A connection can have ${MAX_CHECKR_WEBHOOKS} webhooks`)
    .refine(
      (all) => new Set(all.map(({ url }) => url)).size === all.length,
      'Give each address once',
    )
    .default([]),
});
export type CheckrSettings = z.infer<typeof CheckrSettings>;

export const slugOf = ({ slugs }: Pick<CheckrSettings, 'slugs'>, serviceNumber: string): string =>
  slugs[serviceNumber] ?? serviceNumber.toLowerCase();

export const CHECKR = {
  name: 'Checkr-compatible API',
  basePath: '/checkr-api/v1',
  role: 'CustomerUser',
  permissions: {
    // Without the searches on other names, a report that has a finding could read as clear.
    needed: [
      'Profiles.View',
      'Profiles.Edit',
      'Profiles.Create',
      'Orders.View',
      'Orders.ViewOtherNames',
    ],
    usual: [
      'Profiles.SendApplicantRequests',
      'Profiles.SubmitDraft',
      'Profiles.Cancel',
      'Profiles.ViewProfileSummaryReviewStatus',
      'Profiles.SummaryStatus',
    ],
    optional: ['Profiles.SchedulePreAdverseAndAdverseAction', 'PII.ViewDoB'],
  },
  settings: CheckrSettings,
  ordersWithoutInvitation: true,
} as const satisfies ConnectorDefinition;
