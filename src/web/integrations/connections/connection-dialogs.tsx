import { Checkbox, NavLink, Stack } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { listAllPermissions } from '../../../contract/accounts/users/users.ts';
import * as calls from '../../../contract/integrations/connections/connections.ts';
import { canTransmit } from '../../../contract/integrations/connections/definition.ts';
import { ConnectorKind, definitionOf } from '../../../contract/integrations/connectors.ts';
import type { FieldErrors } from '../../../contract/platform/errors.ts';
import { effectivePermissions, type Permission } from '../../../contract/platform/permissions.ts';
import { grantableIn } from '../../accounts/users/permission-editor.tsx';
import { rangesIn } from '../../accounts/users/user-fields.tsx';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { latestOf } from '../../lib/latest.ts';
import { officeText } from '../../lib/office-text.ts';
import { apiQuery, queryClient, useApiMutation } from '../../lib/queries.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { ConfirmDialog, Dialog, FormDialog } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { CONNECTOR_SCREENS } from '../connectors.ts';
import { ConnectionFields } from './connection-fields.tsx';
import type { ConnectionValues } from './screens.ts';
import { t } from './text.ts';

interface DialogProps {
  readonly connection: calls.Connection;
  readonly onClose: () => void;
}

interface Issuing {
  readonly onClose: () => void;
  readonly onKey: (issued: { id: number; key: string }) => void;
}

function useGrantable(): Permission[] | undefined {
  const { data } = useQuery(apiQuery(listAllPermissions, {}));
  return data && grantableIn(data);
}

export const connectionValuesOf = (connection: calls.Connection): ConnectionValues => ({
  customerId: connection.customerId,
  name: connection.name,
  isActive: connection.isActive,
  permissions: connection.permissions,
  ipRanges: connection.ipRanges.join('\n'),
  settings: connection.settings,
  certifies: false,
  holdsAuthorizations: connection.standingAuthorization !== null,
});

export const connectionBodyOf = (values: ConnectionValues): calls.ConnectionInput => ({
  ...values,
  ipRanges: rangesIn(values.ipRanges),
  holdsAuthorizations:
    values.holdsAuthorizations && values.permissions.includes('Profiles.SubmitDraft'),
});

const uncertified =
  (kind: ConnectorKind) =>
  ({ permissions, certifies }: ConnectionValues): FieldErrors =>
    canTransmit(definitionOf(kind), permissions) && !certifies
      ? { certifies: [t('certifies.needed')] }
      : {};

function NewConnectionForm({
  kind,
  grantable,
  onClose,
  onKey,
}: Issuing & { kind: ConnectorKind; grantable: Permission[] }): ReactNode {
  const { name, role, permissions } = definitionOf(kind);
  const usual = [...permissions.needed, ...permissions.usual].filter((one) =>
    grantable.includes(one),
  );
  const initialValues: ConnectionValues = {
    customerId: useWorkingCustomers().customers[0]?.id ?? 0,
    name: kind === 'Api' ? '' : name,
    isActive: true,
    permissions: effectivePermissions(role, usual),
    ipRanges: '',
    settings: CONNECTOR_SCREENS[kind].initialSettings ?? {},
    certifies: false,
    holdsAuthorizations: false,
  };
  const { form, onSubmit, isSaving, problems } = useApiForm(calls.createConnection, {
    initialValues,
    validate: uncertified(kind),
    toRequest: (values) => ({
      body: { ...connectionBodyOf(values), kind, customerId: Number(values.customerId) },
    }),
    onSuccess: onKey,
  });
  return (
    <FormDialog
      size="lg"
      title={t('add.title', { kind: name })}
      submitLabel={t('add')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <Notice messages={problems} />
      <ConnectionFields {...{ form, kind, grantable }} />
    </FormDialog>
  );
}

export function NewConnectionDialog(props: Issuing): ReactNode {
  const [kind, setKind] = useState<ConnectorKind>();
  const grantable = useGrantable();
  if (kind && grantable) return <NewConnectionForm {...{ kind, grantable }} {...props} />;
  return (
    <Dialog title={t('choose.title')} onClose={props.onClose}>
      <Stack gap="xs">
        {ConnectorKind.options.map((one) => (
          <NavLink
            key={one}
            component="button"
            label={definitionOf(one).name}
            description={CONNECTOR_SCREENS[one].description()}
            rightSection={<IconChevronRight size={16} />}
            bd="1px solid var(--mantine-color-default-border)"
            bdrs="md"
            p="sm"
            styles={{ label: { fontWeight: 600 } }}
            onClick={() => setKind(one)}
          />
        ))}
      </Stack>
    </Dialog>
  );
}

export function EditConnectionDialog({ connection, onClose }: DialogProps): ReactNode {
  const { id, name, kind } = connection;
  const grantable = useGrantable() ?? connection.permissions;
  const { form, onSubmit, isSaving, problems } = useApiForm(calls.updateConnection, {
    initialValues: connectionValuesOf(connection),
    latest: latestOf(calls.getConnection, { params: { id } }, connectionValuesOf),
    validate: connection.certification ? undefined : uncertified(kind),
    toRequest: (values) => ({ params: { id }, body: connectionBodyOf(values) }),
    success: common('toast.updated'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      size="lg"
      title={t('edit.title', { name })}
      submitLabel={officeText('save')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <Notice messages={problems} />
      <ConnectionFields {...{ form, kind, grantable }} stored={connection} />
    </FormDialog>
  );
}

export function ReplaceKeyDialog({
  connection: { id, name },
  onClose,
  onKey,
}: DialogProps & Issuing): ReactNode {
  const { form, onSubmit, isSaving } = useApiForm(calls.replaceConnectionKey, {
    initialValues: { keepsOldKey: true },
    toRequest: (body) => ({ params: { id }, body }),
    onSuccess: onKey,
  });
  return (
    <FormDialog
      title={t('replace.title', { name })}
      submitLabel={t('replace')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <Checkbox
        label={t('keepsOldKey')}
        description={officeText('keepsOldSecret.help')}
        {...form.getInputProps('keepsOldKey', { type: 'checkbox' })}
      />
    </FormDialog>
  );
}

export function DeleteConnectionDialog({
  connection: { id, name, kind },
  onClose,
}: DialogProps): ReactNode {
  const navigate = useNavigate();
  const deletion = useApiMutation(calls.deleteConnection, {
    refresh: false,
    success: common('toast.deleted'),
    onSuccess() {
      queryClient.removeQueries({ queryKey: [calls.listConnections.path] });
      return navigate({ to: '/admin/connections', replace: true });
    },
  });
  return (
    <ConfirmDialog
      title={t('delete.title', { name })}
      text={t(definitionOf(kind).onlyGrants ? 'delete.directory' : 'delete.text', { name })}
      submitLabel={officeText('delete')}
      isSaving={deletion.isPending}
      onSubmit={() => deletion.mutate({ params: { id } })}
      onClose={onClose}
    />
  );
}
