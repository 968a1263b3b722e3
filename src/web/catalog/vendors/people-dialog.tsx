import { Button, Divider, Group, Menu, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  changeSupplierPerson,
  inviteSupplierPerson,
  listSupplierPeople,
  PersonAction,
  type SupplierPerson,
} from '../../../contract/catalog/vendors/people.ts';
import type { Vendor } from '../../../contract/catalog/vendors/vendors.ts';
import { formatDateTime } from '../../../contract/platform/dates.ts';
import { LinkDialog, UserStatusTag } from '../../accounts/users/parts.tsx';
import { useApiForm } from '../../lib/forms.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useInstallation } from '../../lib/session.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { ConfirmDialog, Dialog, FormDialog } from '../../ui/dialogs.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

type Step =
  | { kind: 'invite' }
  | { kind: 'act'; person: SupplierPerson; action: PersonAction }
  | { kind: 'link'; name: string; link: string };

interface StepProps {
  readonly vendor: Vendor;
  /** With a link for staff to pass on, or else the toast to show. */
  readonly onDone: (name: string, link: string | null, success: string) => void;
  readonly onClose: () => void;
}

function InviteDialog({ vendor, onDone, onClose }: StepProps): ReactNode {
  const { form, onSubmit, isSaving, problems } = useApiForm(inviteSupplierPerson, {
    initialValues: { firstName: '', lastName: '', email: '' },
    toRequest: (body) => ({ params: { id: vendor.id }, body }),
    onSuccess: ({ link }): void => onDone(form.getValues().firstName, link, t('people.invited')),
  });
  return (
    <FormDialog
      title={t('people.invite')}
      submitLabel={t('people.send')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          data-autofocus
          required
          label={t('people.firstName')}
          {...form.getInputProps('firstName')}
        />
        <TextInput required label={t('people.lastName')} {...form.getInputProps('lastName')} />
      </SimpleGrid>
      <TextInput
        required
        type="email"
        label={t('people.email')}
        description={t('people.email.help')}
        {...form.getInputProps('email')}
      />
      <Notice messages={problems} />
    </FormDialog>
  );
}

function ActionDialog({
  vendor,
  person: { id: personId, name },
  action,
  onDone,
  onClose,
}: StepProps & { person: SupplierPerson; action: PersonAction }): ReactNode {
  const change = useApiMutation(changeSupplierPerson, {
    onSuccess: ({ link }) => onDone(name, link, t(`people.${action}.done`)),
  });
  return (
    <ConfirmDialog
      title={t(`people.${action}`)}
      text={t(`people.${action}.ask`, { name })}
      submitLabel={t(`people.${action}`)}
      isDestructive={action === 'remove'}
      isSaving={change.isPending}
      onSubmit={() => change.mutate({ params: { id: vendor.id, personId, action } })}
      onClose={onClose}
    />
  );
}

function PersonRow({
  person,
  onChoose,
}: {
  person: SupplierPerson;
  onChoose: (action: PersonAction) => void;
}): ReactNode {
  const { dateStyle } = useInstallation();
  const { name, email, status, lastSignedInAt, allowedActions } = person;
  return (
    <Group justify="space-between" wrap="nowrap">
      <div>
        <Group gap="xs">
          <Text fw={500}>{name}</Text>
          <UserStatusTag status={status} />
        </Group>
        <Text c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          {email}
        </Text>
        {lastSignedInAt && (
          <Text size="xs" c="dimmed">
            {t('people.lastSignIn', { time: formatDateTime(lastSignedInAt, dateStyle) })}
          </Text>
        )}
      </div>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button
            size="xs"
            variant="default"
            flex="none"
            aria-label={t('people.manageOne', { name })}
            rightSection={<IconChevronDown size={14} />}
          >
            {t('people.manage')}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {allowedActions.map((action) => (
            <Menu.Item
              key={action}
              color={action === 'remove' ? 'red' : undefined}
              onClick={() => onChoose(action)}
            >
              {t(`people.${action}`)}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </Group>
  );
}

/** Those who sign in for an outside researcher. */
export function PeopleDialog({ vendor, onClose }: Omit<StepProps, 'onDone'>): ReactNode {
  const people = useQuery(apiQuery(listSupplierPeople, { params: { id: vendor.id } }));
  const [step, setStep] = useState<Step>();
  const back = (): void => setStep(undefined);
  function onDone(name: string, link: string | null, success: string): void {
    if (!link) showSuccess(success);
    setStep(link ? { kind: 'link', name, link } : undefined);
  }
  if (step?.kind === 'invite') return <InviteDialog {...{ vendor, onDone }} onClose={back} />;
  if (step?.kind === 'act')
    return <ActionDialog {...step} {...{ vendor, onDone }} onClose={back} />;
  if (step) return <LinkDialog {...step} onClose={back} />;
  return (
    <Dialog size="lg" title={t('people.title', { name: vendor.name })} onClose={onClose}>
      <Stack>
        <Text c="dimmed">{t('people.text')}</Text>
        <Notice tone="orange" messages={vendor.isActive ? [] : [t('people.paused')]} />
        <Divider />
        <Loaded query={people} skeleton={[48]}>
          {({ items }) =>
            items.length === 0 ? (
              <Text>{t('people.empty')}</Text>
            ) : (
              items.map((person) => (
                <PersonRow
                  key={person.id}
                  person={person}
                  onChoose={(action) => setStep({ kind: 'act', person, action })}
                />
              ))
            )
          }
        </Loaded>
        <Divider />
        <Group justify="flex-end">
          <Button disabled={!vendor.isActive} onClick={() => setStep({ kind: 'invite' })}>
            {t('people.invite')}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
