import { Button, Group, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  decideGuardian,
  type DoubtfulGuardian,
  listDoubtfulGuardians,
} from '../../../contract/compliance/consent/guardians.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { Card, CardRow } from '../../ui/card.tsx';
import { ConfirmDialog } from '../../ui/dialogs.tsx';
import { Page } from '../../ui/page.tsx';
import { ProfileLink } from '../../ui/profile-link.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Tag } from '../../ui/badges.tsx';
import { DaysLeftTag } from '../disputes/disputes-page.tsx';
import { t } from './text.ts';

function GuardianRow({ guardian }: { guardian: DoubtfulGuardian }): ReactNode {
  const { profileId, name, emailAddress, applicantName, applicantEmail, customerName } = guardian;
  const [choice, choose] = useState<'confirm' | 'refuse'>();
  const onClose = (): void => choose(undefined);
  const decide = useApiMutation(decideGuardian, {
    success: common('toast.updated'),
    onSuccess: onClose,
  });
  return (
    <CardRow>
      <Group justify="space-between" w="100%">
        <div style={{ overflowWrap: 'anywhere' }}>
          <Text fw={500}>
            {name} · {emailAddress}
          </Text>
          <Text c="dimmed">
            {t('guardians.of')}{' '}
            <ProfileLink underline="always" profileId={profileId}>
              {applicantName}
            </ProfileLink>{' '}
            · {applicantEmail} · {customerName}
          </Text>
          <Group gap="xs" mt={6}>
            <DaysLeftTag daysLeft={guardian.daysLeft} />
            {guardian.doubts.map((doubt) => (
              <Tag key={doubt} tone="slate">
                {t(`doubt.${doubt}`)}
              </Tag>
            ))}
          </Group>
        </div>
        <Group gap="xs">
          {(['refuse', 'confirm'] as const).map((one) => (
            <Button key={one} size="xs" variant="default" onClick={() => choose(one)}>
              {t(`guardians.${one}`)}
            </Button>
          ))}
        </Group>
      </Group>
      {choice && (
        <ConfirmDialog
          title={t(`guardians.${choice}`)}
          submitLabel={t(`guardians.${choice}`)}
          text={t(`guardians.${choice}.text`, { name, emailAddress, applicantName })}
          isDestructive={choice === 'refuse'}
          isSaving={decide.isPending}
          onClose={onClose}
          onSubmit={() =>
            decide.mutate({
              params: { id: profileId },
              body: { isConfirmed: choice === 'confirm', name, emailAddress },
            })
          }
        />
      )}
    </CardRow>
  );
}

export function GuardiansPage(): ReactNode {
  const theirs = { 'Filter.CustomerIds': useWorkingCustomers().ids };
  const query = useQuery(apiQuery(listDoubtfulGuardians, { query: theirs }));
  return (
    <Page
      width="medium"
      title={t('guardians')}
      description={t('guardians.lead')}
      crumbs={[{ label: common('operations') }, { label: t('guardians') }]}
    >
      <Card isFlush>
        <Loaded query={query} skeleton={[120]}>
          {({ items }) =>
            items.length > 0 ? (
              items.map((one) => <GuardianRow key={one.profileId} guardian={one} />)
            ) : (
              <Empty
                icon={IconUsers}
                title={t('guardians.empty')}
                text={t('guardians.empty.text')}
              />
            )
          }
        </Loaded>
      </Card>
    </Page>
  );
}
