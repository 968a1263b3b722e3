import type { EventName, LoggedEvents } from '../event-log.ts';

type OrderEvent = { orderId: number; profileId: number };
type ProfileEvent = { profileId: number };

/**
 * What one feature tells those above it only to set off their work. These carry ids only, and are
 * not logged. What a customer can hear of belongs among the `LoggedEvents`.
 */
export interface Events {
  'fee.approved': OrderEvent & { feeId: number };
  'order.transmitted': OrderEvent;
  'order.added-automatically': OrderEvent;
  /** The mail service's word on a message to an applicant. */
  'message.delivered': { messageId: number };
  'message.bounced': { messageId: number };
  /** The email that told of a public record, or answered a request for a file, did not arrive. */
  'record-notice.undelivered': { orderId: number };
  'file-answer.undelivered': { requestId: number };
  /** A letter about a dispute is for the person who made this request, at their own address. */
  'letter.forwarded': { requestId: number };
  'applicant.asked': ProfileEvent;
  'applicant.wrote': ProfileEvent;
  'assessment.completed': ProfileEvent;
  /** A letter of an adverse action was sent, stopped or returned. */
  'notice.settled': ProfileEvent;
  /** The firm learned something of a case that the person's other reports may carry. */
  'case.updated': ProfileEvent;
  'rules.changed': Record<string, never>;
  'dispute.changed': ProfileEvent;
  /** A list has a new edition, or the one in use was confirmed as the newest. */
  'watchlist.loaded': Record<string, never>;
  'monitoring.started': ProfileEvent & { monitorId: number };
  'roster.started': ProfileEvent & { entryId: number };
  /** All of them were last changed before that time, in Unix milliseconds. */
  'profiles.disposed': { changedBefore: number };
  'vendor.person-removed': { vendorId: number };
  'vendor.paused': { vendorId: number };
}

type IdsIn<Details> = { [K in keyof Details as K extends `${string}Id` ? K : never]: Details[K] };

/** All that a job can subscribe to, with the data that it then gets. */
export type Subscribable = Events & { [N in EventName]: ProfileEvent & IdsIn<LoggedEvents[N]> };
