import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { activateAccount, activateAtOkta } from '../../../../contract/accounts/auth/account.ts';
import { useApiForm } from '../../../lib/forms.ts';
import { showSuccess } from '../../../lib/toasts.ts';
import { PublicPage } from '../../../ui/public-page.tsx';
import { Notice } from '../../../ui/states.tsx';
import { mismatchOf } from '../new-password.tsx';
import { useSignIn } from './api.ts';
import { HolderPasswordFields, type LinkHolder, useThenSignIn, WithLink } from './link-parts.tsx';
import { ProviderButtons, RequiredProvider } from './provider-buttons.tsx';
import { SecondStep } from './second-step.tsx';
import { t } from './text.ts';

function PasswordForm({
  activationToken,
  holder,
  signIn,
}: {
  activationToken: string;
  holder: LinkHolder;
  signIn: ReturnType<typeof useSignIn>;
}): ReactNode {
  const { email } = holder;
  const byHand = useThenSignIn(email, t('activate.done'));
  const { form, onSubmit, isSaving, problems } = useApiForm(activateAccount, {
    initialValues: { password: '', again: '' },
    toRequest: ({ password }) => ({ body: { activationToken, password } }),
    validate: ({ password, again }) => mismatchOf(password, again),
    refresh: false,
    // The ordinary sign-in, with all its checks. If it fails, the account is active all the same.
    async onSuccess(): Promise<void> {
      try {
        await signIn.mutateAsync({ email, password: form.getValues().password });
      } catch {
        showSuccess(byHand.success);
        await byHand.onSuccess();
      }
    },
  });
  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        {!holder.isPasswordOnly && <ProviderButtons activationToken={activationToken} />}
        <Notice messages={problems} />
        <HolderPasswordFields form={form} holder={holder} />
        <Button type="submit" loading={isSaving || signIn.isSuccess}>
          {t('activate.submit')}
        </Button>
      </Stack>
    </form>
  );
}

function OktaForm({ activationToken }: { activationToken: string }): ReactNode {
  const { onSubmit, isSaving, problems } = useApiForm(activateAtOkta, {
    initialValues: {},
    toRequest: () => ({ body: { activationToken } }),
    refresh: false,
    onSuccess: ({ continueAt }) => location.assign(continueAt),
  });
  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        <Notice messages={problems} />
        <Text>{t('activate.okta')}</Text>
        <Button type="submit" loading={isSaving}>
          {t('continueWith', { name: 'Okta' })}
        </Button>
      </Stack>
    </form>
  );
}

export function ActivatePage({ activationToken = '' }: { activationToken?: string }): ReactNode {
  const signIn = useSignIn();
  if (signIn.data) return <SecondStep {...signIn.data} />;

  function formFor(holder: LinkHolder): ReactNode {
    if (holder.requiredProvider)
      return <RequiredProvider name={holder.requiredProvider} activationToken={activationToken} />;
    if (holder.isHeldByOkta) return <OktaForm activationToken={activationToken} />;
    return <PasswordForm {...{ activationToken, holder, signIn }} />;
  }
  return (
    <PublicPage title={t('activate.title')} description={t('activate.text')}>
      <WithLink purpose="Activate" token={activationToken}>
        {formFor}
      </WithLink>
    </PublicPage>
  );
}
