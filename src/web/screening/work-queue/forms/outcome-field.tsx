import { Radio, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Corroboration } from '../../../../contract/orders/checks/entry.ts';
import { Outcome } from '../../../../contract/orders/orders/outcome.ts';
import { t } from '../text.ts';
import type { FormProps, SearchProps } from './entry-values.ts';

/** No outcome is chosen in advance: "clear" must be someone's finding, not a default. */
export function OutcomeField({
  form,
  order: { resultKind },
  only,
  onFinding,
}: SearchProps & { onFinding?: () => void }): ReactNode {
  function choose(outcome: string): void {
    form.setFieldValue('outcome', outcome);
    if (outcome === 'Finding') onFinding?.();
  }
  return (
    <Radio.Group
      label={t('outcome')}
      required
      tabIndex={-1}
      {...form.getInputProps('outcome')}
      onChange={choose}
    >
      <Stack gap="sm" my={6}>
        {(only?.outcomes ?? Outcome.options).map((outcome) => (
          <Radio
            key={outcome}
            value={outcome}
            label={t(`${resultKind}.${outcome}`)}
            description={t(`${resultKind}.${outcome}.help`)}
          />
        ))}
      </Stack>
    </Radio.Group>
  );
}

/** Asked when an interview gives a finding. */
export function CorroborationField({ form }: Pick<FormProps, 'form'>): ReactNode {
  return (
    <Radio.Group
      label={t('corroboration')}
      description={t('corroboration.help')}
      required
      tabIndex={-1}
      {...form.getInputProps('corroboration')}
    >
      <Stack gap="sm" my={6}>
        {Corroboration.options.map((one) => (
          <Radio key={one} value={one} label={t(`corroboration.${one}`)} />
        ))}
      </Stack>
    </Radio.Group>
  );
}
