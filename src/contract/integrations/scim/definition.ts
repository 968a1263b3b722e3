import * as z from 'zod';
import { CUSTOMER_PERMISSIONS, DEFAULT_PERMISSIONS } from '../../platform/permissions.ts';
import type { ConnectorDefinition } from '../connections/definition.ts';

export const SCIM_LIMITS = {
  users: 5000,
  groups: 1000,
  page: 200,
  operations: 5000,
  pathLength: 1000,
} as const;

export const SCIM = {
  name: 'User directory (SCIM)',
  basePath: '/scim-api/v2',
  role: 'CustomerAdmin',
  permissions: {
    needed: [],
    usual: DEFAULT_PERMISSIONS.CustomerAdmin,
    optional: CUSTOMER_PERMISSIONS.filter(
      (one) => !DEFAULT_PERMISSIONS.CustomerAdmin.includes(one),
    ),
  },
  settings: z.object({}),
  onlyGrants: true,
} as const satisfies ConnectorDefinition;
