import * as z from 'zod';
import { DOCUMENT_LIMITS } from '../../orders/documents/documents.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Instant, line } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';
import {
  BULK_LIMITS,
  BulkOutcome,
  BulkOutcomes,
  profileIds,
} from '../../profiles/profiles/bulk.ts';
import { NewProfile } from '../../profiles/profiles/create.ts';

export const Language = z.enum(['en', 'es']);
export type Language = z.infer<typeof Language>;

export const SENDERS = ['Profiles.View', 'Profiles.SendApplicantRequests'] as const;

const ApplicantRequest = z
  .object({
    profile: NewProfile.optional().meta({ description: 'A new person. Needs Profiles.Create' }),
    profileIds: profileIds(BULK_LIMITS.other).optional(),
    importBatchId: Id.optional().meta({ description: 'Every draft of that import' }),
    serviceNumbers: z.array(line(50)).max(50).default([]).meta({
      description: 'Added to each profile that lacks them. Needs Profiles.Edit',
    }),
    language: Language.default('en'),
    byText: z.boolean().default(false).meta({ description: 'As well as by email' }),
    startAtOnce: z.boolean().default(false).meta({
      description: 'Accepts the certification, and transmits once consent is complete',
    }),
    allowDuplicates: z.boolean().optional().meta({
      description: 'Makes a second profile although the same request for this person is still open',
    }),
  })
  .refine(
    (request) =>
      [request.profile, request.profileIds, request.importBatchId].filter(Boolean).length === 1,
    { path: ['profile'], error: 'Give exactly one of profile, profileIds and importBatchId' },
  );
export type ApplicantRequest = z.output<typeof ApplicantRequest>;

const RequestOutcome = BulkOutcome.extend({
  isRepeat: z.boolean().default(false).meta({
    description: 'Nothing was sent. This is the profile of the same request, which is still open',
  }),
});
export type RequestOutcome = z.infer<typeof RequestOutcome>;

export const sendApplicantRequests = endpoint({
  method: 'POST',
  path: '/gateway-api/v1/profiles/applicant-requests',
  summary: 'Invite a new person, drafts or an import to give their details and consent',
  access: SENDERS,
  body: ApplicantRequest,
  response: listOf(RequestOutcome),
});

export const getRequestOptions = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profiles/applicant-requests/options',
  summary: 'How a request for this customer can be sent, and how long it lasts',
  access: SENDERS,
  query: z.object({ customerId: Id }),
  response: z.object({ days: z.int(), canText: z.boolean(), canStartAtOnce: z.boolean() }),
});

export const resendInvitation = endpoint({
  method: 'POST',
  path: '/gateway-api/v1/profile-actions/{id}/notifications-resend',
  summary: 'Send an open or expired invitation again. Its days start anew, and answers are kept',
  access: SENDERS,
  params: IdParams,
});

export const resendInvitations = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/profile-actions/notifications-resend',
  summary: 'Send several invitations again. Each succeeds or fails on its own',
  access: SENDERS,
  body: z.object({ profileIds: profileIds(BULK_LIMITS.other) }),
  response: BulkOutcomes,
});

export const MessageKind = z.enum([
  'Invitation',
  'Reminder',
  'Guardian',
  'Receipt',
  'Ended',
  'ReportReady',
  'Question',
  'NewLink',
  'NoNewLink',
  'GuardianRefused',
  'Canceled',
  'Delayed',
  'StartedUnsigned',
]);
export type MessageKind = z.infer<typeof MessageKind>;

export const MessageChannel = z.enum(['Email', 'Text']);
export type MessageChannel = z.infer<typeof MessageChannel>;

export const MessageState = z.enum([
  'Queued',
  'Accepted',
  'Delivered',
  'Refused',
  'Bounced',
  'Stopped',
]);
export type MessageState = z.infer<typeof MessageState>;

/** Why a profile stayed a draft once consent was complete. */
export const HoldReason = z.enum([
  'NotAsked',
  'PaymentDue',
  'Incomplete',
  'CannotTransmit',
  'OverCap',
]);
export type HoldReason = z.infer<typeof HoldReason>;

export const InvitationAction = z.enum(['Send', 'Resend', 'FilePaper']);
export type InvitationAction = z.infer<typeof InvitationAction>;

const InvitationMessage = z.object({
  id: Id,
  kind: MessageKind,
  channel: MessageChannel,
  recipient: z.string(),
  state: MessageState,
  createdAt: Instant,
});
export type InvitationMessage = z.infer<typeof InvitationMessage>;

export const getInvitation = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profile-actions/{id}/notifications',
  summary: "A profile's invitation and its messages, the newest first",
  access: 'Profiles.View',
  params: IdParams,
  response: listOf(InvitationMessage).extend({
    invitation: z
      .object({
        sentAt: Instant,
        expiresAt: Instant,
        startsAtOnce: z.boolean(),
        heldBecause: HoldReason.nullable(),
      })
      .nullable(),
    allowedActions: z.array(InvitationAction),
  }),
});

export const filePaperConsent = endpoint({
  method: 'POST',
  path: '/gateway-api/v1/profile-actions/{id}/paper-consent',
  summary: 'File the signed paper form, which completes the consent of an open invitation',
  access: ['Profiles.Edit', 'Profiles.SendApplicantRequests'],
  refusedUnderImpersonation: true,
  params: IdParams,
  upload: { maxBytes: DOCUMENT_LIMITS.bytes },
  body: z.object({
    wantsCopy: z.boolean().default(false).meta({ description: 'The form asks for a free copy' }),
  }),
});
