import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { activateAccount, activateAtOkta } from '../../../contract/account.ts';
import { useApiForm } from '../../lib/forms.ts';
import { mismatchOf } from '../../ui/new-password.tsx';
import { PublicPage } from '../../ui/public-page.tsx';
import { Notice } from '../../ui/states.tsx';
import { HolderPasswordFields, type LinkHolder, useThenSignIn, WithLink } from './link-parts.tsx';
import { ProviderButtons } from './provider-buttons.tsx';
import { t } from './text.ts';

function PasswordForm({
  activationToken,
  holder,
}: {
  activationToken: string;
  holder: LinkHolder;
}): ReactNode {
  const { form, onSubmit, isSaving, problems } = useApiForm(activateAccount, {
    initialValues: { password: '', again: '' },
    toRequest: ({ password }) => ({ body: { activationToken, password } }),
    validate: ({ password, again }) => mismatchOf(password, again),
    ...useThenSignIn(t('activate.done')),
  });
  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        <ProviderButtons activationToken={activationToken} />
        <Notice messages={problems} />
        <HolderPasswordFields form={form} holder={holder} />
        <Button type="submit" loading={isSaving}>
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
  return (
    <PublicPage title={t('activate.title')} description={t('activate.text')}>
      <WithLink purpose="Activate" token={activationToken}>
        {(holder) =>
          holder.isHeldByOkta ? (
            <OktaForm activationToken={activationToken} />
          ) : (
            <PasswordForm activationToken={activationToken} holder={holder} />
          )
        }
      </WithLink>
    </PublicPage>
  );
}
