import {
  Box,
  Checkbox,
  type CheckboxProps,
  List,
  NativeSelect,
  SimpleGrid,
  Stack,
  Text,
} from '@mantine/core';
import type { ReactNode } from 'react';
import {
  approveRosterCost,
  HELD_CONSENT_CERTIFICATION,
  joinRoster,
  type Roster,
  ROSTER_MONTHS,
} from '../../../contract/compliance/roster/roster.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import { Profile } from '../../../contract/profiles/profiles/profile.ts';
import { MonitorConsent } from '../../../contract/screening/monitoring/monitoring.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useDateStyles } from '../../lib/session.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { ConsentWays } from '../../screening/monitoring/consent-ways.tsx';
import { FormDialog } from '../../ui/dialogs.tsx';
import { DateField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

interface DialogProps {
  readonly profile: Profile;
  readonly roster: Roster;
  readonly onClose: () => void;
}

function Certification({
  statements,
  ...props
}: CheckboxProps & { statements: readonly string[] }): ReactNode {
  return (
    <Box>
      <List size="xs" c="dimmed" spacing={4} mb="sm">
        {statements.map((text) => (
          <List.Item key={text}>{text}</List.Item>
        ))}
      </List>
      <Checkbox label={t('certify')} {...props} />
    </Box>
  );
}

/** One interval after the report, and not in the past. */
function firstDayFor({ completedAt }: Profile, months: number): string {
  const day = new Date(completedAt ?? Date.now());
  day.setUTCMonth(day.getUTCMonth() + months);
  return new Date(Math.max(day.getTime(), Date.now())).toISOString().slice(0, 10);
}

export function JoinDialog({
  profile,
  roster: { repeatable, obstacles, statements, notes },
  onClose,
}: DialogProps): ReactNode {
  const dateStyle = useDateStyles()(profile.customerId);
  const costOf = (ids: readonly string[]): number =>
    repeatable
      .filter(({ serviceId }) => ids.includes(String(serviceId)))
      .reduce((sum, { cost }) => sum + Math.round(100 * cost), 0) / 100;
  const { form, onSubmit, isSaving, problems } = useApiForm(joinRoster, {
    initialValues: {
      serviceIds: repeatable.map(({ serviceId }) => String(serviceId)),
      months: '12',
      firstOn: firstDayFor(profile, 12),
      consent: MonitorConsent.parse(obstacles.Signed ? 'Certified' : 'Signed'),
      isCertified: false,
    },
    toRequest: ({ serviceIds, months, ...rest }) => ({
      params: { id: profile.id },
      body: {
        ...rest,
        serviceIds: serviceIds.map(Number),
        months: ROSTER_MONTHS.find((one) => String(one) === months) ?? 12,
        expectedCost: costOf(serviceIds),
      },
    }),
    onSuccess({ entry }) {
      showSuccess(t(entry?.status === 'Active' ? 'done.Certified' : 'done.Signed'));
      onClose();
    },
  });
  const { serviceIds, months, consent } = form.values;
  const cost = costOf(serviceIds);
  return (
    <FormDialog
      size="lg"
      title={t('join.title', { name: profile.name })}
      submitLabel={t(consent === 'Certified' ? 'join' : 'send')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <Checkbox.Group label={t('checks')} {...form.getInputProps('serviceIds')}>
        <Stack gap="xs" mt={6}>
          {repeatable.map(({ serviceId, name, cost: price }) => (
            <Checkbox
              key={serviceId}
              value={String(serviceId)}
              label={`${name} · ${formatMoney(price)}`}
            />
          ))}
        </Stack>
      </Checkbox.Group>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect
          label={t('schedule')}
          data={ROSTER_MONTHS.map((count) => ({
            value: String(count),
            label: t('every', { count }),
          }))}
          value={months}
          onChange={({ currentTarget: { value } }) =>
            form.setValues(({ firstOn }) => ({
              months: value,
              firstOn:
                firstOn === firstDayFor(profile, Number(months))
                  ? firstDayFor(profile, Number(value))
                  : firstOn,
            }))
          }
        />
        <DateField dateStyle={dateStyle} label={t('first')} {...form.getInputProps('firstOn')} />
      </SimpleGrid>
      <Notice
        tone="brand"
        messages={[
          t('total', {
            cost: formatMoney(cost),
            yearly: formatMoney((cost * 12) / Number(months)),
          }),
          ...notes,
        ]}
      />
      <ConsentWays {...{ obstacles, t }} {...form.getInputProps('consent')} />
      <Certification
        statements={
          consent === 'Certified' ? [...statements, HELD_CONSENT_CERTIFICATION] : statements
        }
        {...form.getInputProps('isCertified', { type: 'checkbox' })}
      />
      <Notice messages={problems} />
    </FormDialog>
  );
}

export function ApproveDialog({
  profile,
  roster: { cost, statements },
  onClose,
}: DialogProps): ReactNode {
  const { form, onSubmit, isSaving, problems } = useApiForm(approveRosterCost, {
    initialValues: { isCertified: false },
    toRequest: (values) => ({
      params: { id: profile.id },
      body: { ...values, expectedCost: cost ?? 0 },
    }),
    success: common('toast.updated'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('approve')}
      submitLabel={t('approve')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <Text>{t('approve.text', { cost: formatMoney(cost ?? 0) })}</Text>
      <Certification
        statements={statements}
        {...form.getInputProps('isCertified', { type: 'checkbox' })}
      />
      <Notice messages={problems} />
    </FormDialog>
  );
}
