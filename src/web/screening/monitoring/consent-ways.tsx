import { Radio, Stack } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import {
  MonitorConsent,
  type Monitoring,
} from '../../../contract/screening/monitoring/monitoring.ts';

interface WaysProps extends GetInputPropsReturnType {
  readonly obstacles: Monitoring['obstacles'];
  /** Monitoring and the roster each have their own words. */
  readonly t: (key: 'consent' | `way.${keyof Monitoring['obstacles']}${'' | '.help'}`) => string;
}

/** How standing consent is obtained. A way that is closed says why. */
export function ConsentWays({ obstacles, t, ...field }: WaysProps): ReactNode {
  return (
    <Radio.Group label={t('consent')} {...field}>
      <Stack gap="sm" mt="xs">
        {MonitorConsent.options.map((way) => (
          <Radio
            key={way}
            value={way}
            label={t(`way.${way}`)}
            description={obstacles[way] ?? t(`way.${way}.help`)}
            disabled={obstacles[way] !== null}
          />
        ))}
      </Stack>
    </Radio.Group>
  );
}
