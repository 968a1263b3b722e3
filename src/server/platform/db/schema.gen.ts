// Written by `npm run db:types`. Do not edit.
import type { ColumnType, Generated } from 'kysely';
import type { AddressType } from '../../../contract/profiles/profiles/addresses.ts';
import type { AdverseStatus } from '../../../contract/compliance/adverse-action/adverse-actions.ts';
import type { AliasType } from '../../../contract/profiles/profiles/names.ts';
import type { AnswerState } from '../../../contract/compliance/file-requests/file-requests.ts';
import type { AnyRole } from '../../../contract/platform/permissions.ts';
import type { AssessmentKind } from '../../../contract/platform/choices.ts';
import type { Attempt } from '../../../contract/integrations/webhooks/webhooks.ts';
import type { Audience } from '../../../contract/orders/documents/documents.ts';
import type { BillingCycle } from '../../../contract/billing/invoices/billing.ts';
import type { Channel } from '../../../contract/profiles/letters/letters.ts';
import type { ChargeCategory } from '../../../contract/catalog/charges/categories.ts';
import type { ChargeKind } from '../../../contract/billing/invoices/invoices.ts';
import type { CheckKind } from '../../../contract/catalog/services/check-kinds.ts';
import type { ConfigurableField } from '../../../contract/accounts/customers/profile-config.ts';
import type { ConnectorKind } from '../../../contract/integrations/connectors.ts';
import type { ContactMethod } from '../../../contract/orders/orders/order-notes.ts';
import type { ContactParty } from '../../../contract/orders/orders/order-notes.ts';
import type { ContactResult } from '../../../contract/orders/orders/order-notes.ts';
import type { DateFormat } from '../../../contract/platform/dates.ts';
import type { DelayReason } from '../../../contract/orders/orders/order-notes.ts';
import type { DeliveryState } from '../../../contract/platform/choices.ts';
import type { Departure } from '../../../contract/integrations/scim/directory.ts';
import type { DisputeOutcome } from '../../../contract/compliance/disputes/disputes.ts';
import type { EditionSource } from '../../../contract/screening/watchlist-data/watchlists.ts';
import type { EmailMode } from '../../../contract/activity/notifications/notifications.ts';
import type { Exemption } from '../../../contract/catalog/legal-rules/legal-rules.ts';
import type { ExportFormat } from '../../../contract/platform/choices.ts';
import type { FactorType } from '../../../contract/accounts/auth/factors.ts';
import type { FeeStatus } from '../../../contract/catalog/services/fees.ts';
import type { Gender } from '../../../contract/profiles/profiles/profile.ts';
import type { GroupAccess } from '../../../contract/integrations/scim/directory.ts';
import type { GuardianDoubt } from '../../../contract/compliance/consent/guardians.ts';
import type { HoldReason } from '../../../contract/compliance/consent/invitations.ts';
import type { IssueReason } from '../../../contract/screening/report-delivery/report-versions.ts';
import type { KeptKind } from '../../../contract/compliance/retention/retention.ts';
import type { LabelMeaning } from '../../../contract/accounts/customers/folders.ts';
import type { Language } from '../../../contract/compliance/consent/invitations.ts';
import type { LetterState } from '../../../contract/profiles/letters/letters.ts';
import type { LetterTopic } from '../../../contract/profiles/letters/letters.ts';
import type { LinkPurpose } from '../../../contract/accounts/auth/account.ts';
import type { LinkRequestStatus } from '../../../contract/compliance/standing-links/standing-links.ts';
import type { ListId } from '../../../contract/catalog/services/catalog.ts';
import type { ListMapping } from '../../../contract/screening/watchlist-data/state-lists.ts';
import type { MailFate } from '../../../contract/platform/mail-events.ts';
import type { MessageChannel } from '../../../contract/compliance/consent/invitations.ts';
import type { MessageKind } from '../../../contract/compliance/consent/invitations.ts';
import type { MessageState } from '../../../contract/compliance/consent/invitations.ts';
import type { MonitorConsent } from '../../../contract/screening/monitoring/monitoring.ts';
import type { MonitorStatus } from '../../../contract/screening/monitoring/monitoring.ts';
import type { MonitorStopper } from '../../../contract/screening/monitoring/monitoring.ts';
import type { NoteKind } from '../../../contract/orders/orders/order-notes.ts';
import type { NoticeIds } from '../../../contract/integrations/connections/connections.ts';
import type { NotificationKind } from '../../../contract/activity/notifications/notifications.ts';
import type { OffReason } from '../../../contract/integrations/webhooks/webhooks.ts';
import type { OfficialText } from '../../../contract/profiles/letters/official-texts.ts';
import type { Opener } from '../../../contract/compliance/disputes/disputes.ts';
import type { OrderStatus } from '../../../contract/orders/orders/orders.ts';
import type { Outcome } from '../../../contract/orders/orders/orders.ts';
import type { OverallResult } from '../../../contract/screening/report-delivery/report-versions.ts';
import type { PaymentStatus } from '../../../contract/billing/payments/card-payments.ts';
import type { PermissiblePurpose } from '../../../contract/accounts/customers/customers.ts';
import type { Permission } from '../../../contract/platform/permissions.ts';
import type { PolicyOutcome } from '../../../contract/screening/policies/policies.ts';
import type { PolicyTerms } from '../../../contract/screening/policies/terms.ts';
import type { ProfileResult } from '../../../contract/profiles/profiles/profile.ts';
import type { ProfileSight } from '../../../contract/platform/permissions.ts';
import type { ProfileStatus } from '../../../contract/profiles/profiles/profile.ts';
import type { RecipientKind } from '../../../contract/accounts/customers/customers.ts';
import type { RecordSource } from '../../../contract/orders/orders/records.ts';
import type { RefundStatus } from '../../../contract/billing/payments/card-payments.ts';
import type { Repeats } from '../../../contract/screening/work-queue/review.ts';
import type { RequestKind } from '../../../contract/compliance/file-requests/file-requests.ts';
import type { RequestOrigin } from '../../../contract/compliance/file-requests/file-requests.ts';
import type { Requirement } from '../../../contract/catalog/services/catalog.ts';
import type { ResultKind } from '../../../contract/catalog/services/catalog.ts';
import type { ResultOutcome } from '../../../contract/orders/orders/orders.ts';
import type { RightKind } from '../../../contract/compliance/rights-requests/rights-requests.ts';
import type { RoundHold } from '../../../contract/compliance/roster/roster.ts';
import type { RuleTerms } from '../../../contract/catalog/legal-rules/legal-rules.ts';
import type { ServiceFeature } from '../../../contract/catalog/services/catalog.ts';
import type { ServiceField } from '../../../contract/catalog/services/service-fields.ts';
import type { ServiceSubject } from '../../../contract/catalog/services/catalog.ts';
import type { ServiceType } from '../../../contract/catalog/services/catalog.ts';
import type { SmnStatus } from '../../../contract/profiles/profiles/profile.ts';
import type { SplitState } from '../../../contract/screening/medical-review/rules.ts';
import type { StandingLinkStatus } from '../../../contract/compliance/standing-links/standing-links.ts';
import type { StatementKind } from '../../../contract/screening/report/report-items.ts';
import type { StreamlineRules } from '../../../contract/catalog/services/streamline.ts';
import type { SupplierType } from '../../../contract/catalog/vendors/vendors.ts';
import type { TaskKind } from '../../../contract/accounts/tasks/tasks.ts';
import type { TaskOutcome } from '../../../contract/accounts/tasks/tasks.ts';
import type { TaskState } from '../../../contract/accounts/tasks/tasks.ts';
import type { TransactionKind } from '../../../contract/billing/invoices/invoices.ts';
import type { UserStatus } from '../../../contract/accounts/auth/sign-in.ts';
import type { VendorEnding } from '../../../contract/catalog/vendors/vendors.ts';
import type { Verdict } from '../../../contract/profiles/decisions/decisions.ts';
import type { WaitingTerms } from '../../../contract/catalog/legal-rules/waiting-rules.ts';
import type { WebhookEvent } from '../../../contract/integrations/webhooks/webhooks.ts';

export interface AccountingCodes {
  id: Generated<number>;
  customerId: number;
  layerNumber: Generated<number>;
  code: string;
}

export interface AccountingLayers {
  customerId: number;
  layerNumber: number;
  name: string;
  enabled: Generated<boolean>;
}

export interface AdverseActions {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  status: AdverseStatus;
  reportVersion: number;
  sealedItems: Buffer;
  preAdverseOn: string;
  adverseOn: string;
  createdBy: number;
  createdAt: string;
  cancelledBy: number | null;
  endedAt: string | null;
  sealedAppeal: Buffer | null;
  reasonsDueOn: string | null;
}

export interface Amendments {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  orderId: number;
  sealedAmendment: Buffer;
  proposedBy: number;
  proposedAt: string;
  isApproved: boolean | null;
  decidedBy: number | null;
  decidedAt: string | null;
}

export interface ApiKeys {
  id: Generated<number>;
  userId: number;
  name: string;
  keyHash: Buffer;
  lastFour: string;
  createdAt: string;
  expiresAt: string;
  lastUsedAt: string | null;
}

export interface ApplicantLinks {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  tokenHash: Buffer;
  createdAt: string;
  expiresAt: string;
  isForGuardian: Generated<boolean>;
  codeHash: Buffer | null;
  codeExpiresAt: string | null;
  sessionHash: Buffer | null;
  sessionExpiresAt: string | null;
}

export interface ApplicantMessages {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  kind: MessageKind;
  channel: MessageChannel;
  sealedRecipient: Buffer;
  state: MessageState;
  createdAt: string;
  textId: string | null;
}

export interface ApplicantStatements {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  kind: StatementKind;
  orderId: number | null;
  sealedContent: Buffer;
  createdAt: string;
  personStatementId: number | null;
}

export interface Areas {
  id: Generated<number>;
  customerId: number;
  regionId: number;
  name: string;
}

export interface Assessments {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  kind: AssessmentKind;
  sealedForm: Buffer;
  authorId: number;
  updatedAt: string;
  completedAt: string | null;
}

export interface AuditEvents {
  id: Generated<number>;
  occurredAt: string;
  action: string;
  actorId: number | null;
  customerId: number | null;
  profileId: number | null;
  audience: string;
  ipAddress: string | null;
  details: ColumnType<unknown, string, string>;
  impersonatorId: number | null;
  sealedLabel: Buffer | null;
}

export interface Backups {
  id: Generated<number>;
  startedAt: Generated<string>;
  finishedAt: string | null;
}

export interface BillingSettings {
  id: Generated<boolean>;
  lastInvoiceNumber: Generated<number>;
  cardFeeBasisPoints: Generated<number>;
  paymentInstructions: string | null;
}

export interface BrandIssuers {
  brandId: number;
  name: string;
  issuer: string;
  clientId: string;
  sealedClientSecret: Buffer | null;
  accountUrl: string | null;
  isRequired: Generated<boolean>;
}

export interface Brands {
  id: Generated<number>;
  host: string | null;
  name: string;
  color: Generated<string>;
  supportEmail: string | null;
  supportPhone: string | null;
  logo: string | null;
  applicantSiteUrl: string | null;
  supportHours: string | null;
}

export interface CardPayments {
  id: Generated<number>;
  customerId: number;
  reference: string;
  invoiceId: number | null;
  profileId: number | null;
  amountCents: number;
  feeCents: number;
  status: PaymentStatus;
  gatewayId: string | null;
  gatewayWord: string | null;
  card: string | null;
  emptySearches: Generated<number>;
  paidBy: number;
  startedAt: string;
  watchedUntil: string | null;
  isDoubtful: Generated<boolean>;
}

export interface CardRefunds {
  id: Generated<number>;
  customerId: number;
  cardPaymentId: number;
  reference: string;
  amountCents: number;
  feeCents: number;
  withCredit: boolean;
  note: string;
  status: RefundStatus;
  gatewayId: string | null;
  gatewayWord: string | null;
  emptySearches: Generated<number>;
  watchedUntil: string | null;
  startedAt: string;
}

export interface ChargeCategories {
  textHash: Buffer;
  category: ChargeCategory;
}

export interface Charges {
  id: Generated<number>;
  customerId: number;
  kind: ChargeKind;
  source: string;
  profileId: number | null;
  orderedServiceId: number | null;
  orderId: number | null;
  description: string;
  amountCents: number;
  accountingCode: string | null;
  chargedOn: string;
  invoiceId: number | null;
  isSuppressed: Generated<boolean>;
}

export interface CheckrCandidates {
  id: Generated<number>;
  customerId: number;
  sealedDetails: Buffer;
  emailHash: Buffer;
  nameHash: Buffer | null;
  customIdHash: Buffer | null;
  createdAt: string;
  touchedAt: string;
}

export interface CheckrCases {
  profileId: number;
  customerId: number;
  candidateId: number;
  package: string;
  isInvitation: boolean;
}

export interface Collections {
  customerId: number;
  profileId: number;
  orderId: number;
  deadline: string | null;
  sealedSite: Buffer | null;
  isCollected: Generated<boolean>;
  collectedOn: string | null;
  mailedAt: string | null;
  remindedFor: string | null;
}

export interface Completions {
  customerId: number | null;
  serviceId: number;
  halfHour: string;
  count: number;
  hits: number;
  seconds: number;
  isFolded: Generated<boolean>;
}

export interface ConnectionCalls {
  id: Generated<number>;
  customerId: number;
  connectionId: number;
  method: string;
  route: string;
  status: number;
  code: string | null;
  fields: string[];
  milliseconds: number;
  createdAt: string;
}

export interface ConnectionDeliveries {
  id: Generated<number>;
  customerId: number;
  connectionId: number;
  profileId: number | null;
  type: string;
  ids: ColumnType<NoticeIds, string, string>;
  messageId: Generated<string>;
  state: DeliveryState;
  attempts: ColumnType<Attempt[], string | undefined, string>;
  failures: Generated<number>;
  nextAttemptAt: string | null;
  createdAt: string;
}

export interface ConnectionProfiles {
  customerId: number;
  connectionId: number;
  profileId: number;
  since: string;
  toldEventIds: Generated<number[]>;
}

export interface Connections {
  id: Generated<number>;
  customerId: number;
  kind: ConnectorKind;
  name: string;
  accountId: number;
  sealedSettings: Buffer;
  sealedKey: Buffer;
  certifiedBy: number | null;
  certifiedAt: string | null;
  authorizedBy: number | null;
  authorizedAt: string | null;
  busyUntil: string | null;
  failingSince: string | null;
  warnedAt: string | null;
  createdBy: number | null;
  createdAt: string;
  sponsorId: number | null;
}

export interface Consents {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  signer: string;
  signedAt: string;
  sealedRecord: Buffer;
  isFiled: Generated<boolean>;
}

export interface Contacts {
  id: Generated<number>;
  customerId: number;
  contactNumber: number;
  userId: number | null;
  firstName: string;
  lastName: string;
  email: string | null;
  phone: string | null;
  cellPhone: string | null;
  fax: string | null;
  department: string | null;
  addressLine1: string | null;
  addressLine2: string | null;
  city: string | null;
  state: string | null;
  zipCode: string | null;
  receivesInvoices: Generated<boolean>;
  isPrimary: Generated<boolean>;
  updatedBy: number | null;
  updatedAt: string;
  phoneExtension: string | null;
}

export interface CredentialingEntries {
  id: Generated<number>;
  customerId: number;
  kind: string;
  recordedAt: string;
  recordedBy: string | null;
  purpose: string | null;
  sealedContent: Buffer | null;
  storageKey: string | null;
}

export interface CustomProfileStatuses {
  id: Generated<number>;
  customerId: number;
  name: string;
  isDeleted: Generated<boolean>;
  meaning: LabelMeaning | null;
}

export interface CustomerServices {
  customerId: number;
  serviceId: number;
  priceCents: number | null;
  isOffered: Generated<boolean>;
}

export interface CustomerSettings {
  customerId: number;
  timeZone: Generated<string>;
  dateFormat: Generated<DateFormat>;
  storeAfterMonths: Generated<number>;
  multilayersEnabled: Generated<boolean>;
  contactsConfirmedAt: string | null;
  requiredFields: Generated<ConfigurableField[]>;
  hiddenFields: Generated<ConfigurableField[]>;
  emailRecipientKinds: Generated<RecipientKind[]>;
  emailDomains: Generated<string[]>;
  regionId: number | null;
  areaId: number | null;
  lastContactNumber: Generated<number>;
  paysAtTransmit: Generated<boolean>;
  billingCycle: Generated<BillingCycle>;
  paymentDays: Generated<number>;
  traceLimitCents: number | null;
  traceLimitSetAt: string | null;
}

export interface Customers {
  id: Generated<number>;
  customerNumber: Generated<string>;
  brandId: number | null;
  shortName: string;
  nameKey: string;
  name: string;
  email: string | null;
  phone: string | null;
  addressLine1: string | null;
  addressLine2: string | null;
  city: string | null;
  state: string | null;
  zipCode: string | null;
  permissiblePurpose: PermissiblePurpose | null;
  approvedAt: string | null;
  createdAt: string;
  phoneExtension: string | null;
  noticeToUsersGivenAt: string | null;
}

export interface Decisions {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  reportVersion: number;
  verdict: Verdict;
  labelId: number | null;
  decidedBy: number | null;
  policyId: number | null;
  policyVersion: number | null;
  sealedReason: Buffer | null;
  decidedAt: string;
}

export interface DemoMailbox {
  id: Generated<number>;
  sealedMessage: Buffer;
  sentAt: string;
}

export interface Disposals {
  id: Generated<number>;
  customerId: number;
  kind: KeptKind;
  subjectId: number;
  keptFrom: string;
  years: number;
  files: number;
  disposedAt: string;
}

export interface Disputes {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  openedBy: Opener;
  openedAt: string;
  receivedOn: string;
  dueOn: string;
  isExtended: Generated<boolean>;
  sourceToldAt: string | null;
  outcome: DisputeOutcome | null;
  closedAt: string | null;
  sealedFile: Buffer;
  tellSourceOfOutcomeBy: string | null;
  sourceToldOfOutcomeAt: string | null;
}

export interface DisputesToUpgrade {
  customerId: number;
  disputeId: number;
}

export interface Documents {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  orderId: number | null;
  audience: Audience;
  storageKey: string;
  sealedLabel: Buffer;
  contentType: string;
  size: number;
  uploadedBy: number | null;
  uploadedAt: string;
  origin: string | null;
}

export interface Factors {
  id: Generated<number>;
  userId: number;
  type: FactorType;
  isActive: Generated<boolean>;
  sealedSecret: Buffer;
  codeHash: Buffer | null;
  codeExpiresAt: string | null;
  lastStep: Generated<number>;
}

export interface FailedJobs {
  id: string;
  queue: string;
  data: ColumnType<unknown, string | null, string | null>;
  error: string | null;
  attempts: number;
  createdAt: string;
  failedAt: string;
}

export interface FaqEntries {
  place: number;
  question: string;
  answer: string;
}

export interface FileRequestPapers {
  id: Generated<number>;
  requestId: number;
  storageKey: string;
  contentType: string;
  sealedName: Buffer;
}

export interface FileRequests {
  id: Generated<number>;
  customerId: number | null;
  profileId: number | null;
  ssnHash: Buffer | null;
  sealedClaim: Buffer;
  requestedAt: string;
  isVerified: boolean | null;
  sealedNote: Buffer | null;
  decidedBy: number | null;
  decidedAt: string | null;
  wrappedKey: Buffer | null;
  kind: Generated<RequestKind>;
  origin: Generated<RequestOrigin>;
  receivedOn: string;
  dueOn: string;
  profileIds: Generated<number[]>;
  recordIds: Generated<number[]>;
  disputeIds: Generated<number[]>;
  forwardedIds: Generated<number[]>;
  sealedExplanation: Buffer | null;
  answer: AnswerState | null;
  answeredAt: string | null;
  tokenHash: Buffer | null;
  tokenExpiresAt: string | null;
  codeHash: Buffer | null;
  codeExpiresAt: string | null;
}

export interface Firm {
  id: Generated<boolean>;
  isDemo: boolean;
  name: string | null;
  timeZone: Generated<string>;
  dateFormat: Generated<DateFormat>;
  setupTokenHash: Buffer | null;
  setUpAt: string | null;
  requireStaffSecondFactor: Generated<boolean>;
  phone: string | null;
  addressLine1: string | null;
  addressLine2: string | null;
  city: string | null;
  state: string | null;
  zipCode: string | null;
  privacyUrl: string | null;
}

export interface FlagCounts {
  customerId: number | null;
  flag: string;
  count: number;
  isFolded: Generated<boolean>;
}

export interface Folders {
  id: Generated<number>;
  customerId: number;
  name: string;
  nameKey: string;
  isDeleted: Generated<boolean>;
}

export interface FormerNames {
  userId: number;
  lastEventId: number;
  name: string;
  login: string;
  isStaff: boolean;
}

export interface FormerPrices {
  id: Generated<number>;
  serviceId: number;
  priceCents: number;
  endedAt: string;
}

export interface FoundRecords {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  orderId: number;
  place: number;
  personId: number;
  caseHash: Buffer;
  sealing: string | null;
  source: RecordSource;
  checkedOn: string;
  sealedRecord: Buffer;
  sealedAnswers: Buffer | null;
  reviewedBy: number | null;
  reviewedAt: string | null;
  sealedDecision: Buffer | null;
  replacedAt: string | null;
  confirmingOrderId: number | null;
  lacksCategory: Generated<boolean>;
}

export interface HiringRequests {
  id: Generated<number>;
  publicId: Generated<string>;
  customerId: number;
  connectionId: number;
  profileId: number;
  stage: string;
  choice: string;
  told: string;
  turn: Generated<number>;
  isClosed: Generated<boolean>;
  createdAt: string;
  profileDeletedAt: string | null;
}

export interface HistoricalRecords {
  id: Generated<number>;
  customerId: number;
  sourceKey: Buffer;
  fingerprint: Buffer;
  reference: string | null;
  firstName: string | null;
  middleName: string | null;
  lastName: string;
  firstKey: string;
  middleKey: string;
  lastKey: string;
  ssnLastFour: string;
  ssnHash: Buffer | null;
  hasBirthDate: boolean;
  completedOn: string | null;
  disputed: boolean;
  wrappedKey: Buffer;
  sealedIdentifiers: Buffer;
  fileName: string | null;
  storageKey: string | null;
  contentType: string | null;
  fileHash: Buffer | null;
  importedAt: string;
  isHeld: Generated<boolean>;
}

export interface IdempotencyKeys {
  caller: string;
  key: string;
  requestHash: Buffer;
  sealedAnswer: Buffer | null;
  createdAt: string;
}

export interface ImportBatches {
  id: Generated<number>;
  customerId: number;
  outsideReference: string | null;
  fingerprint: Buffer | null;
  createdBy: number | null;
  createdAt: string;
}

export interface InstallationKeys {
  name: string;
  wrappedKey: Buffer;
}

export interface Invitations {
  customerId: number;
  profileId: number;
  sentBy: number;
  sentAt: string;
  expiresAt: string;
  remindAt: string | null;
  language: Language;
  byText: boolean;
  certifiedText: string | null;
  certifiedFrom: string | null;
  sealedAnswers: Buffer | null;
  sealedGuardian: Buffer | null;
  wantsCopy: Generated<boolean>;
  heldBecause: HoldReason | null;
  guardianDoubts: Generated<GuardianDoubt[]>;
  guardianDueOn: string | null;
  wasGuardianRefused: Generated<boolean>;
}

export interface InvoiceTransactions {
  id: Generated<number>;
  customerId: number;
  invoiceId: number;
  kind: TransactionKind;
  amountCents: number;
  madeOn: string;
  note: string | null;
  cardPaymentId: number | null;
  recordedBy: number | null;
  recordedAt: string;
  reversesId: number | null;
  cardRefundId: number | null;
  isForCancellation: Generated<boolean>;
}

export interface Invoices {
  id: Generated<number>;
  customerId: number;
  invoiceNumber: number;
  invoiceDate: string;
  dueOn: string;
  periodStart: string | null;
  periodEnd: string | null;
  billedTo: string;
  billedAddress: string | null;
  numberOfProfiles: number;
  numberOfOrders: number;
  totalCents: number;
  transactionsCents: Generated<number>;
}

export interface JurisdictionFees {
  id: Generated<number>;
  serviceId: number;
  jurisdiction: string;
  label: string;
  amountCents: number;
}

export interface LegalHolds {
  id: Generated<number>;
  customerId: number;
  profileId: number | null;
  recordId: number | null;
  sealedReason: Buffer;
  placedBy: number;
  placedAt: string;
  sealedLiftReason: Buffer | null;
  liftedBy: number | null;
  liftedAt: string | null;
}

export interface LetterTemplates {
  key: string;
  subject: string;
  body: string;
  updatedAt: string;
}

export interface Letters {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  topic: LetterTopic;
  adverseActionId: number | null;
  reportVersion: number | null;
  rightsSummaryId: number | null;
  sealedContent: Buffer;
  channel: Channel;
  messageId: string;
  state: LetterState;
  createdAt: string;
  attemptedAt: string | null;
  sentAt: string | null;
  reportedAt: string | null;
  openedAt: string | null;
}

export interface ListReviews {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  orderId: number;
  isMonitoring: boolean;
  transmissionId: number;
  list: ListId;
  editionId: number;
  sealedMatches: Buffer;
  raisedAt: string;
  decidedBy: number | null;
  decidedAt: string | null;
  checkedThrough: number | null;
  decidedWith: number | null;
}

export interface LooseFiles {
  storageKey: string;
  keepUntil: string | null;
}

export interface MailTraces {
  messageId: string;
  kind: string;
  subjectId: number;
  addressHash: Buffer;
  state: MailFate;
  createdAt: string;
}

export interface MedicalReviewEvents {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  reviewId: number;
  authorId: number | null;
  createdAt: string;
  sealedEvent: Buffer;
}

export interface MedicalReviews {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  orderId: number;
  openedAt: string;
  closedAt: string | null;
  split: SplitState | null;
}

export interface Monitors {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  status: MonitorStatus;
  askedBy: number;
  askedAt: string;
  consent: MonitorConsent;
  sealedConsent: Buffer | null;
  isFiled: Generated<boolean>;
  startedAt: string | null;
  stoppedAt: string | null;
  stoppedBy: MonitorStopper | null;
  screenedThrough: Generated<number>;
  screenedAt: string | null;
  billedMonth: string | null;
}

export interface News {
  id: Generated<number>;
  title: string;
  body: string;
  customerIds: number[];
  publishedAt: string;
}

export interface NotificationSettings {
  userId: number;
  mutedKinds: NotificationKind[];
  reminderDays: number;
  emailMode: EmailMode;
  unmailedKinds: NotificationKind[];
}

export interface Notifications {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  userId: number;
  orderId: number | null;
  kind: NotificationKind;
  occasion: string;
  status: OrderStatus;
  dueOn: string | null;
  needs: string[];
  isRead: Generated<boolean>;
  isFlagged: Generated<boolean>;
  isPinned: Generated<boolean>;
  inInbox: boolean;
  awaitsSummary: boolean;
  createdAt: string;
}

export interface OfficialTexts {
  id: Generated<number>;
  content: Buffer | null;
  uploadedAt: string;
  kind: OfficialText;
}

export interface OidcState {
  model: string;
  idHash: Buffer;
  grantId: string | null;
  sealedPayload: Buffer;
  consumedAt: string | null;
  expiresAt: string;
  retryKeyHash: Buffer | null;
}

export interface OpenRoutes {
  serviceId: number | null;
  jurisdiction: string | null;
  rank: number | null;
  vendorId: number | null;
  days: number | null;
}

export interface OrderAnswers {
  id: Generated<number>;
  customerId: number;
  orderId: number;
  vendorId: number | null;
  userId: number | null;
  givenAt: string;
  businessDays: number;
  isOnTime: boolean;
  isHit: boolean | null;
  fault: string | null;
}

export interface OrderEntries {
  customerId: number;
  profileId: number;
  orderId: number;
  outcome: Outcome;
  sealedDetails: Buffer;
  state: string;
  awaitsReview: Generated<boolean>;
  repeats: ColumnType<Repeats, string | undefined, string>;
  awaitsCourt: Generated<boolean>;
}

export interface OrderFees {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  orderId: number;
  amountCents: number;
  label: string;
  status: FeeStatus;
  raisedBy: number | null;
  raisedAt: string;
  answeredBy: number | null;
  answeredAt: string | null;
}

export interface OrderNotes {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  orderId: number;
  kind: NoteKind;
  audience: string;
  sealedText: Buffer | null;
  delayReason: DelayReason | null;
  expectedOn: string | null;
  authorId: number | null;
  createdAt: string;
  method: ContactMethod | null;
  party: ContactParty | null;
  result: ContactResult | null;
  nextOn: string | null;
}

export interface OrderResults {
  customerId: number;
  profileId: number;
  orderId: number;
  outcome: ResultOutcome;
  sealedDetails: Buffer;
  isSample: boolean;
  revision: Generated<number>;
  hiddenPlaces: Generated<number[]>;
}

export interface OrderWork {
  customerId: number;
  orderId: number;
  assigneeId: number | null;
  sealedNote: Buffer | null;
  sealedEntry: Buffer | null;
  enteredBy: number | null;
  reviewedBy: number | null;
  sealedReviewNote: Buffer | null;
  escalatedFor: string | null;
}

export interface OrderedServices {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  serviceId: number;
  parentId: number | null;
  includedOrders: Generated<number>;
  priceCents: number | null;
  hasAlert: Generated<boolean>;
  droppedIn: number | null;
}

export interface Orders {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  orderedServiceId: number;
  orderNumber: Generated<string>;
  status: OrderStatus;
  sealedFields: Buffer | null;
  createdAt: string;
  transmissionId: number | null;
  priceCents: number | null;
  transmittedAt: string | null;
  expectedOn: string | null;
  completedAt: string | null;
  delayReason: DelayReason | null;
  sealedAlias: Buffer | null;
  jurisdiction: string | null;
  specimenNumber: string | null;
  forbidsContact: Generated<boolean>;
  traceCents: number | null;
  sealedGaps: Buffer | null;
  isAutomatic: Generated<boolean>;
  promisedOn: string | null;
}

export interface Outbox {
  id: Generated<number>;
  sealedMessage: Buffer;
  createdAt: string;
}

export interface OutdatedReports {
  customerId: number;
  profileId: number;
  summary: string;
  foundAt: string;
}

export interface OutsideIdentities {
  id: Generated<number>;
  userId: number;
  issuer: string;
  subject: string;
  providerName: string;
  accountUrl: string | null;
  linkedAt: string;
}

export interface OutsideReferences {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  source: string;
  value: string;
  sourceKey: string;
  valueKey: string;
  isFixed: boolean;
}

export interface PackageServices {
  packageId: number;
  serviceId: number;
  includedOrders: number;
}

export interface Passwords {
  userId: number;
  hash: string;
  changedAt: string;
  isRevoked: Generated<boolean>;
}

export interface People {
  id: Generated<number>;
  ssnHash: Buffer | null;
  nameAndBirthHash: Buffer;
  ssnAndBirthHash: Buffer | null;
}

export interface PersonMatches {
  personId: number;
  otherPersonId: number;
  isSame: boolean;
  decidedBy: number;
  decidedAt: string;
}

export interface PersonStatements {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  personId: number;
  topicHash: Buffer | null;
  sealedStatement: Buffer;
}

export interface Policies {
  id: Generated<number>;
  customerId: number;
  draft: ColumnType<PolicyTerms, string, string>;
  revision: Generated<number>;
  versionInForce: number | null;
}

export interface PolicyOutcomes {
  customerId: number;
  profileId: number;
  policyId: number;
  policyVersion: number;
  outcome: PolicyOutcome;
  causes: string[];
  sealedReasons: Buffer;
}

export interface PolicyVersions {
  customerId: number;
  policyId: number;
  version: number;
  terms: ColumnType<PolicyTerms, string, string>;
  publishedBy: number;
  publishedAt: string;
}

export interface Positions {
  id: Generated<number>;
  customerId: number;
  name: string;
  formerNames: Generated<string[]>;
  isRetired: Generated<boolean>;
  packageId: number | null;
  jobState: string | null;
  jobCounty: string | null;
  jobCity: string | null;
  salaryCents: number | null;
}

export interface ProfileAddresses {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  type: AddressType;
  addressLine1: string;
  addressLine2: string | null;
  city: string;
  county: string | null;
  state: string | null;
  zipCode: string | null;
  country: string;
  fromDate: string | null;
  toDate: string | null;
}

export interface ProfileAliases {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  type: AliasType;
  firstName: string | null;
  middleName: string | null;
  lastName: string;
  suffix: string | null;
}

export interface ProfileCancellations {
  customerId: number;
  profileId: number;
  invoiceCustomer: boolean;
  sealedAuthorizer: Buffer;
  cancelledBy: number;
  cancelledAt: string;
  waivesFinishedWork: Generated<boolean>;
}

export interface ProfileComments {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  authorId: number;
  sealedNote: Buffer;
  createdAt: string;
  editedAt: string | null;
}

export interface ProfileCounts {
  customerId: number | null;
  stored: boolean;
  status: string;
  count: number;
  isFolded: Generated<boolean>;
}

export interface ProfileFollowers {
  customerId: number;
  profileId: number;
  userId: number;
  isFollowing: boolean;
}

export interface ProfileIdentifiers {
  customerId: number;
  profileId: number;
  sealedIdentifiers: Buffer;
}

export interface ProfileKeys {
  customerId: number;
  profileId: number;
  wrappedKey: Buffer;
}

export interface ProfilePeople {
  customerId: number;
  profileId: number;
  personId: number;
}

export interface ProfileSearch {
  customerId: number | null;
  profileId: number | null;
  stored: boolean | null;
  status: string | null;
  enteredAt: string | null;
  text: string | null;
  ownText: string | null;
}

export interface ProfileSearchEntries {
  customerId: number;
  profileId: number;
  stored: boolean;
  status: string;
  enteredAt: string;
  text: string;
  ownText: string | null;
}

export interface Profiles {
  id: Generated<number>;
  customerId: number;
  profileNumber: Generated<string>;
  status: ProfileStatus;
  stored: Generated<boolean>;
  version: Generated<number>;
  isBusiness: boolean;
  name: string;
  nameKey: string;
  firstName: string | null;
  middleName: string | null;
  lastName: string | null;
  suffix: string | null;
  businessName: string | null;
  dbas: Generated<string[]>;
  gender: Generated<Gender>;
  emailAddress: string | null;
  phoneNumber: string | null;
  ssnLastFour: Generated<string>;
  ssnHash: Buffer | null;
  heldIdentifiers: Generated<string[]>;
  issuingCountry: string | null;
  cageCode: string | null;
  jobPosition: string | null;
  jobState: string | null;
  jobCounty: string | null;
  jobCity: string | null;
  salaryCents: number | null;
  accountingCode: string | null;
  ordersCount: Generated<number>;
  completedOrdersCount: Generated<number>;
  packages: Generated<string[]>;
  packagesKey: Generated<string>;
  flagged: Generated<boolean>;
  enteredBy: number | null;
  enteredAt: string;
  transmittedAt: string | null;
  expectedOn: string | null;
  completedAt: string | null;
  completedKey: Generated<string>;
  touchedAt: string;
  folderId: number | null;
  eligibilityId: number | null;
  highlighted: Generated<boolean>;
  smnStatus: SmnStatus | null;
  serviceAlerts: Generated<boolean>;
  adverse: Generated<boolean>;
  disputed: Generated<boolean>;
  disputeMatched: Generated<boolean>;
  hasProfileDocuments: Generated<boolean>;
  hasOrderDocuments: Generated<boolean>;
  lockedBy: number | null;
  lockedUntil: string | null;
  archivedFrom: ProfileStatus | null;
  importBatchId: number | null;
  isHeld: Generated<boolean>;
  disposedAt: string | null;
  hasSignature: Generated<boolean>;
  adverseUnderWay: Generated<boolean>;
  hasAnswered: Generated<boolean>;
  result: ProfileResult | null;
  undecidedSince: string | null;
  siteId: number | null;
  recruiterId: number | null;
  presetPackageId: number | null;
  positionKey: Generated<string | null>;
  historyId: number | null;
}

export interface ProfilesToUpgrade {
  customerId: number;
  profileId: number;
  reviewOrderIds: number[];
}

export interface PublicRecordNotices {
  customerId: number;
  orderId: number;
  createdAt: string;
  sentBy: string | null;
  sentAt: string | null;
  postBy: string | null;
  hasBounced: Generated<boolean>;
}

export interface RateLimits {
  bucket: Buffer;
  used: number;
  resetsAt: string;
}

export interface RecordCorrections {
  id: Generated<number>;
  customerId: number;
  disputeId: number;
  caseHash: Buffer;
  sealedCharges: Buffer | null;
  correctedOn: string;
  certifiedAt: string | null;
  personId: number;
  recordId: number | null;
  resultOrderId: number | null;
  wordingHash: Buffer | null;
  wasOutcome: Outcome | null;
}

export interface RecoveryCodes {
  userId: number;
  codeHash: Buffer;
}

export interface ReferenceChanges {
  token: Generated<string>;
}

export interface Regions {
  id: Generated<number>;
  customerId: number;
  name: string;
}

export interface ReportEmails {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  recipientKind: RecipientKind;
  sealedRecipient: Buffer;
  sentBy: number;
  sentAt: string;
  tokenHash: Buffer;
  expiresAt: string;
  sealedReport: Buffer | null;
  openedAt: string | null;
  reportVersion: number | null;
  revision: Generated<number>;
}

export interface ReportRuns {
  id: number;
  reportId: number;
  tokenHash: Buffer | null;
}

export interface ReportSchedules {
  customerId: number;
  ownerId: number;
  deliverTo: string[];
  jobIds: number[];
  exportFormat: ExportFormat;
  lastRunOn: string;
  problem: string | null;
}

export interface ReportVersions {
  customerId: number;
  profileId: number;
  version: number;
  reason: IssueReason;
  issuedAt: string;
  sealedResults: Buffer;
  transmissionId: number | null;
  overallResult: OverallResult | null;
  rulePack: string | null;
  sealedBasis: Buffer | null;
}

export interface ResearcherOrders {
  id: number | null;
  orderId: number | null;
  profileId: number | null;
  orderNumber: string | null;
  startedAt: string | null;
  dueOn: string | null;
  sealedSlip: Buffer | null;
  wrappedKey: Buffer | null;
}

export interface RetentionSettings {
  id: Generated<boolean>;
  years: Generated<number>;
  pausedUntil: string | null;
}

export interface ReviewSettings {
  id: Generated<boolean>;
  samplePercent: number;
}

export interface RightsRequests {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  disputeId: number;
  kind: RightKind;
  receivedOn: string;
  dueOn: string;
  isGranted: boolean | null;
  closedAt: string | null;
  sealedFile: Buffer;
}

export interface RosterEntries {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  status: MonitorStatus;
  consent: MonitorConsent;
  askedAt: string;
  sealedConsent: Buffer | null;
  isFiled: Generated<boolean>;
  serviceIds: number[];
  months: number;
  dueOn: string;
  approvedBy: number;
  approvedCents: number;
  startedAt: string | null;
  stoppedAt: string | null;
  stoppedBy: MonitorStopper | null;
  language: Language | null;
}

export interface RosterRounds {
  profileId: number;
  customerId: number;
  entryId: number;
  earlierId: number;
  heldBecause: RoundHold | null;
  hasChanged: boolean | null;
}

export interface RuleExemptions {
  id: Generated<number>;
  customerId: number;
  exemption: Exemption;
  reason: string;
  recordedBy: number;
  recordedAt: string;
}

export interface RuleOverrides {
  ruleId: string;
  terms: ColumnType<RuleTerms, string, string>;
  reason: string;
  overriddenBy: number;
  overriddenAt: string;
}

export interface SavedViews {
  id: Generated<number>;
  userId: number;
  sealedView: Buffer;
}

export interface ScheduledRuns {
  name: string;
  startedAt: string;
}

export interface SchemaMigrations {
  name: string;
  appliedAt: Generated<string>;
}

export interface ScimGroups {
  id: Generated<number>;
  customerId: number;
  connectionId: number;
  scimId: Generated<string>;
  displayName: string;
  externalId: string | null;
  access: ColumnType<GroupAccess | null, string | null, string | null>;
  createdAt: string;
  updatedAt: string;
}

export interface ScimMembers {
  customerId: number;
  groupId: number;
  userId: number;
}

export interface ScimUsers {
  customerId: number;
  connectionId: number;
  userId: number;
  userName: string;
  externalId: string | null;
  displayName: string | null;
  givenName: string | null;
  familyName: string | null;
  email: string | null;
  title: string | null;
  department: string | null;
  departure: Departure | null;
  isDeleted: Generated<boolean>;
  followsGroups: Generated<boolean>;
  createdAt: string;
  updatedAt: string;
}

export interface SealedCases {
  personId: number;
  caseHash: Buffer;
}

export interface Services {
  id: Generated<number>;
  serviceNumber: string;
  name: string;
  description: string;
  type: ServiceType;
  feature: ServiceFeature | null;
  subject: ServiceSubject;
  priceCents: number;
  turnaroundDays: number;
  requires: Requirement[];
  fields: ColumnType<ServiceField[], string, string>;
  isActive: Generated<boolean>;
  version: Generated<number>;
  resultKind: Generated<ResultKind>;
  streamline: ColumnType<StreamlineRules | null, string | null, string | null>;
  watchlist: ListId | null;
  kind: CheckKind;
}

export interface SignInAttempts {
  loginHash: Buffer;
  attempts: number;
  lastAttemptAt: string;
}

export interface SignInChallenges {
  interaction: string;
  userId: number;
  expiresAt: string;
}

export interface SignIns {
  grantId: string;
  userId: number;
  startedAt: string;
  lastActiveAt: string;
  actingAs: number | null;
  actingUntil: string | null;
}

export interface Sites {
  id: Generated<number>;
  customerId: number;
  name: string;
  isDeleted: Generated<boolean>;
}

export interface StandingLinkRequests {
  id: Generated<number>;
  customerId: number;
  linkId: number;
  status: LinkRequestStatus;
  repeatKey: Buffer | null;
  sealedApplicant: Buffer | null;
  requestedAt: string;
  isAnnounced: Generated<boolean>;
  answeredAt: string | null;
  answeredBy: number | null;
  profileId: number | null;
  promisedCents: Generated<number>;
}

export interface StandingLinks {
  id: Generated<number>;
  customerId: number;
  positionId: number | null;
  positionName: string;
  siteId: number | null;
  accountingCode: string | null;
  recruiterId: number;
  status: StandingLinkStatus;
  tokenHash: Buffer;
  sealedToken: Buffer;
  capCents: number;
  needsApproval: boolean;
  certifiedText: string | null;
  certifiedFrom: string | null;
  createdAt: string;
}

export interface SupplierBillLines {
  billId: number;
  row: number;
  reference: string | null;
  amountCents: number;
  orderId: number | null;
}

export interface SupplierBills {
  id: Generated<number>;
  vendorId: number;
  number: string;
  uploadedBy: number;
  uploadedAt: string;
}

export interface SupplierRoutes {
  serviceId: number;
  jurisdiction: string;
  rank: number;
  vendorId: number;
  costCents: number | null;
  days: number | null;
}

export interface TaskItems {
  taskId: number;
  place: number;
  profileId: number;
  outcome: TaskOutcome;
  sealedNotes: Buffer | null;
}

export interface TaskParts {
  taskId: number;
  place: number;
  profileIds: Generated<number[]>;
  sealedFile: Buffer;
}

export interface Tasks {
  id: Generated<number>;
  kind: TaskKind;
  label: string | null;
  userId: number | null;
  impersonatorId: number | null;
  ipAddress: string | null;
  sealedRequest: Buffer;
  profileIds: Generated<number[]>;
  state: Generated<TaskState>;
  step: Generated<number>;
  failures: Generated<number>;
  total: number;
  done: Generated<number>;
  refused: Generated<number>;
  problem: string | null;
  rights: Generated<string[]>;
  fileBytes: Generated<number>;
  fileExpiresAt: string | null;
  createdAt: string;
  endedAt: string | null;
}

export interface Transmissions {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  certifiedBy: number;
  certifiedAt: string;
  certifiedText: string;
  permissiblePurpose: PermissiblePurpose;
  ipAddress: string | null;
  sealedSubject: Buffer;
  correctedBy: number | null;
  correctedAt: string | null;
  sealedReason: Buffer | null;
  wantsCopy: Generated<boolean>;
  traceLimitCents: number | null;
  confirmationCents: Generated<number>;
}

export interface Turnarounds {
  serviceId: number;
  jurisdiction: string;
  completedOn: string;
  businessDays: number;
  vendorId: number | null;
}

export interface UsageEvents {
  id: Generated<number>;
  name: string;
  role: string | null;
  count: number;
  occurredAt: string;
}

export interface UserCustomers {
  userId: number;
  customerId: number;
}

export interface UserLinks {
  userId: number;
  purpose: LinkPurpose;
  tokenHash: Buffer;
  newEmail: string | null;
  shownTo: number | null;
  expiresAt: string;
}

export interface Users {
  id: Generated<number>;
  login: string;
  email: string;
  firstName: string;
  lastName: string;
  role: Generated<AnyRole>;
  status: UserStatus;
  permissions: Permission[];
  createdAt: string;
  firstNameKey: Generated<string>;
  lastNameKey: Generated<string>;
  middleInitial: string | null;
  position: string | null;
  department: string | null;
  phone: string | null;
  extension: string | null;
  cellPhone: string | null;
  fax: string | null;
  addressLine1: string | null;
  addressLine2: string | null;
  city: string | null;
  state: string | null;
  zipCode: string | null;
  ipRanges: Generated<string[]>;
  invitationExpiresAt: string | null;
  lastSignedInAt: string | null;
  sees: Generated<ProfileSight>;
  siteIds: Generated<number[]>;
  vendorId: number | null;
  serviceKind: string | null;
  serviceCustomerId: number | null;
}

export interface VendorMessages {
  vendorId: number;
  messageId: string;
  receivedAt: string;
}

export interface VendorOrders {
  customerId: number;
  orderId: number;
  vendorId: number;
  ending: VendorEnding | null;
  failedAttempts: Generated<number>;
  acceptedAt: string | null;
  delayedAt: string | null;
  id: Generated<number>;
  isLatest: Generated<boolean>;
  startedAt: string;
  endedAt: string | null;
  dueOn: string | null;
  firstDueOn: string | null;
  quotedCents: number | null;
  costCents: number | null;
  reference: string | null;
  calledAt: string | null;
  turn: Generated<number>;
  pollAt: string | null;
  sealedReply: Buffer | null;
  sealedSlip: Buffer | null;
}

export interface Vendors {
  id: Generated<number>;
  name: string;
  url: string | null;
  isActive: Generated<boolean>;
  sealedSecrets: Buffer;
  oldSecretUntil: string | null;
  confirmsLeads: Generated<boolean>;
  type: Generated<SupplierType>;
  sealedCredentials: Buffer | null;
  callsAtOnce: Generated<number>;
  billReferenceColumn: string | null;
  billAmountColumn: string | null;
}

export interface Verifications {
  orderId: number;
  customerId: number;
  profileId: number;
  sealedContact: Buffer | null;
  followUpOn: string | null;
}

export interface VerifierLinks {
  id: Generated<number>;
  customerId: number;
  profileId: number;
  orderId: number;
  transmissionId: number;
  tokenHash: Buffer;
  sealedEmail: Buffer;
  sentAt: string;
  expiresAt: string;
  openedAt: string | null;
  revokedAt: string | null;
  answeredAt: string | null;
  sealedAnswer: Buffer | null;
}

export interface WaitingRuleOverrides {
  ruleId: string;
  terms: ColumnType<WaitingTerms, string, string>;
  reason: string;
  overriddenBy: number;
  overriddenAt: string;
}

export interface WatchlistEditions {
  id: Generated<number>;
  list: ListId;
  publishedOn: string;
  hash: string;
  entries: number;
  names: number;
  source: EditionSource;
  loadedAt: string;
  loadedBy: number | null;
  parts: Generated<string[]>;
}

export interface Watchlists {
  id: ListId;
  editionId: number | null;
  content: Buffer | null;
  confirmedOn: string | null;
  isFollowed: Generated<boolean>;
  failedAt: string | null;
  failure: string | null;
  recentSerial: number | null;
  mapping: ColumnType<ListMapping | null, string | null, string | null>;
}

export interface WebhookDeliveries {
  id: Generated<number>;
  customerId: number;
  webhookId: number;
  profileId: number | null;
  auditEventId: number | null;
  type: string;
  messageId: Generated<string>;
  body: string;
  state: DeliveryState;
  attempts: ColumnType<Attempt[], string | undefined, string>;
  failures: Generated<number>;
  nextAttemptAt: string | null;
  createdAt: string;
}

export interface WebhookSubscriptions {
  customerId: number;
  webhookId: number;
  type: WebhookEvent;
  since: string;
}

export interface Webhooks {
  id: Generated<number>;
  customerId: number;
  name: string;
  url: string;
  offBecause: OffReason | null;
  sealedSecrets: Buffer;
  oldSecretUntil: string | null;
  busyUntil: string | null;
  deliveredAt: string | null;
  failingSince: string | null;
  warnedAt: string | null;
}

export interface DB {
  accountingCodes: AccountingCodes;
  accountingLayers: AccountingLayers;
  adverseActions: AdverseActions;
  amendments: Amendments;
  apiKeys: ApiKeys;
  applicantLinks: ApplicantLinks;
  applicantMessages: ApplicantMessages;
  applicantStatements: ApplicantStatements;
  areas: Areas;
  assessments: Assessments;
  auditEvents: AuditEvents;
  backups: Backups;
  billingSettings: BillingSettings;
  brandIssuers: BrandIssuers;
  brands: Brands;
  cardPayments: CardPayments;
  cardRefunds: CardRefunds;
  chargeCategories: ChargeCategories;
  charges: Charges;
  checkrCandidates: CheckrCandidates;
  checkrCases: CheckrCases;
  collections: Collections;
  completions: Completions;
  connectionCalls: ConnectionCalls;
  connectionDeliveries: ConnectionDeliveries;
  connectionProfiles: ConnectionProfiles;
  connections: Connections;
  consents: Consents;
  contacts: Contacts;
  credentialingEntries: CredentialingEntries;
  customProfileStatuses: CustomProfileStatuses;
  customerServices: CustomerServices;
  customerSettings: CustomerSettings;
  customers: Customers;
  decisions: Decisions;
  demoMailbox: DemoMailbox;
  disposals: Disposals;
  disputes: Disputes;
  disputesToUpgrade: DisputesToUpgrade;
  documents: Documents;
  factors: Factors;
  failedJobs: FailedJobs;
  faqEntries: FaqEntries;
  fileRequestPapers: FileRequestPapers;
  fileRequests: FileRequests;
  firm: Firm;
  flagCounts: FlagCounts;
  folders: Folders;
  formerNames: FormerNames;
  formerPrices: FormerPrices;
  foundRecords: FoundRecords;
  hiringRequests: HiringRequests;
  historicalRecords: HistoricalRecords;
  idempotencyKeys: IdempotencyKeys;
  importBatches: ImportBatches;
  installationKeys: InstallationKeys;
  invitations: Invitations;
  invoiceTransactions: InvoiceTransactions;
  invoices: Invoices;
  jurisdictionFees: JurisdictionFees;
  legalHolds: LegalHolds;
  letterTemplates: LetterTemplates;
  letters: Letters;
  listReviews: ListReviews;
  looseFiles: LooseFiles;
  mailTraces: MailTraces;
  medicalReviewEvents: MedicalReviewEvents;
  medicalReviews: MedicalReviews;
  monitors: Monitors;
  news: News;
  notificationSettings: NotificationSettings;
  notifications: Notifications;
  officialTexts: OfficialTexts;
  oidcState: OidcState;
  openRoutes: OpenRoutes;
  orderAnswers: OrderAnswers;
  orderEntries: OrderEntries;
  orderFees: OrderFees;
  orderNotes: OrderNotes;
  orderResults: OrderResults;
  orderWork: OrderWork;
  orderedServices: OrderedServices;
  orders: Orders;
  outbox: Outbox;
  outdatedReports: OutdatedReports;
  outsideIdentities: OutsideIdentities;
  outsideReferences: OutsideReferences;
  packageServices: PackageServices;
  passwords: Passwords;
  people: People;
  personMatches: PersonMatches;
  personStatements: PersonStatements;
  policies: Policies;
  policyOutcomes: PolicyOutcomes;
  policyVersions: PolicyVersions;
  positions: Positions;
  profileAddresses: ProfileAddresses;
  profileAliases: ProfileAliases;
  profileCancellations: ProfileCancellations;
  profileComments: ProfileComments;
  profileCounts: ProfileCounts;
  profileFollowers: ProfileFollowers;
  profileIdentifiers: ProfileIdentifiers;
  profileKeys: ProfileKeys;
  profilePeople: ProfilePeople;
  profileSearch: ProfileSearch;
  profileSearchEntries: ProfileSearchEntries;
  profiles: Profiles;
  profilesToUpgrade: ProfilesToUpgrade;
  publicRecordNotices: PublicRecordNotices;
  rateLimits: RateLimits;
  recordCorrections: RecordCorrections;
  recoveryCodes: RecoveryCodes;
  referenceChanges: ReferenceChanges;
  regions: Regions;
  reportEmails: ReportEmails;
  reportRuns: ReportRuns;
  reportSchedules: ReportSchedules;
  reportVersions: ReportVersions;
  researcherOrders: ResearcherOrders;
  retentionSettings: RetentionSettings;
  reviewSettings: ReviewSettings;
  rightsRequests: RightsRequests;
  rosterEntries: RosterEntries;
  rosterRounds: RosterRounds;
  ruleExemptions: RuleExemptions;
  ruleOverrides: RuleOverrides;
  savedViews: SavedViews;
  scheduledRuns: ScheduledRuns;
  schemaMigrations: SchemaMigrations;
  scimGroups: ScimGroups;
  scimMembers: ScimMembers;
  scimUsers: ScimUsers;
  sealedCases: SealedCases;
  services: Services;
  signInAttempts: SignInAttempts;
  signInChallenges: SignInChallenges;
  signIns: SignIns;
  sites: Sites;
  standingLinkRequests: StandingLinkRequests;
  standingLinks: StandingLinks;
  supplierBillLines: SupplierBillLines;
  supplierBills: SupplierBills;
  supplierRoutes: SupplierRoutes;
  taskItems: TaskItems;
  taskParts: TaskParts;
  tasks: Tasks;
  transmissions: Transmissions;
  turnarounds: Turnarounds;
  usageEvents: UsageEvents;
  userCustomers: UserCustomers;
  userLinks: UserLinks;
  users: Users;
  vendorMessages: VendorMessages;
  vendorOrders: VendorOrders;
  vendors: Vendors;
  verifications: Verifications;
  verifierLinks: VerifierLinks;
  waitingRuleOverrides: WaitingRuleOverrides;
  watchlistEditions: WatchlistEditions;
  watchlists: Watchlists;
  webhookDeliveries: WebhookDeliveries;
  webhookSubscriptions: WebhookSubscriptions;
  webhooks: Webhooks;
}
