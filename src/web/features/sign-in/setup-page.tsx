import { Button, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { FieldErrors } from '../../../contract/errors.ts';
import { setUpFirm } from '../../../contract/installation.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { queryClient } from '../../lib/queries.ts';
import { installationQuery } from '../../lib/session.ts';
import { PublicPage } from '../../ui/public-page.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

export function SetupPage({ token }: { token: string }): ReactNode {
  const navigate = useNavigate();
  const { form, onSubmit, isSaving, problems } = useApiForm(setUpFirm, {
    initialValues: {
      firmName: '',
      firstName: '',
      lastName: '',
      email: '',
      password: '',
      again: '',
    },
    toRequest: ({ again: _, ...values }) => ({ body: { ...values, token } }),
    validate: ({ password, again }): FieldErrors =>
      password === again ? {} : { again: [t('setup.mismatch')] },
    success: t('setup.done'),
    async onSuccess() {
      await queryClient.invalidateQueries(installationQuery);
      await navigate({ to: '/login', replace: true });
    },
  });
  const secret = { type: 'password', autoComplete: 'new-password' };
  return (
    <PublicPage title={t('setup.title')} description={t('setup.text')}>
      <form noValidate onSubmit={onSubmit}>
        <Stack>
          <Notice messages={token ? problems : [t('notSetUp')]} />
          <TextInput
            label={t('setup.firmName')}
            autoComplete="organization"
            {...form.getInputProps('firmName')}
          />
          <SimpleGrid cols={2}>
            <TextInput
              label={common('firstName')}
              autoComplete="given-name"
              {...form.getInputProps('firstName')}
            />
            <TextInput
              label={common('lastName')}
              autoComplete="family-name"
              {...form.getInputProps('lastName')}
            />
          </SimpleGrid>
          <TextInput
            label={common('email')}
            type="email"
            autoComplete="username"
            {...form.getInputProps('email')}
          />
          <TextInput
            label={common('password')}
            description={t('setup.policy')}
            {...secret}
            {...form.getInputProps('password')}
          />
          <TextInput label={t('setup.confirm')} {...secret} {...form.getInputProps('again')} />
          <Button type="submit" loading={isSaving}>
            {t('setup.submit')}
          </Button>
        </Stack>
      </form>
    </PublicPage>
  );
}
