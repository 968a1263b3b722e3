import { NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Connection } from '../../../contract/integrations/connections/connections.ts';
import {
  type DirectoryGroup,
  type DirectoryTerms,
  GroupAccess,
  mapDirectoryGroup,
} from '../../../contract/integrations/scim/directory.ts';
import type { FieldErrors } from '../../../contract/platform/errors.ts';
import { defaultsFor, PermissionEditor } from '../../accounts/users/permission-editor.tsx';
import { accessOf, ProfileAccessFields } from '../../accounts/users/profile-access.tsx';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { officeText } from '../../lib/office-text.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

interface MappingProps {
  readonly connection: Connection;
  readonly terms: DirectoryTerms;
  readonly group: DirectoryGroup;
  readonly onClose: () => void;
}

type Values = Omit<GroupAccess, 'role' | 'siteIds'> & {
  role: GroupAccess['role'] | '';
  siteIds: string[];
};

function groupAccessOf({ role, permissions, sees, siteIds }: Values): GroupAccess | null {
  if (role === '') return null;
  const sight = accessOf(role === 'CustomerAdmin' ? 'All' : sees, siteIds);
  return {
    role,
    permissions: permissions.filter((one) => sight.sees === 'All' || one !== 'Invoices.View'),
    ...sight,
  };
}

export function MappingDialog({ connection, terms, group, onClose }: MappingProps): ReactNode {
  const stored = group.access;
  const grantable = [...terms.grantable, ...(stored?.permissions ?? [])];
  const initialValues: Values = {
    role: stored?.role ?? 'CustomerUser',
    permissions: stored?.permissions ?? defaultsFor('CustomerUser', grantable),
    sees: stored?.sees ?? 'All',
    siteIds: stored?.siteIds.map(String) ?? [],
  };
  const { form, onSubmit, isSaving, problems } = useApiForm(mapDirectoryGroup, {
    initialValues,
    validate: ({ role, sees, siteIds }): FieldErrors =>
      role === 'CustomerUser' && sees === 'Sites' && siteIds.length === 0
        ? { siteIds: [t('map.noSites')] }
        : {},
    toRequest: (values) => ({
      params: { id: connection.id, groupId: group.id },
      body: { access: groupAccessOf(values) },
    }),
    success: common('toast.updated'),
    onSuccess: onClose,
  });
  const { role, permissions, sees } = form.values;
  const roles = GroupAccess.shape.role.options.map((value) => ({
    value,
    label: common(`role.${value}`),
  }));
  return (
    <FormDialog
      size="lg"
      title={t('map.title', { name: group.name })}
      submitLabel={officeText('save')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <Notice messages={problems} />
      <Text c="dimmed">{t('map.help')}</Text>
      <NativeSelect
        data-autofocus
        label={t('role')}
        data={[...roles, { value: '', label: t('role.none') }]}
        {...form.getInputProps('role')}
      />
      {role === 'CustomerUser' && (
        <ProfileAccessFields
          customerIds={[connection.customerId]}
          sees={form.getInputProps('sees')}
          siteIds={form.getInputProps('siteIds')}
        />
      )}
      {role !== '' && (
        <PermissionEditor
          userType={role}
          grantable={grantable}
          whyNot={t('map.beyond')}
          isLimited={role === 'CustomerUser' && sees !== 'All'}
          value={permissions}
          onChange={(chosen) => form.setFieldValue('permissions', chosen)}
        />
      )}
    </FormDialog>
  );
}
