import { Checkbox, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatMoney } from '../../../contract/platform/fields.ts';
import type { Profile } from '../../../contract/profiles/profiles/profile.ts';
import {
  MonitorConsent,
  type Monitoring,
  MONITORING_CERTIFICATION,
  startMonitoring,
} from '../../../contract/screening/monitoring/monitoring.ts';
import { useApiForm } from '../../lib/forms.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { ConsentWays } from './consent-ways.tsx';
import { t } from './text.ts';

interface StartProps {
  readonly profile: Profile;
  readonly monitoring: Monitoring;
  readonly onClose: () => void;
}

export function StartDialog({ profile: { id, name }, monitoring, onClose }: StartProps): ReactNode {
  const { obstacles, monthlyCost } = monitoring;
  const { form, onSubmit, isSaving, problems } = useApiForm(startMonitoring, {
    initialValues: {
      consent: MonitorConsent.parse(obstacles.Signed ? 'Certified' : 'Signed'),
      isCertified: false,
    },
    toRequest: (body) => ({ params: { id }, body }),
    onSuccess({ status }) {
      showSuccess(t(status === 'Active' ? 'done.Certified' : 'done.Signed'));
      onClose();
    },
  });
  const certifies = form.values.consent === 'Certified';
  return (
    <FormDialog
      title={t('start.title', { name })}
      submitLabel={t(certifies ? 'start' : 'send')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <Text>{t('start.price', { price: formatMoney(monthlyCost ?? 0) })}</Text>
      <ConsentWays {...{ obstacles, t }} {...form.getInputProps('consent')} />
      {certifies && (
        <Checkbox
          label={MONITORING_CERTIFICATION}
          {...form.getInputProps('isCertified', { type: 'checkbox' })}
        />
      )}
      <Notice messages={problems} />
    </FormDialog>
  );
}
