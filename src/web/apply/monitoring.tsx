import { IconRefresh } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  agreeToMonitoring,
  type OngoingWording,
  refuseMonitoring,
} from '../../contract/applicant/visit.ts';
import { call } from './api.ts';
import { useSite, type VisitProps } from './context.ts';
import { Check, Input } from './fields.tsx';
import { Button, Form } from './form.tsx';
import { Card, Paragraphs, Screen } from './screen.tsx';

interface RequestProps extends Pick<VisitProps, 'onVisit'> {
  readonly wording: OngoingWording;
  readonly onLater: () => void;
}

export function MonitoringRequest({ wording, onVisit, onLater }: RequestProps): ReactNode {
  const { t, language } = useSite();
  const [typedName, setName] = useState('');
  const [isAgreed, setAgreed] = useState(false);
  // An empty box is sent as it is, so that the server's refusal shows beside it.
  const body = { language, version: wording.version, typedName, isAgreed: isAgreed as true };
  return (
    <Screen icon={IconRefresh} title={wording.title}>
      <div className="card stack">
        <Paragraphs texts={wording.paragraphs} />
      </div>
      <Form submit={t('sign')} onSubmit={() => call(agreeToMonitoring, { body }).then(onVisit)}>
        <Input
          name="typedName"
          className="signature"
          label={t('sign.name')}
          hint={t('sign.hint')}
          value={typedName}
          onChange={setName}
        />
        <Check name="isAgreed" label={t('sign.agree')} isChecked={isAgreed} onChange={setAgreed} />
      </Form>
      <Button onClick={() => call(refuseMonitoring, {}).then(onVisit)}>{t('decline')}</Button>
      <Button look="link" onClick={onLater}>
        {t('ongoing.later')}
      </Button>
    </Screen>
  );
}

export function MonitoringCard({
  visit: { monitoring },
  onVisit,
  onRead,
}: VisitProps & { onRead: () => void }): ReactNode {
  const { t } = useSite();
  if (!monitoring) return null;
  const { status } = monitoring;
  return (
    <Card title={t('ongoing')}>
      <p className="quiet">{t(`ongoing.${status}`)}</p>
      {status === 'Asked' && <Button onClick={onRead}>{t('ongoing.read')}</Button>}
      {status === 'Active' && (
        <Button onClick={() => call(refuseMonitoring, {}).then(onVisit)}>
          {t('ongoing.stop')}
        </Button>
      )}
    </Card>
  );
}
