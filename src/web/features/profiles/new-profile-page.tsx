import { Button, Group, NativeSelect, Stack } from '@mantine/core';
import { IconBuildings } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { FieldErrors } from '../../../contract/errors.ts';
import { createProfile } from '../../../contract/profiles/create.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useDateStyles } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { Card } from '../../ui/card.tsx';
import { UnsavedChangesWarning } from '../../ui/dialogs.tsx';
import { ButtonLink } from '../../ui/links.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Notice } from '../../ui/states.tsx';
import { listCrumb } from './crumbs.ts';
import { AddressSection, ApplicantSection, JobSection } from './new-profile-sections.tsx';
import { EMPTY_PROFILE, toNewProfile } from './new-profile-values.ts';
import { t } from './text.ts';

function NewProfileForm(): ReactNode {
  const navigate = useNavigate();
  const { customers } = useWorkingCustomers();
  const choices = customers.map(({ id, shortName }) => ({ value: String(id), label: shortName }));
  const { form, onSubmit, isSaving, hasUnsavedChanges, problems } = useApiForm(createProfile, {
    draft: 'new-profile',
    initialValues: {
      ...EMPTY_PROFILE,
      customerId: (choices.length === 1 && choices[0]?.value) || '',
    },
    toRequest: toNewProfile,
    validate: ({ customerId }): FieldErrors =>
      customerId ? {} : { customerId: [t('create.chooseCustomer')] },
    success: common('toast.added'),
    onSuccess: ({ id }) =>
      navigate({
        to: '/profiles/$profileId/services/add-services',
        params: { profileId: id },
        replace: true,
      }),
  });
  const dateStyle = useDateStyles()(Number(form.values.customerId));

  return (
    <form noValidate autoComplete="off" onSubmit={onSubmit}>
      <Stack>
        <Card>
          <NativeSelect
            label={common('customer')}
            required
            maw={{ xs: 'calc(50% - 8px)' }}
            data={[{ value: '', label: t('create.chooseCustomer') }, ...choices]}
            {...form.getInputProps('customerId')}
          />
        </Card>
        <ApplicantSection form={form} dateStyle={dateStyle} />
        <AddressSection form={form} dateStyle={dateStyle} />
        <JobSection form={form} />
        <Notice messages={problems} />
        <Group justify="flex-end" gap="xs">
          <ButtonLink to="/profiles" variant="default">
            {common('cancel')}
          </ButtonLink>
          <Button type="submit" loading={isSaving}>
            {t('create.submit')}
          </Button>
        </Group>
      </Stack>
      <UnsavedChangesWarning when={hasUnsavedChanges} />
    </form>
  );
}

export function NewProfilePage(): ReactNode {
  const { customers } = useWorkingCustomers();
  return (
    <Page
      width="narrow"
      title={t('newProfile')}
      description={t('create.text')}
      crumbs={[listCrumb(), { label: t('newProfile') }]}
    >
      {customers.length > 0 ? (
        <NewProfileForm />
      ) : (
        <Card>
          <Empty
            icon={IconBuildings}
            title={t('create.noCustomers.title')}
            text={t('create.noCustomers.text')}
          />
        </Card>
      )}
    </Page>
  );
}
