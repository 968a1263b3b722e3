import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Instant, line, orKept, orNull } from '../../platform/fields.ts';
import { listOf } from '../../platform/paging.ts';

const PATH = '/gateway-api/v1/operations/vendors';
const access = 'Operations.Configure';

/** How the portal reaches a supplier. Each type is one module on the server. */
export const SupplierType = z.enum(['Protocol', 'Researcher', 'Truework', 'Pacer', 'Nppes']);
export type SupplierType = z.infer<typeof SupplierType>;

/**
 * How an order left its supplier. `Assisted` left leads for a researcher, and `Unanswered` is a paid
 * call whose answer was lost.
 */
export const VendorEnding = z.enum([
  'Answered',
  'Assisted',
  'Failed',
  'Refused',
  'Unreachable',
  'Unanswered',
  'Forbidden',
  'Silent',
  'Paused',
  'Taken',
  'Cancelled',
  'Corrected',
]);
export type VendorEnding = z.infer<typeof VendorEnding>;

/** These travel in headers, which take nothing else. */
const Token = line(200).regex(/^[!-~]+$/, 'Paste it again, without spaces or unusual characters');

export const Credentials = z.object({
  apiKey: orKept(Token),
  webhookToken: orKept(Token),
  loginId: orKept(line(200)),
  password: orKept(z.string().max(200)),
  otpSecret: orKept(
    line(200).regex(/^[a-z2-7 ]{16,}=*$/i, 'Enter the secret key, not a six-digit code'),
  ),
  clientCode: orKept(line(32).regex(/^[ -~]+$/, 'Use plain letters and digits')),
});
export type Credentials = z.infer<typeof Credentials>;
export type CredentialName = keyof Credentials;

interface TypeRules {
  /** True for one that it cannot work without. */
  readonly credentials: Partial<Record<CredentialName, boolean>>;
  readonly callsAtOnce: number;
}

export const SUPPLIER_TYPES: Record<SupplierType, TypeRules> = {
  Protocol: { credentials: {}, callsAtOnce: 25 },
  Researcher: { credentials: {}, callsAtOnce: 5 },
  Truework: { credentials: { apiKey: true, webhookToken: false }, callsAtOnce: 3 },
  // Each answer can replace the account's token, so its calls take turns.
  Pacer: {
    credentials: { loginId: true, password: true, otpSecret: false, clientCode: false },
    callsAtOnce: 1,
  },
  Nppes: { credentials: {}, callsAtOnce: 2 },
};

export const MOST_CALLS_AT_ONCE = 100;

const Vendor = z.object({
  id: Id,
  name: z.string(),
  type: SupplierType,
  url: z.string().nullable().meta({ description: 'Null unless the type is Protocol' }),
  webhookUrl: z.string().nullable().meta({ description: 'Where Truework is to send its webhook' }),
  isActive: z.boolean(),
  confirmsLeads: z.boolean(),
  callsAtOnce: z.int(),
  storedCredentials: z.array(Credentials.keyof()),
  oldSecretUntil: Instant.nullable(),
  services: z.array(z.string()),
  routes: z.int(),
  openOrders: z.int(),
  people: z.int().meta({ description: 'How many can sign in for an outside researcher' }),
});
export type Vendor = z.infer<typeof Vendor>;

const VendorInput = z.object({
  name: line(100),
  type: SupplierType.optional().meta({ description: 'Protocol unless given. It cannot change' }),
  url: orNull(
    z
      .url({
        protocol: /^https?$/,
        error: 'Enter an address that starts with https://',
        abort: true,
      })
      .max(500)
      .refine((url) => !/^https?:\/\/[^/]*@/.test(url), 'Leave out the user name and password'),
  ),
  isActive: z.boolean().default(true),
  confirmsLeads: z
    .boolean()
    .optional()
    .meta({ description: "It also gets the court searches that confirm its own database's leads" }),
  callsAtOnce: z
    .int()
    .min(1)
    .max(MOST_CALLS_AT_ONCE)
    .optional()
    .meta({ description: 'How many calls each process makes to it at the same time' }),
  credentials: Credentials.optional().meta({ description: 'One that is absent is kept' }),
});
export type VendorInput = z.infer<typeof VendorInput>;

const WithSecret = Vendor.extend({
  secret: z.string().meta({ description: 'Signs the messages of the protocol. Shown only now' }),
});

export const listVendors = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'The outside vendors that services can be sent to',
  access,
  response: listOf(Vendor),
});

export const createVendor = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Add a vendor, and make its signing secret',
  access,
  body: VendorInput,
  response: WithSecret,
});

export const updateVendor = endpoint({
  method: 'PUT',
  path: `${PATH}/{id}`,
  summary: 'Change or pause a vendor. A paused one gets no orders, and its messages are refused',
  access,
  params: IdParams,
  body: VendorInput,
  response: Vendor,
  replaces: listVendors,
});

export const replaceVendorSecret = endpoint({
  method: 'PUT',
  path: `${PATH}/{id}/secret`,
  summary: "Replace a vendor's signing secret. The old one can be kept working for a day",
  access,
  params: IdParams,
  body: z.object({ keepsOldSecret: z.boolean() }),
  response: WithSecret,
});

export const receiveSupplierEvent = endpoint({
  method: 'POST',
  path: '/vendor-api/v1/vendors/{id}/events',
  summary: "A data service's own webhook, which makes the portal fetch the order that it names",
  access: 'public',
  params: IdParams,
  hasForeignBody: true,
  response: z.object({ effect: z.enum(['Applied', 'Ignored']) }),
});
