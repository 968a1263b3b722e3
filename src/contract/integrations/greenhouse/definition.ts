import type { ConnectorDefinition } from '../connections/definition.ts';
import { HiringSettings, INVITING } from '../hiring/definition.ts';

export const GREENHOUSE = {
  name: 'Greenhouse',
  basePath: '/greenhouse-api/v1',
  role: 'CustomerUser',
  permissions: { needed: INVITING, usual: ['Profiles.SubmitDraft'], optional: [] },
  settings: HiringSettings,
} as const satisfies ConnectorDefinition;
