import { Stack } from '@mantine/core';
import { GREENHOUSE } from '../../../contract/integrations/greenhouse/definition.ts';
import { Address } from '../connections/address.tsx';
import type { ConnectorScreens } from '../connections/screens.ts';
import { HIRING_DEFAULTS, hiringFactsOf, HiringFields, lastSteps } from '../hiring/settings.tsx';
import { t } from './text.ts';

const CALLS = ['list_tests', 'send_test', 'test_status', 'response_error'];

export const GREENHOUSE_SCREENS: ConnectorScreens = {
  description: () => t('description'),
  steps: () => [t('step.register'), t('step.key'), t('step.stage'), ...lastSteps(GREENHOUSE.name)],
  initialSettings: HIRING_DEFAULTS,
  SettingsFields: HiringFields,
  factsOf: (connection) => [
    [
      t('addresses'),
      <Stack key="addresses" gap={4} align="start">
        {CALLS.map((call) => (
          <Address key={call} value={`${connection.address}/${call}`} />
        ))}
      </Stack>,
    ],
    ...hiringFactsOf(connection),
  ],
};
