import * as z from 'zod';
import { STARTS_TASK, TASKS_PATH } from '../../accounts/tasks/tasks.ts';
import { ServiceFeature } from '../../catalog/services/catalog.ts';
import { PossibleCharges } from '../../catalog/services/fees.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, Money } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';

/** How many profiles one call takes: to print, copy or email, and for any other action. */
export const BULK_LIMITS = { sharing: 10, other: 100 } as const;

export const profileIds = (max: number): z.ZodArray<typeof Id> => z.array(Id).min(1).max(max);

const Selection = z.object({ profileIds: profileIds(BULK_LIMITS.other) });

/** What became of one profile. `name` is null for one that was not found. */
export const BulkOutcome = z.object({
  id: Id,
  name: z.string().nullable(),
  succeeded: z.boolean(),
  /** Why it failed, or what to know although it succeeded. */
  reasons: z.array(z.string()),
});
export type BulkOutcome = z.infer<typeof BulkOutcome>;

export const BulkOutcomes = listOf(BulkOutcome);

const Validation = z.object({
  id: Id,
  name: z.string().nullable(),
  /** Unknown is a profile that was not found. */
  result: z.enum(['Passed', 'Failed', 'Unknown']),
  reasons: z.array(z.string()),
  emptyServices: z.array(z.string()),
  notes: z.array(z.string()),
  features: z.array(ServiceFeature),
  total: Money.nullable(),
  possibleCharges: PossibleCharges,
});
export type Validation = z.infer<typeof Validation>;

export const validateProfiles = endpoint({
  method: 'POST',
  path: '/gateway-api/v1/profile-actions/validate',
  summary: 'A dry run of transmit: whether each profile would pass, and its price',
  access: 'Profiles.SubmitDraft',
  body: Selection,
  response: listOf(Validation),
});

/** What a user says with a transmit, beyond accepting the certification. */
export const TransmitChoices = z.object({
  certifiesInterviews: z.boolean().default(false).meta({
    description: 'Certifies the statement on personal interviews. No interview goes without it',
  }),
  wantsCopy: z.boolean().default(false).meta({
    description:
      'The applicant asked for a free copy on your own form, so one is sent on completion',
  }),
});
export type TransmitChoices = z.infer<typeof TransmitChoices>;

export const transmitProfiles = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/profile-actions/transmit',
  summary: 'Certify and transmit several drafts. Each succeeds or fails on its own',
  access: 'Profiles.SubmitDraft',
  refusedUnderImpersonation: true,
  body: Selection.extend({
    disclaimerAccepted: z.literal(true, 'Accept the certification to transmit these profiles'),
    ...TransmitChoices.shape,
    expectedTotals: z
      .array(z.object({ id: Id, total: Money }))
      .max(BULK_LIMITS.other)
      .default([])
      .meta({
        description: 'The prices that the user saw. A profile fails if its own has changed',
      }),
  }),
  response: BulkOutcomes,
});

export const startTransmit = endpoint({
  ...transmitProfiles,
  ...STARTS_TASK,
  path: `${TASKS_PATH}/transmit`,
  summary:
    'Certify several drafts and transmit them in the background. With `expectedTotals`, a profile that has none is refused',
});

export const archiveProfiles = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/profile-actions/archive',
  summary: 'Archive several profiles',
  access: 'Profiles.ArchiveCompleted',
  body: Selection,
  response: BulkOutcomes,
});

export const unarchiveProfiles = endpoint({
  ...archiveProfiles,
  path: '/gateway-api/v1/profile-actions/unarchive',
  summary: 'Return several archived profiles to the status that each had',
});

export const deleteProfiles = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/profile-actions/delete',
  summary: 'Delete several profiles that were never transmitted',
  access: 'Profiles.Edit',
  body: Selection,
  response: BulkOutcomes,
});

export const moveProfiles = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/profile-actions/folder',
  summary: "Move profiles to one of their customer's folders, or with null out of any",
  access: 'Profiles.Edit',
  body: Selection.extend({ folderId: Id.nullable() }),
  response: BulkOutcomes,
});

export const highlightProfiles = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/profile-actions/highlight',
  summary: 'Set or clear the highlight, which everyone who sees the profile sees',
  access: 'Profiles.Edit',
  body: Selection.extend({ highlighted: z.boolean() }),
  response: BulkOutcomes,
});

export const subscribeToProfiles = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/profile-actions/subscribe',
  summary: "Start or stop following profiles' notifications",
  access: 'Profiles.View',
  body: Selection.extend({ subscribed: z.boolean().default(true) }),
  response: BulkOutcomes,
});

export const moveProfilesToSite = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/profile-actions/site',
  summary: 'Put several profiles at a site, or at none. Each succeeds or fails on its own',
  access: 'Profiles.Edit',
  body: Selection.extend({ siteId: Id.nullable() }),
  response: BulkOutcomes,
});
