import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Instant } from '../../platform/fields.ts';
import { pageOf, pageQuery } from '../../platform/paging.ts';

export const TASKS_PATH = '/gateway-api/v1/tasks';

/** `atOnce` and `storedMb` are for each user. */
export const TASK_LIMITS = {
  atOnce: 5,
  fileMb: 50,
  storedMb: 250,
  fileHours: 24,
  keptDays: 7,
} as const;

export const TaskKind = z.enum([
  'Transmit',
  'PrintBatch',
  'ProfileExport',
  'InvoiceExport',
  'AuditExport',
  'Report',
  'ReportCheck',
  'Reissue',
]);
export type TaskKind = z.infer<typeof TaskKind>;

export const TaskState = z.enum(['Queued', 'Running', 'Done', 'Stopped', 'Failed']);
export type TaskState = z.infer<typeof TaskState>;

export const isUnderWay = ({ state }: { state: TaskState }): boolean =>
  state === 'Queued' || state === 'Running';

export const Task = z.object({
  id: Id,
  kind: TaskKind,
  label: z.string().nullable().meta({ description: 'Which batch or report it is about' }),
  state: TaskState,
  total: z.int().meta({ description: 'How many profiles or rows it has to work through' }),
  done: z.int().meta({ description: 'How many it has worked through, the refused ones too' }),
  refused: z.int(),
  problem: z.string().nullable().meta({ description: 'Why it failed, or why its file is gone' }),
  file: z.object({ bytes: z.int(), expiresAt: Instant }).nullable(),
  createdAt: Instant,
  endedAt: Instant.nullable(),
});
export type Task = z.infer<typeof Task>;

/** What the calls that start a task have in common. */
export const STARTS_TASK = { method: 'POST', response: Task } as const;

export const TaskOutcome = z.enum(['Refused', 'NotReached', 'Done']);
export type TaskOutcome = z.infer<typeof TaskOutcome>;

const TaskItem = z.object({
  id: Id.meta({ description: "The profile's id" }),
  name: z.string().nullable().meta({ description: 'Null for a profile that you cannot see' }),
  outcome: TaskOutcome,
  reasons: z.array(z.string()).meta({ description: 'Why it was refused, or what else to know' }),
});
export type TaskItem = z.infer<typeof TaskItem>;

export const listTasks = endpoint({
  method: 'GET',
  path: TASKS_PATH,
  summary: `Your background tasks of the last ${TASK_LIMITS.keptDays} days, the newest first`,
  access: 'signedIn',
  query: z.object({ 'Filter.Kind': TaskKind.optional(), ...pageQuery() }),
  response: pageOf(Task),
});

const ONE = { access: 'signedIn', params: IdParams } as const;

export const getTask = endpoint({
  ...ONE,
  method: 'GET',
  path: `${TASKS_PATH}/{id}`,
  summary: 'How far a task has come',
  response: Task,
});

export const listTaskItems = endpoint({
  ...ONE,
  method: 'GET',
  path: `${TASKS_PATH}/{id}/items`,
  summary: 'What became of each profile of a task, the refused ones first',
  query: z.object(pageQuery()),
  response: pageOf(TaskItem),
});

export const downloadTaskFile = endpoint({
  ...ONE,
  method: 'GET',
  path: `${TASKS_PATH}/{id}/file`,
  summary: 'The file that a task made',
  download: true,
});

export const stopTask = endpoint({
  ...ONE,
  method: 'PUT',
  path: `${TASKS_PATH}/{id}/stop`,
  summary: 'Stop a task. What it has done stays done, but it makes no file',
  response: Task,
});

export const deleteTask = endpoint({
  ...ONE,
  method: 'DELETE',
  path: `${TASKS_PATH}/{id}`,
  summary: 'Remove a task that has ended, with its file',
});
