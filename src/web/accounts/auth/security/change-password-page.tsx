import { Button, Group, Stack, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { changePassword } from '../../../../contract/accounts/auth/account.ts';
import { getSecurity } from '../../../../contract/accounts/auth/factors.ts';
import { common } from '../../../lib/common-text.ts';
import { useApiForm } from '../../../lib/forms.ts';
import { apiQuery } from '../../../lib/queries.ts';
import { useMe } from '../../../lib/session.ts';
import { Card } from '../../../ui/card.tsx';
import { ButtonLink } from '../../../ui/links.tsx';
import { Page } from '../../../ui/page.tsx';
import { Loaded, Notice } from '../../../ui/states.tsx';
import { mismatchOf, NewPasswordFields } from '../new-password.tsx';
import { ManagedOutside } from './linked-accounts.tsx';
import { t } from './text.ts';

/** `backTo` is the page that it leads to when it is saved or canceled. */
export function ChangePasswordForm({ backTo }: { backTo: '/security' | '/research' }): ReactNode {
  const { firstName, lastName, email } = useMe();
  const navigate = useNavigate();
  const { form, onSubmit, isSaving, problems } = useApiForm(changePassword, {
    initialValues: { oldPassword: '', newPassword: '', again: '' },
    toRequest: ({ again: _, ...body }) => ({ body }),
    validate: ({ newPassword, again }) => mismatchOf(newPassword, again),
    success: t('password.done'),
    onSuccess: () => navigate({ to: backTo }),
  });
  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack maw={420}>
        <Notice messages={problems} />
        <input hidden readOnly autoComplete="username" value={email} />
        <TextInput
          label={t('password.current')}
          type="password"
          autoComplete="current-password"
          {...form.getInputProps('oldPassword')}
        />
        <NewPasswordFields
          form={form}
          field="newPassword"
          personalWords={[firstName, lastName, email]}
        />
        <Group gap="xs" mt="xs">
          <Button type="submit" loading={isSaving}>
            {t('changePassword')}
          </Button>
          <ButtonLink to={backTo} variant="default">
            {common('cancel')}
          </ButtonLink>
        </Group>
      </Stack>
    </form>
  );
}

export function ChangePasswordPage(): ReactNode {
  const security = useQuery(apiQuery(getSecurity, {}));
  return (
    <Page width="narrow" title={t('changePassword')} description={t('password.text')}>
      <Loaded query={security} skeleton={[380]}>
        {({ passwordHolder, identities }) => (
          <Card>
            {passwordHolder === 'Outside' ? (
              <ManagedOutside identities={identities} />
            ) : (
              <ChangePasswordForm backTo="/security" />
            )}
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
