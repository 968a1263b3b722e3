import { Alert, Button, Group, Tabs } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import {
  cancelEmailChange,
  getUserCustomers,
  getUserProfile,
  type UserProfile,
} from '../../../contract/accounts/users/users.ts';
import { formatDate, formatDateTime } from '../../../contract/platform/dates.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useDateStyles, useMe } from '../../lib/session.ts';
import { Card, Facts } from '../../ui/card.tsx';
import { ButtonLink } from '../../ui/links.tsx';
import { Columns, Page } from '../../ui/page.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { crumbsTo, nameOf, UserStatusTag } from './parts.tsx';
import { UserTab } from './search.ts';
import { t } from './text.ts';
import { UserActions } from './user-actions.tsx';
import { CustomersTab, PermissionsTab, ProfileForm, SightTab } from './user-forms.tsx';

const TABS = {
  profile: ProfileForm,
  customers: CustomersTab,
  sight: SightTab,
  permissions: PermissionsTab,
};

const MAX_NAMED = 5;

function AccountCard({ user }: { user: UserProfile }): ReactNode {
  const dateStyle = useDateStyles()();
  const customers =
    useQuery({
      ...apiQuery(getUserCustomers, { params: { id: user.id } }),
      gcTime: 0,
      select: ({ items }) => items.map(({ shortName }) => shortName),
    }).data ?? [];
  const named =
    customers.length > MAX_NAMED
      ? t('customers.count', { count: customers.length })
      : customers.join(', ');
  const { login, userType, lastSignedInAt, enrollmentFactor, outsideProviders, createdAt } = user;
  return (
    <Card
      title={t('account')}
      actions={
        <ButtonLink to="/admin/audit" search={{ user: user.id }} variant="default" size="xs">
          {t('activity')}
        </ButtonLink>
      }
    >
      <Facts
        facts={[
          [t('login'), login],
          [t('userType'), common(`role.${userType}`)],
          [t('tab.customers'), named || undefined],
          [t('sees.short'), user.sees === 'All' ? undefined : t(`sees.${user.sees}`)],
          [
            t('lastSignIn'),
            lastSignedInAt ? formatDateTime(lastSignedInAt, dateStyle) : t('never'),
          ],
          [
            t('factors'),
            enrollmentFactor.map((type) => t(`factor.${type}`)).join(', ') || t('none'),
          ],
          [t('providers'), outsideProviders.join(', ') || undefined],
          [t('created'), formatDate(createdAt, dateStyle)],
        ]}
      />
    </Card>
  );
}

function UserStatusNotice({ user }: { user: UserProfile }): ReactNode {
  const dateStyle = useDateStyles()();
  const { impersonator } = useMe();
  const { status, invitationExpiresAt, allowedActions } = user;
  const day = invitationExpiresAt ? formatDateTime(invitationExpiresAt, dateStyle) : '';
  if (user.invitationMail === 'Failed')
    return <Notice messages={[t('mail.Failed', { email: user.email })]} />;
  const isUnsent = status === 'Invited' && !invitationExpiresAt;
  const messages = [
    (isUnsent || user.invitationMail === 'Queued') && t('mail.Queued'),
    status !== 'Active' && !isUnsent && t(`about.${status}`, { day }),
    user.followsDirectory && t('about.directory'),
    allowedActions.length === 0 && t(impersonator ? 'readOnly.impersonating' : 'readOnly'),
  ];
  return <Notice tone="brand" messages={messages.filter((message) => message !== false)} />;
}

function PendingEmail({ user }: { user: UserProfile }): ReactNode {
  const cancel = useApiMutation(cancelEmailChange, { success: t('email.cancelled') });
  if (!user.pendingEmail) return null;
  return (
    <Alert py={8} role="note">
      <Group justify="space-between" gap="xs">
        {t('email.pending', { email: user.pendingEmail })}
        {user.allowedActions.includes('edit') && (
          <Button
            variant="default"
            size="xs"
            loading={cancel.isPending}
            onClick={() => cancel.mutate({ params: { id: user.id } })}
          >
            {t('email.cancel')}
          </Button>
        )}
      </Group>
    </Alert>
  );
}

interface UserPageProps {
  readonly userId: number;
  readonly tab: UserTab;
  readonly onTabChange: (tab: UserTab) => void;
}

export function UserPage({ userId, tab, onTabChange }: UserPageProps): ReactNode {
  // Forms start from what is loaded, so it must not come from an earlier visit.
  const query = useQuery({
    ...apiQuery(getUserProfile, { params: { id: userId } }),
    gcTime: 0,
    refetchInterval: ({ state }) => state.data?.invitationMail === 'Queued' && 2000,
  });
  const name = query.data && nameOf(query.data);
  const Content = TABS[tab];
  return (
    <Page
      width="medium"
      title={name}
      documentTitle={t('details')}
      crumbs={crumbsTo(name)}
      badges={query.data && <UserStatusTag status={query.data.status} />}
      actions={query.data && <UserActions user={query.data} />}
    >
      <Loaded query={query} skeleton={[40, 420]}>
        {(user) => (
          <>
            <UserStatusNotice user={user} />
            <PendingEmail user={user} />
            <Tabs value={tab} onChange={(chosen) => onTabChange(UserTab.parse(chosen))}>
              <Tabs.List mb="md">
                {UserTab.options.map((one) => (
                  <Tabs.Tab key={one} value={one}>
                    {t(`tab.${one}`)}
                  </Tabs.Tab>
                ))}
              </Tabs.List>
              <Tabs.Panel value={tab}>
                <Columns aside={<AccountCard user={user} />}>
                  <Content user={user} />
                </Columns>
              </Tabs.Panel>
            </Tabs>
          </>
        )}
      </Loaded>
    </Page>
  );
}
