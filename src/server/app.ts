import type { FastifyInstance } from 'fastify';
import type { Endpoint } from '../contract/platform/endpoint.ts';
import { createAuthenticator, createProvider, auth, mountProvider } from './accounts/auth/index.ts';
import { customers } from './accounts/customers/index.ts';
import { firm, holdsDemo, install } from './accounts/firm/index.ts';
import { news } from './accounts/news/index.ts';
import { tasks } from './accounts/tasks/index.ts';
import { users } from './accounts/users/index.ts';
import { analytics, reportTask } from './activity/analytics/index.ts';
import { audit, auditExportTask } from './activity/audit/index.ts';
import { dashboard } from './activity/dashboard/index.ts';
import { margins } from './activity/margins/index.ts';
import { notifications, pushSource } from './activity/notifications/index.ts';
import { createOktaAccounts } from './adapters/accounts/okta.ts';
import type { Adapters } from './adapters/adapters.ts';
import { createHttpCollector } from './adapters/analytics/collector.ts';
import { configuredGateway } from './adapters/cards/authorize-net.ts';
import { configuredPublisher } from './adapters/lists/http.ts';
import { createSmtpMailer } from './adapters/mail/smtp.ts';
import { createHttpSender } from './adapters/outgoing-http/http.ts';
import { createTwilioSender } from './adapters/sms/twilio.ts';
import { configuredStorage } from './adapters/storage/configured.ts';
import { dailyBackups } from './backup/daily.ts';
import { invoiceExportTask, invoices } from './billing/invoices/index.ts';
import { payments } from './billing/payments/index.ts';
import { legalRules } from './catalog/legal-rules/index.ts';
import { places } from './catalog/places/index.ts';
import { routing } from './catalog/routing/index.ts';
import { services } from './catalog/services/index.ts';
import { vendors } from './catalog/vendors/index.ts';
import { adverseAction } from './compliance/adverse-action/index.ts';
import { applicantSite } from './compliance/applicant-site/index.ts';
import { assessments } from './compliance/assessments/index.ts';
import { consent } from './compliance/consent/index.ts';
import { credentialing } from './compliance/credentialing/index.ts';
import { disputes } from './compliance/disputes/index.ts';
import { evidence } from './compliance/evidence/index.ts';
import { fileRequests } from './compliance/file-requests/index.ts';
import { retention } from './compliance/retention/index.ts';
import { rightsRequests } from './compliance/rights-requests/index.ts';
import { roster } from './compliance/roster/index.ts';
import { standingLinks } from './compliance/standing-links/index.ts';
import { mountSandboxCards, sandboxCards } from './demo/cards/sandbox-cards.ts';
import { demo, demoAdapters } from './demo/index.ts';
import { connections, logCall } from './integrations/connections/index.ts';
import { SERVED_CONNECTORS } from './integrations/connectors.ts';
import { hiring } from './integrations/hiring/index.ts';
import { webhooks } from './integrations/webhooks/index.ts';
import { batchImport } from './orders/batch-import/index.ts';
import { documents } from './orders/documents/index.ts';
import { legacyReports } from './orders/legacy-reports/index.ts';
import { orders } from './orders/orders/index.ts';
import { type CallerFactory, createCallerFactory } from './platform/callers.ts';
import { type Clock, systemClock } from './platform/clock.ts';
import type { Caller, Environment } from './platform/context.ts';
import { ensureMasterKey, openKeyring } from './platform/crypto/keyring.ts';
import { type Database, openDatabase } from './platform/db/database.ts';
import { createIsolation, FIRM_SCOPE } from './platform/db/isolation.ts';
import { migrate } from './platform/db/migrate.ts';
import { openSignals } from './platform/db/signals.ts';
import { scheduleUpkeep } from './platform/db/upkeep.ts';
import { housekeeping } from './platform/housekeeping.ts';
import { createAccessCheck } from './platform/http/access-check.ts';
import { type CallCounter, createCallCounter } from './platform/http/call-counter.ts';
import { serveCardPage } from './platform/http/card-page.ts';
import { type ForeignApi, mountForeignApi } from './platform/http/foreign-api.ts';
import { createPushHub, type PushHub } from './platform/http/push.ts';
import { registerRoutes } from './platform/http/register-routes.ts';
import { createHttpServer } from './platform/http/server.ts';
import { watchServiceCalls } from './platform/http/service-calls.ts';
import { registerServiceRoutes } from './platform/http/service-routes.ts';
import { jobAdmin } from './platform/job-admin/index.ts';
import { JobQueue } from './platform/jobs/queue.ts';
import type { Log } from './platform/log.ts';
import { RightOfWay } from './platform/right-of-way.ts';
import type { Settings } from './platform/settings.ts';
import { usage } from './platform/usage.ts';
import { comments } from './profiles/comments/index.ts';
import { letters } from './profiles/letters/index.ts';
import { profiles } from './profiles/profiles/index.ts';
import { profileExportTask, search } from './profiles/search/index.ts';
import { timeline } from './profiles/timeline/index.ts';
import { drugTests } from './screening/drug-tests/index.ts';
import { medicalReview } from './screening/medical-review/index.ts';
import { monitoring } from './screening/monitoring/index.ts';
import { outsideResearch } from './screening/outside-research/index.ts';
import { reissueTask, releaseGate, reportCheckTask } from './screening/release-gate/index.ts';
import { chargeCategories } from './catalog/charges/index.ts';
import { decisions } from './profiles/decisions/index.ts';
import { positions } from './profiles/positions/index.ts';
import { policies } from './screening/policies/index.ts';
import { printTask, reportDelivery } from './screening/report-delivery/index.ts';
import { supplierBills } from './screening/supplier-bills/index.ts';
import { suppliers } from './screening/suppliers/index.ts';
import { watchlistChecks } from './screening/watchlist-checks/index.ts';
import { watchlistData } from './screening/watchlist-data/index.ts';
import { verifications } from './screening/verifications/index.ts';
import { workQueue } from './screening/work-queue/index.ts';
import { transmitTask, workflow } from './screening/workflow/index.ts';

export interface AppOptions {
  readonly settings: Settings;
  readonly publicUrl: string;
  /** If it is left out, the data says which it is. */
  readonly isDemo?: boolean;
  readonly log: Log;
  readonly clock?: Clock;
  /** Stand-ins for parts of the outside world. */
  readonly adapters?: Partial<Adapters>;
}

/** The whole server apart from its listener. Jobs run only once `queue.work` is called. */
export interface App {
  readonly http: FastifyInstance;
  readonly push: PushHub;
  readonly endpoints: readonly Endpoint[];
  readonly foreignApis: readonly ForeignApi[];
  readonly database: Database;
  readonly queue: JobQueue;
  readonly calls: CallCounter;
  readonly callerFor: CallerFactory;
  /** The installation itself as a caller, with the firm's scope. */
  readonly system: Caller<null>;
  close(): Promise<void>;
}

function realAdapters(settings: Settings): Omit<Adapters, 'storage' | 'collector' | 'cards'> {
  const { SMTP_URL, MAIL_FROM, TWILIO_URL: url, TWILIO_FROM: from } = settings;
  const { TWILIO_ACCOUNT_SID: accountSid, TWILIO_AUTH_TOKEN: authToken } = settings;
  return {
    mailer: SMTP_URL && MAIL_FROM ? createSmtpMailer(SMTP_URL, MAIL_FROM) : null,
    smsSender:
      accountSid && authToken && from
        ? createTwilioSender({ url, accountSid, authToken, from })
        : null,
    httpSender: createHttpSender(settings.ALLOW_PRIVATE_TARGETS),
    publisher: configuredPublisher(settings),
    accounts:
      settings.OKTA_ISSUER && settings.OKTA_API_TOKEN && settings.OKTA_CLIENT_ID
        ? createOktaAccounts(settings.OKTA_ISSUER, settings.OKTA_API_TOKEN, settings.OKTA_CLIENT_ID)
        : null,
  };
}

async function assemble(options: AppOptions, database: Database): Promise<App> {
  const { settings, publicUrl, log, clock = systemClock } = options;
  await migrate(database.pool);
  const isDemo = options.isDemo ?? (await holdsDemo(database.unconfined));
  await ensureMasterKey(settings, database.unconfined, isDemo);
  const keys = await openKeyring(settings, database.unconfined);
  const adapters = {
    ...(isDemo ? demoAdapters(database.unconfined, keys, clock) : realAdapters(settings)),
    storage: configuredStorage(settings),
    collector: settings.ANALYTICS_URL
      ? createHttpCollector(settings.ANALYTICS_URL, settings.ANALYTICS_TOKEN)
      : null,
    cards: isDemo
      ? sandboxCards(publicUrl, clock, settings.CARD_FORM_URL)
      : configuredGateway(settings, clock),
    ...options.adapters,
  };
  const signals = await openSignals(settings, database.pool, log);
  const environment: Environment = { settings, publicUrl, isDemo, clock, keys, adapters, signals };
  const provider = await createProvider(environment, database.unconfined);

  // In the order of the domains.
  const features = [
    housekeeping,
    usage,
    jobAdmin,
    firm,
    customers,
    auth(provider),
    users,
    news,
    tasks({
      Transmit: transmitTask,
      PrintBatch: printTask,
      ProfileExport: profileExportTask,
      InvoiceExport: invoiceExportTask,
      AuditExport: auditExportTask,
      Report: reportTask,
      ReportCheck: reportCheckTask,
      Reissue: reissueTask,
    }),
    legalRules,
    places,
    vendors,
    services,
    routing,
    profiles,
    comments,
    timeline,
    search,
    letters,
    orders,
    documents,
    batchImport,
    legacyReports,
    invoices,
    payments,
    releaseGate,
    workflow,
    drugTests,
    workQueue,
    verifications,
    medicalReview,
    suppliers,
    supplierBills,
    outsideResearch,
    reportDelivery,
    decisions,
    chargeCategories,
    policies,
    positions,
    watchlistData,
    watchlistChecks,
    monitoring,
    roster,
    consent,
    assessments,
    adverseAction,
    disputes,
    rightsRequests,
    fileRequests,
    applicantSite,
    evidence,
    credentialing,
    standingLinks,
    retention,
    audit,
    notifications,
    dashboard,
    analytics,
    margins,
    webhooks,
    connections(SERVED_CONNECTORS),
    hiring,
    isDemo ? demo : dailyBackups(database),
  ];
  const routes = features.flatMap((feature) => feature.routes ?? []);
  const endpoints = routes.map(({ endpoint }) => endpoint);
  const queue = new JobQueue(
    database.pool,
    features.flatMap(({ workers = [] }) => workers),
    signals,
    log,
  );
  const rightOfWay = new RightOfWay(database.pool.options.max === 1);
  const callerFor = createCallerFactory(
    environment,
    createIsolation(database, rightOfWay),
    queue,
    features,
  );
  const system = callerFor({
    actor: null,
    scope: FIRM_SCOPE,
    client: { ip: null, host: null },
    log,
  });
  await system.transaction((ctx) => install(ctx, features));

  const http = await createHttpServer(settings, log, adapters.cards?.form.origin);
  if (settings.METRICS_TOKEN) {
    const { serveMetrics } = await import('./platform/metrics.ts');
    serveMetrics(http, settings.METRICS_TOKEN, database, queue);
  }
  if (adapters.cards)
    serveCardPage(http, adapters.cards.form, { publicUrl, db: database.unconfined });
  if (isDemo) mountSandboxCards(http, clock);
  const authenticate = createAuthenticator(database, clock);
  const calls = createCallCounter(database.isEmbedded ? null : database.unconfined, keys, log);
  const checkAccess = createAccessCheck(
    authenticate,
    calls,
    settings.RATE_LIMIT_PER_MINUTE,
    rightOfWay,
  );
  watchServiceCalls(http, (call) => system.transaction((ctx) => logCall(ctx, call)));
  mountProvider(http, provider, checkAccess);
  registerRoutes(http, routes, checkAccess, callerFor);
  const foreignApis = features.flatMap((feature) => feature.foreignApis ?? []);
  for (const api of foreignApis) await mountForeignApi(http, api, checkAccess, callerFor);
  registerServiceRoutes(
    http,
    database,
    endpoints,
    features.flatMap(({ messages = [] }) => messages),
  );
  await http.ready();
  await queue.open();
  for (const feature of features) await feature.upgrade?.(system);
  const push = createPushHub({
    settings,
    signals,
    authenticate,
    callerFor,
    source: pushSource,
    log,
  });
  const stopUpkeep = scheduleUpkeep(database, log);

  async function close(): Promise<void> {
    stopUpkeep();
    calls.close();
    push.close();
    await http.close();
    await queue.close();
    await signals.close();
    await database.close();
  }
  return { http, push, endpoints, foreignApis, database, queue, calls, callerFor, system, close };
}

export async function createApp(options: AppOptions): Promise<App> {
  const database = await openDatabase(options.settings, options.log);
  try {
    return await assemble(options, database);
  } catch (error) {
    await database.close();
    throw error;
  }
}
