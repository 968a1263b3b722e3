import * as z from 'zod';
import { ResultKind } from '../../catalog/services/catalog.ts';
import { CheckKind } from '../../catalog/services/check-kinds.ts';
import { NewEntry } from '../../orders/checks/entry.ts';
import { RESULT_BODY_BYTES } from '../../orders/orders/limits.ts';
import { DelayReason } from '../../orders/orders/order-notes.ts';
import { ReportedRecord } from '../../orders/orders/records.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Day, Id, IdParams, orNull } from '../../platform/fields.ts';
import { message, SignatureHeaders } from '../../platform/signed.ts';
import { Address } from '../../profiles/profiles/addresses.ts';
import { PersonName } from '../../profiles/profiles/names.ts';
import { Appointment } from '../drug-tests/drug-tests.ts';

const OrderRef = z.object({ orderId: Id });

/** What the portal posts to a vendor. It holds nothing about the subject. */
export const MessageToVendor = z.discriminatedUnion('type', [
  message(
    'order.created',
    OrderRef.extend({
      orderNumber: z.string(),
      serviceNumber: z.string(),
      kind: CheckKind,
      resultKind: ResultKind,
      expectedOn: z.string(),
      subjectUrl: z.string(),
      callbackUrl: z.string(),
    }),
  ),
  message('order.withdrawn', OrderRef),
]);
export type MessageToVendor = z.infer<typeof MessageToVendor>;

export const VendorSubject = z.object({
  serviceNumber: z.string(),
  kind: CheckKind,
  resultKind: ResultKind,
  expectedOn: z.string(),
  name: z.string(),
  isBusiness: z.boolean(),
  primaryName: PersonName,
  aliases: z.array(PersonName),
  dbas: z.array(z.string()),
  ssn: z.string().nullable(),
  birthDate: z.string().nullable(),
  addresses: z.array(Address),
  fields: z.record(z.string(), z.string()),
  leads: z
    .array(
      ReportedRecord.pick({
        court: true,
        courtState: true,
        caseNumber: true,
        filedOn: true,
        nameOnRecord: true,
      }),
    )
    .meta({ description: "A database's records that the court is to confirm" }),
});
export type VendorSubject = z.infer<typeof VendorSubject>;

export const requestSubject = endpoint({
  method: 'POST',
  path: '/vendor-api/v1/vendors/{id}/subject',
  summary: 'Whom to search, for a vendor that has the order. Signed, and each message works once',
  access: 'public',
  params: IdParams,
  headers: SignatureHeaders,
  body: message('subject.requested', OrderRef),
  response: VendorSubject,
});

export const VendorCallback = z.discriminatedUnion('type', [
  message('order.completed', OrderRef.extend({ result: NewEntry })),
  message('order.delayed', OrderRef.extend({ delayReason: DelayReason, expectedOn: Day })),
  message('order.failed', OrderRef),
  message('order.scheduled', OrderRef.extend(Appointment.shape)),
  message('order.collected', OrderRef.extend({ collectedOn: orNull(Day) })),
]);
export type VendorCallback = z.infer<typeof VendorCallback>;

export const callBack = endpoint({
  method: 'POST',
  path: '/vendor-api/v1/vendors/{id}/callbacks',
  summary: "A vendor's signed result, progress or failure. A repeated or late one is ignored",
  access: 'public',
  params: IdParams,
  headers: SignatureHeaders,
  maxBodyBytes: RESULT_BODY_BYTES,
  body: VendorCallback,
  response: z.object({ effect: z.enum(['Applied', 'Ignored']) }),
});
