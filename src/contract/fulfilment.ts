import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { Id, IdParams, Ids, Instant, orNull, paragraph } from './fields.ts';
import { OrderField, OrderStatus, Outcome } from './orders.ts';
import { pageOf, pageQuery } from './paging.ts';
import { Identifiers, IdentifiersQuery } from './profiles/profile.ts';

export const QueueView = z.enum(['Open', 'Unassigned', 'Mine']);
export type QueueView = z.infer<typeof QueueView>;

const QueueAction = z.enum(['Take', 'PutBack', 'Complete']);
export type QueueAction = z.infer<typeof QueueAction>;

const QueueItem = z.object({
  id: Id,
  orderNumber: z.string(),
  status: OrderStatus,
  serviceName: z.string(),
  profileId: Id,
  profileNumber: z.string(),
  subjectName: z.string(),
  customerId: Id,
  customerName: z.string(),
  transmittedAt: Instant,
  expectedOn: z.string(),
  isOverdue: z.boolean(),
  assigneeName: z.string().nullable(),
  allowedActions: z.array(QueueAction),
});
export type QueueItem = z.infer<typeof QueueItem>;

export const listQueue = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/operations/orders',
  summary: "Orders that wait for the firm's researchers, the soonest due first",
  access: 'Operations.Fulfil',
  query: z.object({
    ...pageQuery(),
    'Filter.View': QueueView.default('Open'),
    'Filter.CustomerIds': Ids.default([]),
    'Filter.Keyword': z.string().trim().max(255).default(''),
  }),
  response: pageOf(QueueItem),
});

/** An order with its subject as certified at transmit. Identifiers are masked. */
const WorkOrder = QueueItem.extend({
  fields: z.array(OrderField),
  subject: z.object({
    isBusiness: z.boolean(),
    otherNames: z.array(z.string()),
    ssn: z.string().nullable(),
    birthDate: z.string().nullable(),
    addresses: z.array(z.string()),
    jobPosition: z.string().nullable(),
    jobLocation: z.string().nullable(),
  }),
  outcome: Outcome.nullable(),
  summary: z.string().nullable(),
  researcherNote: z.string().nullable(),
});
export type WorkOrder = z.infer<typeof WorkOrder>;

export const getWorkOrder = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/operations/orders/{id}',
  summary: 'One order, with what a researcher needs to work it',
  access: 'Operations.Fulfil',
  params: IdParams,
  response: WorkOrder,
});

export const getWorkOrderIdentifiers = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/operations/orders/{id}/identifiers',
  summary: "The subject's identifiers as certified at transmit, as far as permitted. Audited",
  access: 'Operations.Fulfil',
  params: IdParams,
  query: IdentifiersQuery,
  response: Identifiers,
});

export const takeOrder = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/operations/orders/{id}/take',
  summary: 'Take an order that nobody has',
  access: 'Operations.Fulfil',
  params: IdParams,
  response: WorkOrder,
});

export const putBackOrder = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/operations/orders/{id}/put-back',
  summary: 'Return an order that you took to the queue',
  access: 'Operations.Fulfil',
  params: IdParams,
  response: WorkOrder,
});

export const enterResult = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/operations/orders/{id}/result',
  summary: 'Complete an order that you took. The note stays within the firm',
  access: 'Operations.Fulfil',
  params: IdParams,
  body: z.object({
    outcome: Outcome,
    summary: paragraph(4000),
    researcherNote: orNull(paragraph(4000)),
  }),
  response: WorkOrder,
});
