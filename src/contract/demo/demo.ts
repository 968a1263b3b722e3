import * as z from 'zod';
import { endpoint } from '../platform/endpoint.ts';
import { Id, Instant } from '../platform/fields.ts';
import { listOf } from '../platform/paging.ts';
import { AnyRole } from '../platform/permissions.ts';
import { SignatureHeaders } from '../platform/signed.ts';
import { MessageToVendor } from '../screening/suppliers/vendor-protocol.ts';

export const listDemoAccounts = endpoint({
  method: 'GET',
  path: '/demo-api/v1/accounts',
  summary: 'The sample accounts, for one-click sign-in. Only the demo has this call',
  access: 'public',
  response: listOf(z.object({ login: z.string(), password: z.string(), role: AnyRole })),
});

export const MailboxContent = z.object({ to: z.string(), subject: z.string(), text: z.string() });

const MailboxMessage = MailboxContent.extend({ id: Id, sentAt: Instant });
export type MailboxMessage = z.infer<typeof MailboxMessage>;

export const listMailbox = endpoint({
  method: 'GET',
  path: '/demo-api/v1/mailbox',
  summary:
    'The latest 100 messages that the demo would have sent, and earlier invitations. Only the demo has this call',
  access: 'public',
  response: listOf(MailboxMessage),
});

export const sandboxVendorInbox = endpoint({
  method: 'POST',
  path: '/demo-api/v1/sandbox-vendor',
  summary: "What a vendor receives: the sandbox's end of the protocol. Only the demo has this call",
  access: 'public',
  headers: SignatureHeaders,
  body: MessageToVendor,
});

export const sampleHiringSystem = endpoint({
  method: 'POST',
  path: '/demo-api/v1/hiring-system',
  summary: 'Accepts any webhook message, and does nothing with it. Only the demo has this call',
  access: 'public',
  body: z.object({ type: z.string() }),
});
