import { ActionIcon, Box, Button, Group, NativeSelect, Text } from '@mantine/core';
import { IconArchive, IconBriefcase, IconPencil, IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  addSite,
  deleteSite,
  listSites,
  renameSite,
} from '../../../contract/accounts/customers/sites.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import {
  deletePosition,
  listPositions,
  type Position,
} from '../../../contract/profiles/positions/positions.ts';
import { formatJobLocation } from '../../../contract/profiles/profiles/profile.ts';
import { NameList } from '../../accounts/customers/name-list.tsx';
import { call } from '../../lib/api.ts';
import { common } from '../../lib/common-text.ts';
import { officeText } from '../../lib/office-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useCustomers, useMay } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { Card, CardRow } from '../../ui/card.tsx';
import { ConfirmDialog } from '../../ui/dialogs.tsx';
import { ButtonLink } from '../../ui/links.tsx';
import { Columns, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { PositionDialog } from './position-dialog.tsx';
import { t } from './text.ts';

interface PositionsPageProps {
  readonly customerId: number | undefined;
  readonly onCustomerChange: (id: number) => void;
  /** A position's hiring policy. */
  readonly policy: (customerId: number, position: Position) => ReactNode;
}

function describePresets({ package: bundle, jobLocation, salary }: Position): string {
  const parts = [
    bundle && (bundle.isOffered ? bundle.name : t('withdrawn', { name: bundle.name })),
    formatJobLocation(jobLocation),
    salary !== null && formatMoney(salary),
  ];
  return parts.filter(Boolean).join(' · ') || t('nothing');
}

function PositionsCard({
  customerId,
  policy,
}: { customerId: number } & Pick<PositionsPageProps, 'policy'>): ReactNode {
  const query = useQuery(apiQuery(listPositions, { query: { customerId } }));
  const [open, setOpen] = useState<{ position: Position; isRetiring?: boolean }>();
  const close = (): void => setOpen(undefined);
  const retire = useApiMutation(deletePosition, { success: t('retired'), onSuccess: close });
  const looks = { variant: 'subtle', color: 'slate' };
  return (
    <Loaded query={query} skeleton={[280]}>
      {({ items }) => (
        <Card isFlush title={t('positions')} description={t('positions.help')}>
          {items.length === 0 && (
            <Empty icon={IconBriefcase} title={t('empty.title')} text={t('empty.text')} />
          )}
          {items.map((position) => (
            <CardRow key={position.id}>
              <Group gap="xs">
                <Box flex="1 1 240px" miw={0}>
                  <Text fw={500}>{position.name}</Text>
                  <Text size="xs" c="dimmed">
                    {describePresets(position)}
                  </Text>
                </Box>
                {policy(customerId, position)}
                <Group gap={2} ml="auto">
                  <ActionIcon
                    {...looks}
                    aria-label={officeText('editWhat', { name: position.name })}
                    onClick={() => setOpen({ position })}
                  >
                    <IconPencil size={16} />
                  </ActionIcon>
                  <ActionIcon
                    {...looks}
                    aria-label={t('retireWhat', { name: position.name })}
                    onClick={() => setOpen({ position, isRetiring: true })}
                  >
                    <IconArchive size={16} />
                  </ActionIcon>
                </Group>
              </Group>
            </CardRow>
          ))}
          {open && !open.isRetiring && (
            <PositionDialog customerId={customerId} position={open.position} onClose={close} />
          )}
          {open?.isRetiring && (
            <ConfirmDialog
              title={t('retireWhat', { name: open.position.name })}
              text={t('retire.text', { name: open.position.name })}
              submitLabel={t('retire')}
              isSaving={retire.isPending}
              onSubmit={() => retire.mutate({ params: { id: open.position.id } })}
              onClose={close}
            />
          )}
        </Card>
      )}
    </Loaded>
  );
}

function SitesCard({ customerId }: { customerId: number }): ReactNode {
  return (
    <NameList
      title={t('sites')}
      description={t('sites.help')}
      warning="sites.delete"
      entries={useQuery(apiQuery(listSites, { query: { customerIds: [customerId] } })).data?.items}
      add={(name) => call(addSite, { body: { customerId, name } })}
      rename={(id, name) => call(renameSite, { params: { id }, body: { name } })}
      remove={(id) => call(deleteSite, { params: { id } })}
    />
  );
}

export function PositionsPage({
  customerId: asked,
  onCustomerChange,
  policy,
}: PositionsPageProps): ReactNode {
  const working = useWorkingCustomers().customers;
  // A link can name a customer that is not a working one.
  const customers = useCustomers().filter(
    ({ id }) => id === asked || working.some((one) => one.id === id),
  );
  const customerId = (customers.find(({ id }) => id === asked) ?? customers[0])?.id;
  const mayInvite = useMay()(['Profiles.Create', 'Profiles.SendApplicantRequests']);
  const [isAdding, setIsAdding] = useState(false);
  return (
    <Page
      width="medium"
      title={t('title')}
      description={t('description')}
      crumbs={[{ label: officeText('admin') }, { label: t('title') }]}
      actions={
        customerId && (
          <>
            {mayInvite && (
              <ButtonLink variant="default" to="/profiles/standing-links">
                {t('links')}
              </ButtonLink>
            )}
            <Button leftSection={<IconPlus size={16} />} onClick={() => setIsAdding(true)}>
              {t('add')}
            </Button>
          </>
        )
      }
    >
      {customers.length > 1 && (
        <NativeSelect
          label={common('customer')}
          maw={320}
          value={String(customerId)}
          data={customers.map(({ id, shortName }) => ({ value: String(id), label: shortName }))}
          onChange={({ currentTarget }) => onCustomerChange(Number(currentTarget.value))}
        />
      )}
      {customerId ? (
        <Columns key={customerId} aside={<SitesCard customerId={customerId} />}>
          <PositionsCard customerId={customerId} policy={policy} />
          {isAdding && (
            <PositionDialog customerId={customerId} onClose={() => setIsAdding(false)} />
          )}
        </Columns>
      ) : (
        <Card>
          <Empty icon={IconBriefcase} title={t('empty.title')} text={t('noCustomer')} />
        </Card>
      )}
    </Page>
  );
}
