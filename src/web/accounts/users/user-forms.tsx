import { Fieldset, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import {
  getProfileAccess,
  getUserCustomers,
  getUserPermissions,
  getUserProfile,
  listAllPermissions,
  type ProfileAccess,
  setProfileAccess,
  setUserCustomers,
  setUserPermissions,
  updateUserProfile,
  type UserProfile,
} from '../../../contract/accounts/users/users.ts';
import { formatPhone } from '../../../contract/platform/fields.ts';
import { type Permission, ProfileSight } from '../../../contract/platform/permissions.ts';
import { common } from '../../lib/common-text.ts';
import { type ApiForm, useApiForm } from '../../lib/forms.ts';
import { latestOf } from '../../lib/latest.ts';
import { apiQuery, queryClient } from '../../lib/queries.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { Card } from '../../ui/card.tsx';
import { UnsavedChangesWarning } from '../../ui/dialogs.tsx';
import { SaveRow, textValues } from '../../ui/office-fields.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { grantableIn, PermissionEditor } from './permission-editor.tsx';
import { accessOf, ProfileAccessFields } from './profile-access.tsx';
import { t } from './text.ts';
import {
  ContactFields,
  CustomersField,
  DETAIL_KEYS,
  IpRangesField,
  PersonFields,
  rangesIn,
  UserTypeField,
} from './user-fields.tsx';

interface UserProps {
  readonly user: UserProfile;
}

/** The user may be the one who is signed in, so the session reloads too. */
const saved = (): { success: string; onSuccess: () => void } => ({
  success: common('toast.updated'),
  onSuccess: () =>
    void queryClient.invalidateQueries({ predicate: ({ meta }) => meta?.isSession === true }),
});

function UserForm({
  user,
  state,
  children,
}: UserProps & { state: Omit<ApiForm<unknown>, 'form'>; children: ReactNode }): ReactNode {
  const mayEdit = user.allowedActions.includes('edit');
  return (
    <form noValidate onSubmit={state.onSubmit}>
      <Fieldset variant="unstyled" disabled={!mayEdit} miw={0}>
        <Stack>
          {children}
          <Notice messages={state.problems} />
        </Stack>
      </Fieldset>
      {mayEdit && <SaveRow isSaving={state.isSaving} />}
      <UnsavedChangesWarning when={state.hasUnsavedChanges} />
    </form>
  );
}

type Details = Record<(typeof DETAIL_KEYS)[number] | 'ipRanges', string> &
  Pick<UserProfile, 'userType'>;

function detailsOf(user: UserProfile): Details {
  const text = textValues(user, DETAIL_KEYS);
  return {
    ...text,
    phone: formatPhone(text.phone),
    cellPhone: formatPhone(text.cellPhone),
    fax: formatPhone(text.fax),
    userType: user.userType,
    ipRanges: user.ipRanges.join('\n'),
  };
}

export function ProfileForm({ user }: UserProps): ReactNode {
  const { form, ...state } = useApiForm(updateUserProfile, {
    draft: `user ${user.id}`,
    initialValues: detailsOf(user),
    latest: latestOf(getUserProfile, { params: { id: user.id } }, detailsOf),
    toRequest: (values) => ({
      params: { id: user.id },
      body: { ...values, ipRanges: rangesIn(values.ipRanges) },
    }),
    onSuccess({ email, pendingEmail }): void {
      const { success, onSuccess } = saved();
      const isWaiting = pendingEmail !== null && form.getValues().email !== email;
      showSuccess(isWaiting ? t('email.sent', { email: pendingEmail }) : success);
      onSuccess();
    },
  });
  return (
    <UserForm user={user} state={state}>
      <Card title={t('person')}>
        <PersonFields form={form} />
      </Card>
      <Card title={t('access')}>
        <Stack>
          {user.userType !== 'BusinessOwner' && (
            <UserTypeField
              roles={['CustomerUser', 'CustomerAdmin']}
              {...form.getInputProps('userType')}
            />
          )}
          <IpRangesField {...form.getInputProps('ipRanges')} />
        </Stack>
      </Card>
      <Card title={t('contact')}>
        <ContactFields form={form} />
      </Card>
    </UserForm>
  );
}

const idsOf = (items: { id: number }[]): string[] => items.map(({ id }) => String(id));

function CustomersForm({ user, ids }: UserProps & { ids: string[] }): ReactNode {
  const { form, ...state } = useApiForm(setUserCustomers, {
    initialValues: { body: ids },
    latest: latestOf(getUserCustomers, { params: { id: user.id } }, ({ items }) => ({
      body: idsOf(items),
    })),
    toRequest: ({ body }) => ({ params: { id: user.id }, body: body.map(Number) }),
    ...saved(),
  });
  return (
    <UserForm user={user} state={state}>
      <Card>
        <CustomersField
          disabled={!user.allowedActions.includes('edit')}
          {...form.getInputProps('body')}
        />
      </Card>
    </UserForm>
  );
}

export function CustomersTab({ user }: UserProps): ReactNode {
  const customers = useQuery({
    ...apiQuery(getUserCustomers, { params: { id: user.id } }),
    gcTime: 0,
  });
  if (user.userType === 'BusinessOwner') {
    return (
      <Card>
        <Text>{t('customers.all')}</Text>
      </Card>
    );
  }
  return (
    <Loaded query={customers} skeleton={[110]}>
      {({ items }) => <CustomersForm user={user} ids={idsOf(items)} />}
    </Loaded>
  );
}

const sightOf = ({ sees, siteIds }: ProfileAccess): { sees: ProfileSight; siteIds: string[] } => ({
  sees,
  siteIds: siteIds.map(String),
});

function SightForm({ user, access }: UserProps & { access: ProfileAccess }): ReactNode {
  const params = { id: user.id };
  const customers = useQuery(apiQuery(getUserCustomers, { params })).data?.items ?? [];
  const { form, ...state } = useApiForm(setProfileAccess, {
    initialValues: sightOf(access),
    latest: latestOf(getProfileAccess, { params }, sightOf),
    toRequest: ({ sees, siteIds }) => ({ params, body: accessOf(sees, siteIds) }),
    ...saved(),
  });
  return (
    <UserForm user={user} state={state}>
      <Card>
        <ProfileAccessFields
          customerIds={customers.map(({ id }) => id)}
          sees={form.getInputProps('sees')}
          siteIds={form.getInputProps('siteIds')}
        />
      </Card>
    </UserForm>
  );
}

export function SightTab({ user }: UserProps): ReactNode {
  const query = useQuery({ ...apiQuery(getProfileAccess, { params: { id: user.id } }), gcTime: 0 });
  if (user.userType !== 'CustomerUser') {
    return (
      <Card>
        <Text>{t('sees.administrator')}</Text>
      </Card>
    );
  }
  return (
    <Loaded query={query} skeleton={[220]}>
      {(access) => <SightForm user={user} access={access} />}
    </Loaded>
  );
}

function PermissionsForm({
  user,
  held,
  grantable,
}: UserProps & { held: Permission[]; grantable: Permission[] }): ReactNode {
  const { form, ...state } = useApiForm(setUserPermissions, {
    initialValues: { permissions: held },
    latest: latestOf(getUserPermissions, { params: { id: user.id } }, ({ items }) => ({
      permissions: items,
    })),
    toRequest: ({ permissions }) => ({ params: { id: user.id }, body: permissions }),
    ...saved(),
  });
  return (
    <UserForm user={user} state={state}>
      <Card
        title={t('permissions')}
        description={t(user.status === 'Pending' ? 'permissions.pending' : 'permissions.text')}
      >
        <PermissionEditor
          userType={user.userType}
          grantable={grantable}
          isLimited={user.sees !== 'All'}
          value={form.getValues().permissions}
          onChange={(chosen) => form.setFieldValue('permissions', chosen)}
        />
      </Card>
    </UserForm>
  );
}

export function PermissionsTab({ user }: UserProps): ReactNode {
  const held = useQuery({
    ...apiQuery(getUserPermissions, { params: { id: user.id } }),
    gcTime: 0,
  });
  const all = useQuery(apiQuery(listAllPermissions, {}));
  return (
    <Loaded query={all} skeleton={[440]}>
      {(every) => (
        <Loaded query={held} skeleton={[440]}>
          {({ items }) => (
            <PermissionsForm
              // Approving a user gives them their first permissions.
              key={Math.sign(items.length)}
              user={user}
              held={items}
              grantable={grantableIn(every)}
            />
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
