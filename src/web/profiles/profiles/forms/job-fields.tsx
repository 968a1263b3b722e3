import { Grid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { common } from '../../../lib/common-text.ts';
import { Card } from '../../../ui/card.tsx';
import { StateField } from '../../../ui/fields.tsx';
import { PositionField } from '../../positions/position-field.tsx';
import { t as labels } from '../text.ts';
import { MoneyInput } from '../../../ui/money-input.tsx';
import { Cell, type GroupProps } from './fields.tsx';
import { t } from './text.ts';

export function JobFields({
  bind,
  setting,
  customerId,
  isNew,
  children,
}: GroupProps & { customerId: number; isNew?: boolean; children?: ReactNode }): ReactNode {
  const { shows, needs } = setting;
  return (
    <Card title={labels('job')} description={t('job.help')}>
      <Grid>
        {shows('jobPosition') && (
          <Cell>
            <PositionField
              label={common('position')}
              required={needs('jobPosition')}
              customerId={customerId}
              field={bind}
              addsPackage={isNew}
              {...bind('jobPosition')}
            />
          </Cell>
        )}
        {shows('salary') && (
          <Cell>
            <MoneyInput label={labels('salary')} required={needs('salary')} {...bind('salary')} />
          </Cell>
        )}
        {shows('jobLocation') && (
          <>
            <Cell span={4}>
              <TextInput label={t('jobCity')} {...bind('jobLocation.city')} />
            </Cell>
            <Cell span={4}>
              <TextInput label={t('jobCounty')} {...bind('jobLocation.county')} />
            </Cell>
            <Cell span={4}>
              <StateField
                label={t('jobState')}
                required={needs('jobLocation')}
                {...bind('jobLocation.state')}
              />
            </Cell>
          </>
        )}
        {children}
      </Grid>
    </Card>
  );
}
