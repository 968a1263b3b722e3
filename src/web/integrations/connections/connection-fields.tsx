import {
  Checkbox,
  List,
  NativeSelect,
  Paper,
  SimpleGrid,
  Stack,
  Textarea,
  TextInput,
} from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { listDisclaimers } from '../../../contract/accounts/customers/customers.ts';
import {
  type Connection,
  STANDING_AUTHORIZATION,
} from '../../../contract/integrations/connections/connections.ts';
import { canTransmit } from '../../../contract/integrations/connections/definition.ts';
import { ConnectorKind, definitionOf } from '../../../contract/integrations/connectors.ts';
import { PERMISSION_NAMES } from '../../../contract/platform/permission-names.ts';
import {
  effectivePermissions,
  Permission,
  PREREQUISITES,
} from '../../../contract/platform/permissions.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useMay } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { CONNECTOR_SCREENS } from '../connectors.ts';
import type { ConnectionValues } from './screens.ts';
import { t } from './text.ts';

interface FieldsProps {
  readonly form: UseFormReturnType<ConnectionValues>;
  readonly kind: ConnectorKind;
  readonly grantable: readonly Permission[];
  /** Absent for a new connection. */
  readonly stored?: Connection;
}

function PermissionFields({ form, kind, grantable }: FieldsProps): ReactNode {
  const definition = definitionOf(kind);
  const { needed, usual, optional } = definition.permissions;
  const chosen = form.values.permissions;
  function obstacleTo(permission: Permission): string | undefined {
    if (!grantable.includes(permission)) return t('permissions.notYours');
    const lacking = (PREREQUISITES[permission] ?? []).filter((one) => !chosen.includes(one));
    const names = lacking.map((one) => PERMISSION_NAMES[one]).join('; ');
    return names ? t('permissions.needs', { names }) : undefined;
  }
  return (
    <Checkbox.Group
      label={t(definition.onlyGrants ? 'grants' : 'permissions')}
      description={
        definition.onlyGrants
          ? t('grants.help')
          : t('permissions.help', {
              names: needed.map((one) => PERMISSION_NAMES[one]).join('; '),
            })
      }
      {...form.getInputProps('permissions')}
      onChange={(values) =>
        form.setFieldValue(
          'permissions',
          effectivePermissions(definition.role, Permission.array().parse(values)),
        )
      }
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" my="xs">
        {[...usual, ...optional].map((permission) => (
          <Checkbox
            key={permission}
            value={permission}
            label={PERMISSION_NAMES[permission]}
            description={obstacleTo(permission)}
            disabled={obstacleTo(permission) !== undefined}
          />
        ))}
      </SimpleGrid>
    </Checkbox.Group>
  );
}

function Certifications({ form, kind, stored }: FieldsProps): ReactNode {
  const query = { customerId: Number(form.values.customerId) };
  const statements = useQuery(apiQuery(listDisclaimers, { query })).data?.items;
  const mayCertify =
    useMay()({ roles: ['CustomerAdmin'] }) || Boolean(stored?.standingAuthorization);
  return (
    <>
      {!stored?.certification && (
        <Paper withBorder p="md">
          <Stack gap="sm">
            <List size="sm" spacing={4} pr="md">
              {statements?.map(({ id, text }) => (
                <List.Item key={id}>{text}</List.Item>
              ))}
            </List>
            <Checkbox
              label={t('certifies')}
              disabled={!statements}
              {...form.getInputProps('certifies', { type: 'checkbox' })}
            />
          </Stack>
        </Paper>
      )}
      {definitionOf(kind).ordersWithoutInvitation && (
        <Checkbox
          label={t('holdsAuthorizations')}
          description={mayCertify ? STANDING_AUTHORIZATION : t('holdsAuthorizations.ownOnly')}
          disabled={!mayCertify}
          {...form.getInputProps('holdsAuthorizations', { type: 'checkbox' })}
        />
      )}
    </>
  );
}

export function ConnectionFields(props: FieldsProps): ReactNode {
  const { form, kind, stored } = props;
  const { customers } = useWorkingCustomers();
  const { SettingsFields } = CONNECTOR_SCREENS[kind];
  return (
    <>
      {!stored && customers.length > 1 && (
        <NativeSelect
          label={common('customer')}
          data={customers.map(({ id, shortName }) => ({ value: String(id), label: shortName }))}
          {...form.getInputProps('customerId')}
        />
      )}
      <TextInput
        data-autofocus
        label={t('name')}
        description={t('name.help')}
        {...form.getInputProps('name')}
      />
      {SettingsFields && (
        <SettingsFields form={form} customerId={Number(form.values.customerId)} isNew={!stored} />
      )}
      <PermissionFields {...props} />
      {canTransmit(definitionOf(kind), form.values.permissions) && <Certifications {...props} />}
      <Textarea
        label={t('ipRanges')}
        description={t('ipRanges.help')}
        rows={2}
        spellCheck={false}
        {...form.getInputProps('ipRanges')}
      />
    </>
  );
}
