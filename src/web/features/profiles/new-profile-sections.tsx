import { Grid, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import type { DateStyle } from '../../../contract/dates.ts';
import { common } from '../../lib/common-text.ts';
import { Card } from '../../ui/card.tsx';
import { DateField, PhoneField, SsnField, StateField } from '../../ui/fields.tsx';
import type { NewProfileValues } from './new-profile-values.ts';
import { t } from './text.ts';

interface SectionProps {
  readonly form: UseFormReturnType<NewProfileValues>;
  readonly dateStyle: DateStyle;
}

/** So many twelfths of a row; the whole row on a phone. */
function Cell({ span, children }: { span: number; children: ReactNode }): ReactNode {
  return <Grid.Col span={{ base: 12, xs: span }}>{children}</Grid.Col>;
}

export function ApplicantSection({ form, dateStyle }: SectionProps): ReactNode {
  const { firstName, middleName, lastName } = form.values.applicant;
  return (
    <Card title={t('applicant')}>
      <Grid>
        <Cell span={6}>
          <TextInput
            label={common('firstName')}
            description={lastName && !firstName && t('warning.noFirstName')}
            {...form.getInputProps('applicant.firstName')}
          />
        </Cell>
        <Cell span={6}>
          <TextInput
            label={t('middleName')}
            description={lastName && !middleName && t('warning.noMiddleName')}
            {...form.getInputProps('applicant.middleName')}
          />
        </Cell>
        <Cell span={6}>
          <TextInput
            label={common('lastName')}
            required
            {...form.getInputProps('applicant.lastName')}
          />
        </Cell>
        <Cell span={6}>
          <TextInput label={t('suffix')} {...form.getInputProps('applicant.suffix')} />
        </Cell>
        <Cell span={6}>
          <DateField
            label={common('birthDate')}
            description={t('identifiers.help')}
            dateStyle={dateStyle}
            {...form.getInputProps('applicant.birthDate')}
          />
        </Cell>
        <Cell span={6}>
          <SsnField description={t('identifiers.help')} {...form.getInputProps('ssn')} />
        </Cell>
        <Cell span={6}>
          <TextInput label={common('email')} type="email" {...form.getInputProps('emailAddress')} />
        </Cell>
        <Cell span={6}>
          <PhoneField label={t('phone')} {...form.getInputProps('phoneNumber')} />
        </Cell>
      </Grid>
    </Card>
  );
}

export function AddressSection({ form, dateStyle }: SectionProps): ReactNode {
  const field = (name: string): ReturnType<typeof form.getInputProps> =>
    form.getInputProps(`applicant.addresses.0.${name}`);
  return (
    <Card title={t('currentAddress')} description={common('optional')}>
      <Grid>
        <Cell span={8}>
          <TextInput label={t('addressLine1')} {...field('addressLine1')} />
        </Cell>
        <Cell span={4}>
          <TextInput label={t('addressLine2')} {...field('addressLine2')} />
        </Cell>
        <Cell span={4}>
          <TextInput label={t('zipCode')} inputMode="numeric" {...field('zipCode')} />
        </Cell>
        <Cell span={4}>
          <TextInput label={t('city')} {...field('city')} />
        </Cell>
        <Cell span={4}>
          <StateField {...field('state')} />
        </Cell>
        <Cell span={4}>
          <TextInput label={t('county')} {...field('county')} />
        </Cell>
        <Cell span={4}>
          <DateField label={t('fromDate')} dateStyle={dateStyle} {...field('fromDate')} />
        </Cell>
      </Grid>
    </Card>
  );
}

export function JobSection({ form }: Pick<SectionProps, 'form'>): ReactNode {
  return (
    <Card title={t('job')} description={t('job.help')}>
      <Grid>
        <Cell span={6}>
          <TextInput label={common('position')} {...form.getInputProps('applicant.jobPosition')} />
        </Cell>
        <Cell span={6}>
          <TextInput
            label={t('accountingCode')}
            {...form.getInputProps('applicant.accountingCode')}
          />
        </Cell>
        <Cell span={6}>
          <TextInput label={t('jobCity')} {...form.getInputProps('applicant.jobLocation.city')} />
        </Cell>
        <Cell span={6}>
          <StateField
            label={t('jobState')}
            {...form.getInputProps('applicant.jobLocation.state')}
          />
        </Cell>
      </Grid>
    </Card>
  );
}
