import { IconBriefcase, IconCircleCheck, IconLinkOff, IconPlayerPause } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { LINK_EXPIRED } from '../../../contract/compliance/applicant-site/visit.ts';
import {
  confirmLinkRequest,
  type Opening,
  sendLinkCode,
} from '../../../contract/compliance/standing-links/public-calls.ts';
import { call, Failure } from './api.ts';
import { CodeScreen } from './code.tsx';
import { useSite } from './context.ts';
import { useDraft } from './drafts.ts';
import { Input } from './fields.tsx';
import { Button, Form } from './form.tsx';
import { goBack, useStep } from './history.ts';
import { Card, Screen } from './screen.tsx';

const BLANK = { firstName: '', lastName: '', emailAddress: '', ticket: '' };

function StartForm({ token, position }: { token: string; position: string }): ReactNode {
  const { t, language, refresh } = useSite();
  const [{ ticket, ...person }, change] = useDraft('start', BLANK);
  const step = useStep<'Code' | 'Received' | 'Repeat'>('start');

  /** A link that ended meanwhile has a screen of its own. */
  function noticeEnd(error: unknown): never {
    if (error instanceof Failure && error.code === LINK_EXPIRED) refresh();
    throw error;
  }
  async function send(): Promise<void> {
    change(await call(sendLinkCode, { body: { ...person, language, token } }).catch(noticeEnd));
  }
  async function confirm(code: string): Promise<void> {
    const body = { token, ticket, code };
    step.replace((await call(confirmLinkRequest, { body }).catch(noticeEnd)).outcome);
    // The next applicant may use the same device.
    change(BLANK);
  }

  if (step.value === 'Received' || step.value === 'Repeat')
    return (
      <Screen
        key="done"
        onBack={goBack}
        icon={IconCircleCheck}
        title={t(`start.${step.value}`)}
        lead={t(`start.${step.value}.lead`)}
      >
        <p className="note">{t(`start.${step.value}.note`)}</p>
      </Screen>
    );
  if (step.value && ticket)
    return (
      <CodeScreen
        title={t('code')}
        address={person.emailAddress}
        submit={t('start.confirm.send')}
        initial="Sent"
        onSend={send}
        onCode={confirm}
        onBack={goBack}
      >
        <p className="quiet">{t('start.confirm.note')}</p>
      </CodeScreen>
    );
  const field = (
    name: keyof typeof person,
  ): Pick<Parameters<typeof Input>[0], 'name' | 'value' | 'onChange'> => ({
    name,
    value: person[name],
    onChange: (typed) => change({ [name]: typed }),
  });
  return (
    <Screen icon={IconBriefcase} title={t('start')} lead={t('start.lead', { position })}>
      <Form submit={t('code.send')} onSubmit={() => send().then(() => step.go('Code'))}>
        <Card title={t('details')}>
          <Input {...field('firstName')} label={t('firstName')} autoComplete="given-name" />
          <Input {...field('lastName')} label={t('lastName')} autoComplete="family-name" />
          <Input
            {...field('emailAddress')}
            label={t('email')}
            type="email"
            autoComplete="email"
            hint={t('start.email.hint')}
          />
        </Card>
      </Form>
      <p className="quiet">{t('start.note')}</p>
    </Screen>
  );
}

/** Where the link in an offer letter leads. It has no `opening` once it has ended. */
export function StandingLinkScreens({
  token,
  opening,
}: {
  token: string;
  opening?: Opening;
}): ReactNode {
  const { t } = useSite();
  if (!opening)
    return (
      <Screen key="ended" icon={IconLinkOff} title={t('link.expired')} lead={t('start.ended.lead')}>
        <Button onClick={() => location.assign(location.pathname)}>{t('link.title')}</Button>
      </Screen>
    );
  if (!opening.isOpen)
    return (
      <Screen
        key="paused"
        icon={IconPlayerPause}
        title={t('start.paused')}
        lead={t('start.paused.lead')}
      />
    );
  return <StartForm token={token} position={opening.position} />;
}
