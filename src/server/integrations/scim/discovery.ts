import { SCIM_LIMITS } from '../../../contract/integrations/scim/definition.ts';
import { ADMINISTRATORS } from '../../../contract/platform/permissions.ts';
import type { Context } from '../../platform/context.ts';
import type { ForeignRoute } from '../../platform/http/foreign-api.ts';
import { found } from '../../platform/problems.ts';
import { serve } from '../connections/index.ts';
import { listResponse, locationOf, URNS } from './dialect.ts';

const access = ADMINISTRATORS;

const attribute = (name: string, description: string, traits: object = {}): object => ({
  name,
  description,
  type: 'string',
  multiValued: false,
  required: false,
  caseExact: false,
  mutability: 'readWrite',
  returned: 'default',
  uniqueness: 'none',
  ...traits,
});

const UNIQUE = { required: true, uniqueness: 'server' };
const READ_ONLY = { mutability: 'readOnly' };
const listOfParts = (...subAttributes: object[]): object => ({
  type: 'complex',
  multiValued: true,
  subAttributes,
});

const SCHEMAS = [
  {
    id: URNS.User,
    name: 'User',
    description: "One of the customer's users",
    attributes: [
      attribute('userName', "The directory's name for the user", UNIQUE),
      attribute('name', 'A new user needs both parts, or a displayName', {
        type: 'complex',
        subAttributes: [attribute('givenName', 'First name'), attribute('familyName', 'Last name')],
      }),
      attribute('displayName', 'The whole name'),
      attribute('title', 'Their position'),
      attribute('active', 'False takes their access away at once', { type: 'boolean' }),
      attribute(
        'emails',
        'One address is kept, to which the invitation goes',
        listOfParts(
          attribute('value', 'The address'),
          attribute('type', 'Always work', { canonicalValues: ['work'] }),
          attribute('primary', 'Always true', { type: 'boolean' }),
        ),
      ),
      attribute('groups', 'The groups that they are in', {
        ...READ_ONLY,
        ...listOfParts(
          attribute('value', "The group's id", READ_ONLY),
          attribute('display', "The group's name", READ_ONLY),
        ),
      }),
    ],
  },
  {
    id: URNS.Group,
    name: 'Group',
    description: 'It grants what an administrator maps it to',
    attributes: [
      attribute('displayName', "The group's name", UNIQUE),
      attribute(
        'members',
        'Users only',
        listOfParts(attribute('value', "The user's id", { mutability: 'immutable' })),
      ),
    ],
  },
  {
    id: URNS.Enterprise,
    name: 'EnterpriseUser',
    description: 'Where a user works',
    attributes: [attribute('department', 'Their department')],
  },
];

const RESOURCE_TYPES = [
  {
    id: 'User',
    name: 'User',
    endpoint: '/Users',
    schema: URNS.User,
    schemaExtensions: [{ schema: URNS.Enterprise, required: false }],
  },
  { id: 'Group', name: 'Group', endpoint: '/Groups', schema: URNS.Group },
];

const CONFIG = {
  patch: { supported: true },
  bulk: { supported: false, maxOperations: 0, maxPayloadSize: 0 },
  filter: { supported: true, maxResults: SCIM_LIMITS.page },
  changePassword: { supported: false },
  sort: { supported: false },
  etag: { supported: false },
  authenticationSchemes: [
    {
      type: 'oauthbearertoken',
      name: 'Bearer token',
      description: "The connection's key",
      primary: true,
    },
  ],
};

const described = (ctx: Context, resourceType: string, path: string, content: object): object => ({
  schemas: [`urn:ietf:params:scim:schemas:core:2.0:${resourceType}`],
  ...content,
  meta: { resourceType, location: locationOf(ctx, path) },
});

function routesOf(type: 'Schema' | 'ResourceType', all: readonly { id: string }[]): ForeignRoute[] {
  const present = (ctx: Context, one: { id: string }): object =>
    described(ctx, type, `/${type}s/${one.id}`, one);
  return [
    serve('Scim', { method: 'GET', path: `/${type}s`, access }, async (ctx) =>
      listResponse(all.map((one) => present(ctx, one))),
    ),
    serve('Scim', { method: 'GET', path: `/${type}s/{id}`, access }, async (ctx, { params }) =>
      present(
        ctx,
        found(
          all.find(({ id }) => id === params.id),
          type,
        ),
      ),
    ),
  ];
}

export const discoveryRoutes: ForeignRoute[] = [
  serve('Scim', { method: 'GET', path: '/ServiceProviderConfig', access }, async (ctx) =>
    described(ctx, 'ServiceProviderConfig', '/ServiceProviderConfig', CONFIG),
  ),
  ...routesOf('Schema', SCHEMAS),
  ...routesOf('ResourceType', RESOURCE_TYPES),
];
