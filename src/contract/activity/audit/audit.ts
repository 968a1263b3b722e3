import * as z from 'zod';
import { STARTS_TASK, TASKS_PATH } from '../../accounts/tasks/tasks.ts';
import { AuditKind } from '../../platform/choices.ts';
import { DatePreset } from '../../platform/date-ranges.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Day, Id, Ids, Instant } from '../../platform/fields.ts';
import { pageOf, pageQuery } from '../../platform/paging.ts';
import { ADMINISTRATORS } from '../../platform/permissions.ts';

/** The most events that are counted, paged through or exported at once. */
export const MAX_AUDIT_EVENTS = 10_000;

const AuditEvent = z.object({
  id: z.int(),
  occurredAt: Instant,
  action: z.string(),
  description: z.string(),
  /** The name at the time. Null where the portal itself, an applicant or a stranger acted. */
  actor: z.string().nullable(),
  /** Ids and logins are also null where a customer reads of the firm's staff. */
  actorId: Id.nullable(),
  actorLogin: z.string().nullable(),
  impersonator: z.string().nullable(),
  impersonatorId: Id.nullable(),
  impersonatorLogin: z.string().nullable(),
  ipAddress: z.string().nullable(),
  customerId: Id.nullable(),
  customerName: z.string().nullable(),
  /** Both null once the profile has been deleted. */
  profileId: Id.nullable(),
  profileNumber: z.string().nullable(),
  isFirmOnly: z.boolean(),
});
export type AuditEvent = z.infer<typeof AuditEvent>;

const Text = z.string().trim().max(255).optional();

const AuditFilter = z.object({
  'Filter.CustomerIds': Ids.default([]),
  'Filter.Kinds': z.array(AuditKind).max(20).default([]),
  'Filter.Action': Text,
  /** Part of the name or login that whoever acted or impersonated had at the time. */
  'Filter.Actor': Text,
  /** The user who acted or impersonated, under whatever name. */
  'Filter.ActorId': Id.optional(),
  'Filter.ProfileNumber': Text,
  'Filter.DateRange.Preset': DatePreset.optional(),
  'Filter.DateRange.Start': Day.optional(),
  'Filter.DateRange.End': Day.optional(),
});
export type AuditFilter = z.infer<typeof AuditFilter>;

export const listAuditEvents = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/audit-events',
  summary: "The audit trail, newest first: all of it for the firm, their customers' for an admin",
  access: ADMINISTRATORS,
  query: AuditFilter.extend(pageQuery()),
  response: pageOf(AuditEvent).extend({ hasMore: z.boolean() }),
});

export const exportAuditEvents = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/audit-events/export',
  summary: 'The same as an Excel workbook',
  access: ADMINISTRATORS,
  query: AuditFilter,
  download: true,
});

export const startAuditExport = endpoint({
  ...STARTS_TASK,
  path: `${TASKS_PATH}/audit-export`,
  summary: 'Export the audit trail in the background',
  access: ADMINISTRATORS,
  query: AuditFilter,
});
