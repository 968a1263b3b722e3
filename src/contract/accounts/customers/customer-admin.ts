import * as z from 'zod';
import { CustomerSort } from '../../platform/choices.ts';
import { DateFormat, DateStyle, TimeZone } from '../../platform/dates.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Email, Id, IdParams, Ids, Instant, line, orKept, orNull } from '../../platform/fields.ts';
import { SearchOption } from '../../platform/filters.ts';
import { listOf, Neighbors, pageOf, pageQuery } from '../../platform/paging.ts';
import { ADMINISTRATORS } from '../../platform/permissions.ts';
import { Phone, splittingExtension } from '../../platform/phone.ts';
import { Extension, POSTAL_FIELDS, PostalAddress } from '../../platform/postal.ts';
import { Contact } from './contacts.ts';
import { PermissiblePurpose, RecipientKind } from './customers.ts';

const CustomerDetails = z.object({
  id: Id,
  customerId: Id,
  customerNumber: z.string(),
  shortName: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  phoneExtension: z.string().nullable(),
  ...PostalAddress.shape,
  ...DateStyle.shape,
  regionId: Id.nullable(),
  region: z.string().nullable(),
  areaId: Id.nullable(),
  area: z.string().nullable(),
  /** Null for the default brand. */
  brandId: Id.nullable(),
  brand: z.string().nullable(),
  permissiblePurpose: PermissiblePurpose.nullable(),
  /** Null while the customer may not order. */
  approvedAt: Instant.nullable(),
  noticeToUsersGivenAt: Instant.nullable(),
  hasCredentialingFile: z
    .boolean()
    .nullable()
    .meta({ description: 'Whether any check is recorded. Null for all but the firm' }),
  createdAt: Instant,
});
export type CustomerDetails = z.infer<typeof CustomerDetails>;

const Text = z.string().trim().max(255).optional();
const Option = SearchOption.default('Contains');

const CustomerFilter = z.object({
  'Filter.Keyword': Text,
  'Filter.CustomerIds': Ids.default([]),
  'Filter.CustomerNumber.Text': Text,
  'Filter.CustomerNumber.SearchOption': Option,
  'Filter.ShortName.Text': Text,
  'Filter.ShortName.SearchOption': Option,
  'Filter.Address.Text': Text,
  'Filter.Address.SearchOption': Option,
  'Filter.Phone.Text': Text,
  'Filter.Phone.SearchOption': Option,
  'Filter.IsApproved': z.boolean().optional(),
  OrderBy: CustomerSort.default('ShortName'),
  Ascending: z.boolean().default(true),
});
export type CustomerFilter = z.infer<typeof CustomerFilter>;

export const listCustomers = endpoint({
  method: 'GET',
  path: '/customer-api/v1/customers',
  summary: 'The customers that you administer',
  access: ADMINISTRATORS,
  query: CustomerFilter.extend({ ...pageQuery(), IncludeContacts: z.boolean().default(false) }),
  response: pageOf(CustomerDetails.extend({ contacts: z.array(Contact).optional() })),
});

export const getCustomerNeighbors = endpoint({
  method: 'GET',
  path: '/customer-api/v1/customers/{id}/prev-and-next',
  summary: 'The customers before and after this one in the list',
  access: ADMINISTRATORS,
  params: IdParams,
  query: CustomerFilter,
  response: Neighbors,
});

export const getCustomer = endpoint({
  method: 'GET',
  path: '/customer-api/v1/customers/{id}',
  summary: "A customer's details",
  access: ADMINISTRATORS,
  params: IdParams,
  response: CustomerDetails,
});

export const findCustomerByNumber = endpoint({
  method: 'GET',
  path: '/customer-api/v1/customers/find-by-number',
  summary: 'The customer with this number, among those that you reach',
  access: 'signedIn',
  query: z.object({ customerNumber: line(20) }),
  response: CustomerDetails.pick({
    id: true,
    customerId: true,
    customerNumber: true,
    shortName: true,
    name: true,
  }),
});

const CustomerFields = z.object({
  shortName: line(60),
  name: line(200),
  email: orNull(Email),
  phone: orNull(Phone),
  phoneExtension: orNull(Extension),
  ...POSTAL_FIELDS,
  timeZone: TimeZone.optional(),
  dateFormat: DateFormat.optional(),
  brandId: orKept(Id),
});

export const createCustomer = endpoint({
  method: 'POST',
  path: '/customer-api/v1/customers',
  summary: "Add a customer, by default with the firm's date style. It can order once approved",
  access: 'Operations.Configure',
  body: splittingExtension(CustomerFields),
  response: CustomerDetails,
});

export const updateCustomer = endpoint({
  method: 'PUT',
  path: '/customer-api/v1/customers/{id}',
  summary: "Change a customer's details. Its legal name and brand need Operations.Configure",
  access: ADMINISTRATORS,
  params: IdParams,
  body: splittingExtension(CustomerFields.extend({ regionId: orKept(Id), areaId: orKept(Id) })),
  response: CustomerDetails,
  replaces: getCustomer,
});

export const approveCustomer = endpoint({
  method: 'PUT',
  path: '/customer-api/v1/customers/{id}/approval',
  summary:
    'Let a customer order for one permissible purpose, having verified both. Freezes its credentialing file',
  access: 'Operations.Configure',
  params: IdParams,
  body: z.object({
    permissiblePurpose: PermissiblePurpose,
    isVerified: z.boolean().refine(Boolean, 'Confirm that you have verified the customer'),
    isNoticeGiven: z.boolean().default(false).meta({
      description: 'Records that the customer has been given the Notice to Users (FCRA §607(d))',
    }),
  }),
  response: CustomerDetails,
});

export const recordNoticeToUsers = endpoint({
  method: 'PUT',
  path: '/customer-api/v1/customers/{id}/notice-to-users',
  summary: 'Record that a customer has been given the Notice to Users',
  access: 'Operations.Configure',
  params: IdParams,
});

export const withdrawApproval = endpoint({
  method: 'DELETE',
  path: '/customer-api/v1/customers/{id}/approval',
  summary: 'Stop a customer from transmitting. Orders under way go on',
  access: 'Operations.Configure',
  params: IdParams,
});

export const getTimeZoneInfo = endpoint({
  method: 'GET',
  path: '/customer-api/v1/timezone-info',
  summary:
    "A customer's time zone and date format. Without one, your only customer's or the firm's",
  access: 'signedIn',
  query: z.object({ customerId: Id.optional() }),
  response: DateStyle,
});

const CustomerSettings = z.object({
  ...DateStyle.shape,
  storeAfterMonths: z.int(),
  multilayersEnabled: z.boolean(),
  emailRecipientKinds: z.array(RecipientKind),
  emailDomains: z.array(z.string()),
});
export type CustomerSettings = z.infer<typeof CustomerSettings>;

export const SettingKey = CustomerSettings.keyof();

export const getCustomerSettings = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/customers/settings',
  summary: "A customer's settings",
  access: 'signedIn',
  query: z.object({ customerId: Id }),
  response: CustomerSettings,
});

export const listCustomerSettings = endpoint({
  method: 'GET',
  path: '/customer-api/v1/customers/settings',
  summary: 'The named settings of a customer, or all of them',
  access: 'signedIn',
  query: z.object({ customerId: Id, keys: z.array(SettingKey).max(20).default([]) }),
  response: listOf(
    z.object({
      key: SettingKey,
      value: z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]),
    }),
  ),
});

const Domain = z
  .string()
  .trim()
  .toLowerCase()
  .max(253, { abort: true })
  .overwrite((domain) => domain.replace(/^@/, ''))
  .regex(/^[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u, 'Enter each domain like example.com');

export const updateCustomerSettings = endpoint({
  method: 'PUT',
  path: '/customer-api/v1/customers/{id}/settings',
  summary: 'Set who may be sent reports, and when profiles are stored. What is absent is kept',
  access: ADMINISTRATORS,
  params: IdParams,
  body: z.object({
    storeAfterMonths: z.int().min(1).max(120).optional(),
    emailRecipientKinds: z.array(RecipientKind).max(RecipientKind.options.length).optional(),
    emailDomains: z.array(Domain).max(50).optional(),
  }),
  response: CustomerSettings,
  replaces: getCustomerSettings,
  replacesQuery: ({ params }: { params: { id: number } }) => ({ customerId: params.id }),
});
