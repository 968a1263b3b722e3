import type { Expression, SqlBool } from 'kysely';
import {
  type AuditEvent,
  type AuditFilter,
  exportAuditEvents,
  MAX_AUDIT_EVENTS,
  startAuditExport,
} from '../../../contract/activity/audit/audit.ts';
import { type DateStyle, formatDateTime } from '../../../contract/platform/dates.ts';
import { type FileTask, type Part, type Reader, startTask } from '../../accounts/tasks/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { handleInSteps, type Route } from '../../platform/http/route.ts';
import { tooLarge } from '../../platform/problems.ts';
import { spend } from '../../platform/rate-limit.ts';
import { renderXlsx } from '../../platform/rendering/render.ts';
import type { Sheet } from '../../platform/rendering/sheet.ts';
import { countOf, eventsOf } from './events.ts';
import { conditionOf, dateStyleOf } from './filter.ts';

const EXPORTS = { name: 'audit exports', max: 20, minutes: 60 };

function sheetOf(events: readonly AuditEvent[], style: DateStyle): Sheet {
  const columns: Record<string, (event: AuditEvent) => string | null> = {
    When: ({ occurredAt }) => formatDateTime(occurredAt, style),
    What: ({ description }) => description,
    Who: ({ actor }) => actor,
    'Impersonated by': ({ impersonator }) => impersonator,
    Customer: ({ customerName }) => customerName,
    Profile: ({ profileNumber }) => profileNumber,
    'IP address': ({ ipAddress }) => ipAddress,
    Action: ({ action }) => action,
    'Instant (UTC)': ({ occurredAt }) => occurredAt,
    Login: ({ actorLogin }) => actorLogin,
    'User id': ({ actorId }) => actorId?.toString() ?? null,
    "Impersonator's login": ({ impersonatorLogin }) => impersonatorLogin,
  };
  return {
    name: 'Audit trail',
    columns: Object.keys(columns).map((title) => ({ title })),
    rows: events.map((event) => Object.values(columns).map((valueOf) => valueOf(event))),
  };
}

async function requireRoom(ctx: UserContext, where: Expression<SqlBool>): Promise<number> {
  const count = await countOf(ctx, where);
  if (count <= MAX_AUDIT_EVENTS) return count;
  const limit = MAX_AUDIT_EVENTS.toLocaleString('en-US');
  throw tooLarge(`An export holds at most ${limit} events. Choose a shorter period`);
}

async function workbookOf(reader: Reader, filter: AuditFilter): Promise<Part & { total: number }> {
  const [events, style] = await reader.transaction(async (ctx) => {
    const where = await conditionOf(ctx, filter);
    await requireRoom(ctx, where);
    const all = await eventsOf(ctx, where, 0, MAX_AUDIT_EVENTS);
    const customerIds = new Set(all.flatMap(({ customerId }) => customerId ?? []));
    const concerned = ctx.scope.audience === 'Firm' ? [undefined] : [...customerIds];
    await ctx.audit('audit.exported', ...concerned.map((customerId) => ({ customerId })));
    return [all, await dateStyleOf(ctx, filter)] as const;
  });
  return {
    file: await renderXlsx([sheetOf(events, style)], 'Audit trail'),
    profileIds: events.flatMap(({ profileId }) => profileId ?? []),
    total: events.length,
  };
}

export const auditExportTask: FileTask<AuditFilter> = {
  kind: 'AuditExport',
  access: exportAuditEvents.access,
  request: sealable('audit export task', exportAuditEvents.query),
  perStep: 0,
  finish: (reader, { request }) => workbookOf(reader, request),
};

export const exportRoutes: Route[] = [
  handleInSteps(exportAuditEvents, async (caller, { query }) => {
    await spend(caller, EXPORTS, String(caller.actor.id));
    return (await workbookOf(caller, query)).file;
  }),

  handleInSteps(startAuditExport, async (caller, { query }) => {
    await spend(caller, EXPORTS, String(caller.actor.id));
    return caller.transaction(async (ctx) => {
      const total = await requireRoom(ctx, await conditionOf(ctx, query));
      return startTask(ctx, auditExportTask, { request: query, total });
    });
  }),
];
