import type { DB } from '../src/server/platform/db/schema.gen.ts';
import { type Domain, DOMAINS, placeOf } from './boundaries.ts';

/** Any domain may read a table, but only its owner writes to it. */
const TABLES = {
  platform: [
    'auditEvents',
    'backups',
    'demoMailbox',
    'failedJobs',
    'idempotencyKeys',
    'installationKeys',
    'mailTraces',
    'outbox',
    'profileKeys',
    'rateLimits',
    'scheduledRuns',
    'schemaMigrations',
    'usageEvents',
  ],
  accounts: [
    'accountingCodes',
    'accountingLayers',
    'apiKeys',
    'areas',
    'brandIssuers',
    'brands',
    'contacts',
    'credentialingEntries',
    'customProfileStatuses',
    'customerSettings',
    'customers',
    'factors',
    'faqEntries',
    'firm',
    'folders',
    'formerNames',
    'news',
    'oidcState',
    'outsideIdentities',
    'passwords',
    'recoveryCodes',
    'regions',
    'signInAttempts',
    'signInChallenges',
    'signIns',
    'sites',
    'userCustomers',
    'userLinks',
    'users',
  ],
  catalog: [
    'chargeCategories',
    'customerServices',
    'jurisdictionFees',
    'packageServices',
    'reviewSettings',
    'ruleExemptions',
    'ruleOverrides',
    'services',
    'openRoutes',
    'supplierRoutes',
    'vendors',
    'waitingRuleOverrides',
  ],
  profiles: [
    'applicantLinks',
    'decisions',
    'letterTemplates',
    'letters',
    'officialTexts',
    'people',
    'personMatches',
    'positions',
    'outsideReferences',
    'profileAddresses',
    'profileAliases',
    'profileComments',
    'profileCounts',
    'profileIdentifiers',
    'profilePeople',
    'profileSearch',
    'profileSearchEntries',
    'profiles',
    'savedViews',
  ],
  orders: [
    'documents',
    'historicalRecords',
    'importBatches',
    'looseFiles',
    'orderFees',
    'orderNotes',
    'orderResults',
    'orderedServices',
    'orders',
    'transmissions',
    'turnarounds',
  ],
  billing: [
    'billingSettings',
    'cardPayments',
    'cardRefunds',
    'charges',
    'invoiceTransactions',
    'invoices',
  ],
  screening: [
    'amendments',
    'policies',
    'policyOutcomes',
    'policyVersions',
    'applicantStatements',
    'collections',
    'foundRecords',
    'listReviews',
    'medicalReviewEvents',
    'medicalReviews',
    'monitors',
    'orderEntries',
    'orderWork',
    'outdatedReports',
    'personStatements',
    'profileCancellations',
    'profilesToUpgrade',
    'publicRecordNotices',
    'recordCorrections',
    'reportEmails',
    'reportVersions',
    'sealedCases',
    'orderAnswers',
    'supplierBillLines',
    'supplierBills',
    'vendorMessages',
    'vendorOrders',
    'verifications',
    'verifierLinks',
    'watchlistEditions',
    'watchlists',
  ],
  compliance: [
    'adverseActions',
    'applicantMessages',
    'assessments',
    'consents',
    'disposals',
    'disputes',
    'disputesToUpgrade',
    'fileRequestPapers',
    'fileRequests',
    'invitations',
    'rosterEntries',
    'rosterRounds',
    'legalHolds',
    'retentionSettings',
    'rightsRequests',
    'standingLinkRequests',
    'standingLinks',
  ],
  activity: [
    'completions',
    'flagCounts',
    'notificationSettings',
    'notifications',
    'profileFollowers',
    'reportRuns',
    'reportSchedules',
  ],
  integrations: [
    'checkrCandidates', 'checkrCases', 'connectionCalls',
    'connectionDeliveries',
    'connectionProfiles',
    'connections',
    'webhookDeliveries',
    'webhookSubscriptions',
    'webhooks',
  ],
} as const satisfies Record<Domain, readonly (keyof DB)[]>;

/** A table without an owner makes `OWNERS` a type error that names it. */
type Unowned = Exclude<keyof DB, (typeof TABLES)[Domain][number]>;

const OWNERS: [Unowned] extends [never] ? Map<string, Domain> : Unowned = new Map<string, Domain>(
  DOMAINS.flatMap((domain) => TABLES[domain].map((table) => [table, domain] as const)),
);

/** Through the query builder, or in SQL. */
const WRITE =
  /(?:insertInto|updateTable|deleteFrom)\(\s*'(\w+)|\b(?:insert into|update|delete from) (\w+)/g;

const camelCase = (name: string): string =>
  name.replaceAll(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

/** The writes in a file under src/ to tables of another domain. The demo may write anywhere. */
export function tableViolations(file: string, source: string): string[] {
  const { side, folder, rank } = placeOf(file);
  if (side !== 'server' || folder === 'demo') return [];
  return [...source.matchAll(WRITE)].flatMap(([, built, raw]) => {
    const table = camelCase(built ?? raw ?? '');
    const owner = OWNERS.get(table);
    return owner && owner !== DOMAINS[rank] ? `writes to ${table}, which ${owner} owns` : [];
  });
}
