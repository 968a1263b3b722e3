import { Input, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Connection } from '../../../contract/integrations/connections/connections.ts';
import { HiringSettings } from '../../../contract/integrations/hiring/definition.ts';
import { formatJobLocation } from '../../../contract/profiles/profiles/profile.ts';
import type { Fact } from '../../ui/card.tsx';
import { StateField } from '../../ui/fields.tsx';
import type { SettingsFieldsProps } from '../connections/screens.ts';
import { t } from './text.ts';

export const HIRING_DEFAULTS = {
  jobLocation: { state: '', county: '', city: '' },
  accountingCode: '',
};

export function HiringFields({ form }: SettingsFieldsProps): ReactNode {
  /** A stored setting that was left empty is null, which an input cannot show. */
  function bind(name: string): ReturnType<typeof form.getInputProps> {
    const props = form.getInputProps(`settings.${name}`);
    return { ...props, value: (props.value as string | null) ?? '' };
  }
  return (
    <>
      <Input.Wrapper labelElement="div" label={t('place')} description={t('place.help')}>
        <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs" my="xs">
          <TextInput label={t('city')} labelProps={{ fw: 400 }} {...bind('jobLocation.city')} />
          <TextInput label={t('county')} labelProps={{ fw: 400 }} {...bind('jobLocation.county')} />
          <StateField labelProps={{ fw: 400 }} {...bind('jobLocation.state')} />
        </SimpleGrid>
      </Input.Wrapper>
      <TextInput
        label={t('accountingCode')}
        description={t('accountingCode.help')}
        {...bind('accountingCode')}
      />
    </>
  );
}

export function hiringFactsOf({ settings }: Connection): Fact[] {
  const { jobLocation, accountingCode } = settings as HiringSettings;
  return [
    [t('place'), formatJobLocation(jobLocation) ?? t('place.customers')],
    [t('accountingCode'), accountingCode ?? undefined],
    [t('told'), t('told.text')],
  ];
}

export const lastSteps = (system: string): string[] => [
  t('step.positions'),
  t('step.test', { system }),
];
