import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { ASHBY } from '../../../contract/integrations/ashby/definition.ts';
import type { ConnectorScreens, SettingsFieldsProps } from '../connections/screens.ts';
import { HIRING_DEFAULTS, hiringFactsOf, HiringFields, lastSteps } from '../hiring/settings.tsx';
import { t } from './text.ts';

function AshbyFields(props: SettingsFieldsProps): ReactNode {
  const { form, isNew } = props;
  return (
    <>
      <TextInput
        type="password"
        autoComplete="new-password"
        label={t('apiKey')}
        description={t(isNew ? 'apiKey.new' : 'apiKey.kept')}
        {...form.getInputProps('settings.apiKey')}
        value={(form.values.settings.apiKey as string | undefined) ?? ''}
        onChange={({ currentTarget }) =>
          form.setFieldValue('settings.apiKey', currentTarget.value || undefined)
        }
      />
      <HiringFields {...props} />
    </>
  );
}

export const ASHBY_SCREENS: ConnectorScreens = {
  description: () => t('description'),
  steps: () => [t('step.register'), t('step.key'), t('step.stage'), ...lastSteps(ASHBY.name)],
  initialSettings: HIRING_DEFAULTS,
  SettingsFields: AshbyFields,
  factsOf: (connection) => [
    ...hiringFactsOf(connection),
    [
      t('canceling'),
      t(connection.permissions.includes('Profiles.Cancel') ? 'canceling.on' : 'canceling.off'),
    ],
  ],
};
