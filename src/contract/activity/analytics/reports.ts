import * as z from 'zod';
import { ExportFormat } from '../../platform/choices.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Email, Id, IdParams, Ids, line } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';
import { ADMINISTRATORS } from '../../platform/permissions.ts';

const PATH = '/gateway-api/v1/reports';
const access = 'Reports.View';

export const MAX_ROWS: Record<ExportFormat, number> = {
  Pdf: 2000,
  Word: 2000,
  Rtf: 10_000,
  Html: 10_000,
  Excel: 50_000,
  ExcelRecord: 50_000,
};

export const PREVIEW_ROWS = 50;

const Parameter = z.object({
  number: z.int(),
  label: z.string(),
  type: z.enum(['Date', 'List']),
  options: z.array(z.object({ value: z.string(), label: z.string() })),
  defaultValue: z.string(),
});
export type Parameter = z.infer<typeof Parameter>;

const Report = z.object({
  id: Id,
  reportId: Id,
  name: z.string(),
  description: z.string(),
  parameters: z.array(Parameter),
});
export type Report = z.infer<typeof Report>;

const Value = z.string().max(50);

const Asked = z.object({
  CustomerIds: Ids.default([]),
  'parameters[0]': Value.optional(),
  'parameters[1]': Value.optional(),
  'parameters[2]': Value.optional(),
});

/** An empty parameter takes its default. */
export const ReportRequest = z.object({
  exportFormat: ExportFormat.default('Pdf'),
  customerIds: Ids.default([]),
  parameters: z.array(Value.nullable()).max(3).default([]),
});
export type ReportRequest = z.infer<typeof ReportRequest>;

export const listReports = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'The reports that your permissions cover',
  access,
  response: listOf(Report),
});

export const getReport = endpoint({
  method: 'GET',
  path: `${PATH}/{id}`,
  summary: 'One report, with its numbered parameters',
  access,
  params: IdParams,
  response: Report,
});

export const ColumnType = z.enum(['text', 'number', 'money', 'date', 'percent']);
export type ColumnType = z.infer<typeof ColumnType>;

export const previewReport = endpoint({
  method: 'GET',
  path: `${PATH}/{id}/preview`,
  summary: `A report's first ${PREVIEW_ROWS} rows as they would be printed, and how many it has`,
  access,
  params: IdParams,
  query: Asked,
  response: z.object({
    columns: z.array(z.object({ title: z.string(), type: ColumnType })),
    items: z.array(z.object({ id: z.int(), cells: z.array(z.string()), profileId: Id.nullable() })),
    rowCount: z.int(),
  }),
});

export const printReport = endpoint({
  method: 'GET',
  path: `${PATH}/{id}/print`,
  summary: 'A report as a file. For a long one, start a run instead of waiting',
  access,
  params: IdParams,
  query: Asked.extend({ ExportFormat: ExportFormat.default('Pdf') }),
  download: true,
});

export const RunState = z.enum(['Queued', 'Writing', 'Ready', 'Failed']);
export type RunState = z.infer<typeof RunState>;

const Run = z.object({
  id: Id.meta({ description: 'Also the id of its background task' }),
  state: RunState,
  rowCount: z.int().nullable(),
  problem: z.string().nullable(),
});
export type Run = z.infer<typeof Run>;

export const startRun = endpoint({
  method: 'POST',
  path: `${PATH}/{id}/runs`,
  summary: 'Have a job make a report',
  access,
  params: IdParams,
  body: ReportRequest,
  response: Run,
});

const Addresses = z.array(Email).max(20);

export const emailReport = endpoint({
  method: 'POST',
  path: `${PATH}/{id}/email`,
  summary: 'Have a job make a report, and email a link to it that works for 7 days',
  access,
  params: IdParams,
  body: ReportRequest.extend({ emailAddresses: Addresses.min(1, 'Field is required') }),
  response: Run,
});

export const getRun = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/report-runs/{id}',
  summary: 'How far one of your runs has come',
  access,
  params: IdParams,
  response: Run,
});

export const downloadRun = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/report-runs/{id}/file',
  summary: 'The file of one of your runs, once it is ready',
  access,
  params: IdParams,
  download: true,
});

export const downloadMailedReport = endpoint({
  method: 'POST',
  path: '/gateway-api/v1/mailed-report',
  summary: 'The file that an emailed link leads to',
  access: 'public',
  body: z.object({ token: line(200) }),
  download: true,
});

export const Timetable = z.enum(['Daily', 'Weekly', 'Monthly']);
export type Timetable = z.infer<typeof Timetable>;

const ScheduleInput = z.object({
  deliverToAddresses: Addresses,
  jobIds: z.array(Id).max(30),
  exportFormat: ExportFormat.default('Excel'),
});

const Schedule = z.object({
  customerId: Id,
  deliverToAddresses: z.array(z.string()),
  jobIds: z.array(Id),
  exportFormat: ExportFormat,
  owner: z.string().nullable(),
  problem: z.string().nullable().meta({ description: 'Why the last run left something out' }),
  /** Every pair of report and timetable. */
  jobs: z.array(
    z.object({ id: Id, reportName: z.string(), timetable: Timetable, isPermitted: z.boolean() }),
  ),
});
export type Schedule = z.infer<typeof Schedule>;

const schedule = {
  path: '/customer-api/v1/schedules/{customerId}',
  access: ADMINISTRATORS,
  params: z.object({ customerId: Id }),
  response: Schedule,
} as const;

export const getSchedule = endpoint({
  ...schedule,
  method: 'GET',
  summary: 'The reports that are emailed on a timetable for a customer',
});

export const saveSchedule = endpoint({
  ...schedule,
  method: 'POST',
  summary: 'Replace that schedule. Its reports are then made with your access',
  refusedUnderImpersonation: true,
  body: ScheduleInput,
  replaces: getSchedule,
});
