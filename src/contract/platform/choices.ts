import * as z from 'zod';

// What a screen's address can hold. The router checks these in the script that every page loads,
// so they stand apart from their features' endpoints, which would weigh it down.

export const AssessmentKind = z.enum(['Assessment', 'Reassessment', 'Questionnaire']);
export type AssessmentKind = z.infer<typeof AssessmentKind>;

export const AuditKind = z.enum([
  'Profiles',
  'Orders',
  'PersonalData',
  'SignIns',
  'Users',
  'Customers',
  'Billing',
  'Other',
]);
export type AuditKind = z.infer<typeof AuditKind>;

export const CustomerSort = z.enum(['CustomerId', 'ShortName', 'Address', 'Phone']);
export type CustomerSort = z.infer<typeof CustomerSort>;

export const GridStep = z.enum(['Day', 'Week', 'Month']);
export type GridStep = z.infer<typeof GridStep>;

/** 'Open' is the researchers' work: what is neither with a vendor nor in review. */
export const QueueView = z.enum([
  'Open',
  'Unassigned',
  'Mine',
  'FollowUp',
  'Overdue',
  'Vendors',
  'MissedDeadline',
  'Review',
  'Notices',
]);
export type QueueView = z.infer<typeof QueueView>;

export const HistorySort = z.enum([
  'FirstName',
  'LastName',
  'MiddleName',
  'CustomerName',
  'Ssn',
  'Disputed',
]);
export type HistorySort = z.infer<typeof HistorySort>;

export const UserSort = z.enum(['FirstName', 'LastName', 'Login', 'Email', 'Status', 'IsAdmin']);
export type UserSort = z.infer<typeof UserSort>;

export const InvoiceStatus = z.enum(['Open', 'PartPaid', 'Overdue', 'Paid', 'InCredit']);
export type InvoiceStatus = z.infer<typeof InvoiceStatus>;

export const InvoiceFigure = z.enum([
  'NumberOfProfiles',
  'NumberOfOrders',
  'Total',
  'Transactions',
  'Balance',
]);
export type InvoiceFigure = z.infer<typeof InvoiceFigure>;

export const InvoiceSort = z.enum(['InvoiceNumber', 'InvoiceDate', ...InvoiceFigure.options]);
export type InvoiceSort = z.infer<typeof InvoiceSort>;

export const ExportFormat = z.enum(['Pdf', 'Excel', 'ExcelRecord', 'Word', 'Rtf', 'Html']);
export type ExportFormat = z.infer<typeof ExportFormat>;

/** 'Skipped' was not sent, because the webhook was off. */
export const DeliveryState = z.enum(['Pending', 'Delivered', 'Failed', 'Skipped']);
export type DeliveryState = z.infer<typeof DeliveryState>;

export const MarginGroup = z.enum(['Service', 'Customer', 'Supplier', 'County', 'Month']);
export type MarginGroup = z.infer<typeof MarginGroup>;
