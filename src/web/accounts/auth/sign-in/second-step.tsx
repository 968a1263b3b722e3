import { Anchor, Button, Group, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { requestSignInCode, submitCode } from '../../../../contract/accounts/auth/sign-in.ts';
import { messagesOf } from '../../../lib/api-error.ts';
import { useApiForm } from '../../../lib/forms.ts';
import { useApiMutation } from '../../../lib/queries.ts';
import { useInstallation } from '../../../lib/session.ts';
import { TextLink } from '../../../ui/links.tsx';
import { PublicPage } from '../../../ui/public-page.tsx';
import { Notice } from '../../../ui/states.tsx';
import { accountText } from '../account-text.ts';
import { AuthenticatorSetup, CodeField, RecoveryCodes, ResendButton } from '../second-factor.tsx';
import { type Challenge, useLockedPage } from './api.ts';
import { t } from './text.ts';

function askFor({ progress }: Challenge, isTextSent: boolean): string {
  if (progress.step === 'Enrol') return t('enroll.text');
  const ending = progress.phoneEnding ?? '';
  if (isTextSent) return t('code.texted', { ending });
  return progress.hasApp ? t('code.app') : t('code.notTexted', { ending });
}

export function SecondStep(challenge: Challenge): ReactNode {
  const { interaction, progress } = challenge;
  const params = { interaction };
  const { isDemo } = useInstallation();
  const [sentAt, setSentAt] = useState(() =>
    progress.step === 'Code' && progress.isTextSent ? Date.now() : null,
  );
  const [done, setDone] = useState<{ continueAt: string; recoveryCodes: string[] }>();
  const resend = useApiMutation(requestSignInCode, {
    refresh: false,
    onSuccess: () => setSentAt(Date.now()),
  });
  const { form, onSubmit, isSaving, problems } = useApiForm(submitCode, {
    initialValues: { passCode: '' },
    toRequest: (body) => ({ params, body }),
    refresh: false,
    onError: useLockedPage(),
    onSuccess(answer) {
      setDone(answer);
      if (answer.recoveryCodes.length === 0) location.replace(answer.continueAt);
    },
  });

  if (done && done.recoveryCodes.length > 0) {
    return (
      <PublicPage title={accountText('recovery.title')}>
        <RecoveryCodes
          codes={done.recoveryCodes}
          onSaved={() => location.replace(done.continueAt)}
        />
      </PublicPage>
    );
  }
  const refusal = resend.error && 'status' in resend.error && resend.error.status === 422;
  return (
    <PublicPage
      title={t(progress.step === 'Enrol' ? 'enroll.title' : 'code.title')}
      description={askFor(challenge, sentAt !== null)}
    >
      <form noValidate onSubmit={onSubmit}>
        <Stack>
          <Notice messages={refusal ? messagesOf(resend.error) : problems} />
          {progress.step === 'Enrol' && <AuthenticatorSetup {...progress} />}
          {isDemo && sentAt !== null && (
            <TextLink to="/demo/mailbox" target="_blank">
              {t('demo.code')}
            </TextLink>
          )}
          <CodeField
            description={progress.step === 'Code' && t('code.recovery')}
            {...form.getInputProps('passCode')}
          />
          <Button type="submit" loading={isSaving || done !== undefined}>
            {accountText('verify')}
          </Button>
          <Group justify="space-between">
            <Anchor href={location.pathname === '/login' ? location.href : '/login'}>
              {t('backToSignIn')}
            </Anchor>
            {progress.step === 'Code' && progress.phoneEnding && (
              <ResendButton
                sentAt={sentAt}
                firstLabel={t('code.textMe')}
                isSending={resend.isPending}
                onClick={() => resend.mutate({ params })}
              />
            )}
          </Group>
        </Stack>
      </form>
    </PublicPage>
  );
}
