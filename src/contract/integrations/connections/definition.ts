import * as z from 'zod';
import type { Permission } from '../../platform/permissions.ts';

/** What the server and the screens both know of one kind of connection. */
export interface ConnectorDefinition<Settings extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  /** Where the other system is pointed, below the portal's address. */
  readonly basePath: string;
  /** Its service account's role. Only an administrator's reaches the customer's users. */
  readonly role: 'CustomerUser' | 'CustomerAdmin';
  readonly permissions: {
    /** It cannot work without these. */
    readonly needed: readonly Permission[];
    /** These are ticked in a new connection's form. */
    readonly usual: readonly Permission[];
    readonly optional: readonly Permission[];
  };
  /** They are stored sealed, so a member that is added later needs a default. */
  readonly settings: Settings;
  /** These settings are never shown again, and a change that leaves one out keeps it. */
  readonly secretSettings?: readonly string[];
  /** It can order without an invitation, under the customer's standing certification. */
  readonly ordersWithoutInvitation?: true;
  /** It uses none of its permissions itself. They are the most that it can give to users. */
  readonly onlyGrants?: true;
}

/** A program of the customer's own, which calls the portal's API with a service account's key. */
export const OWN_PROGRAM = {
  name: 'Your own program',
  basePath: '/gateway-api/v1',
  role: 'CustomerUser',
  permissions: {
    needed: ['Profiles.View'],
    usual: ['Profiles.Edit', 'Profiles.Create', 'Profiles.SendApplicantRequests', 'Orders.View'],
    optional: [
      'Profiles.SubmitDraft',
      'Profiles.ArchiveCompleted',
      'Profiles.Cancel',
      'Orders.ViewOtherNames',
      'Profiles.ViewProfileSummaryReviewStatus',
      'Profiles.SummaryStatus',
      'Profiles.SchedulePreAdverseAndAdverseAction',
      'Invoices.View',
      'PII.ViewSSIN',
      'PII.ViewDoB',
    ],
  },
  settings: z.object({}),
} as const satisfies ConnectorDefinition;

export const offeredPermissions = ({ permissions }: ConnectorDefinition): Permission[] => [
  ...permissions.needed,
  ...permissions.usual,
  ...permissions.optional,
];

/** Whether a connection with these permissions can transmit, and so needs the certification. */
export const canTransmit = (
  { onlyGrants }: ConnectorDefinition,
  permissions: readonly Permission[],
): boolean => !onlyGrants && permissions.includes('Profiles.SubmitDraft');
