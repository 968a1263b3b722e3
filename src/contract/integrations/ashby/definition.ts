import { line } from '../../platform/fields.ts';
import type { ConnectorDefinition } from '../connections/definition.ts';
import { HiringSettings, INVITING } from '../hiring/definition.ts';

export const ASHBY = {
  name: 'Ashby',
  basePath: '/ashby-api/v1',
  role: 'CustomerUser',
  permissions: {
    needed: INVITING,
    usual: ['Profiles.SubmitDraft', 'Profiles.Cancel'],
    optional: [],
  },
  settings: HiringSettings.extend({
    apiKey: line(200).regex(/^[!-9;-~]*$/, 'Enter the key exactly as Ashby shows it'),
  }),
  secretSettings: ['apiKey'],
} as const satisfies ConnectorDefinition;
