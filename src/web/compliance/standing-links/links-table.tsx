import { ActionIcon, Button, Group, Menu, Progress, Stack, Text } from '@mantine/core';
import { IconDots, IconLink } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  listStandingLinks,
  replaceStandingLink,
  setStandingLinkStatus,
  type StandingLink,
} from '../../../contract/compliance/standing-links/standing-links.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useCustomers } from '../../lib/session.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { ConfirmDialog } from '../../ui/dialogs.tsx';
import { ShownOnceDialog } from '../../ui/shown-once-dialog.tsx';
import { Empty } from '../../ui/states.tsx';
import type { PageChange } from '../../ui/table-controls.tsx';
import { EditLinkDialog } from './link-dialogs.tsx';
import { t } from './text.ts';

export interface TableProps {
  readonly query: { Page?: number; PageSize: number; 'Filter.CustomerIds': number[] };
  readonly onPageChange: PageChange;
}

export function ShareDialog({
  link,
  onClose,
}: {
  link: StandingLink;
  onClose: () => void;
}): ReactNode {
  return (
    <ShownOnceDialog
      title={t('share', { position: link.position })}
      text={t('share.text')}
      secret={link.url ?? ''}
      onClose={onClose}
    />
  );
}

function LinkActions({ link }: { link: StandingLink }): ReactNode {
  const { position, status } = link;
  const params = { id: link.id };
  const [open, setOpen] = useState<'share' | 'edit' | 'replace' | 'end'>();
  const close = (): void => setOpen(undefined);
  const set = useApiMutation(setStandingLinkStatus, {
    success: common('toast.updated'),
    onSuccess: close,
  });
  const replace = useApiMutation(replaceStandingLink, { onSuccess: () => setOpen('share') });
  if (status === 'Ended') return null;
  const isPaused = status === 'Paused';
  return (
    <Group gap={4} justify="flex-end" wrap="nowrap">
      <Button
        size="xs"
        variant="default"
        aria-label={t('copyWhat', { position })}
        onClick={() => setOpen('share')}
      >
        {t('copy')}
      </Button>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon variant="subtle" color="slate" aria-label={t('actionsFor', { position })}>
            <IconDots size={16} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => setOpen('edit')}>{t('edit')}</Menu.Item>
          <Menu.Item
            onClick={() => set.mutate({ params, body: { status: isPaused ? 'Active' : 'Paused' } })}
          >
            {t(isPaused ? 'resume' : 'pause')}
          </Menu.Item>
          <Menu.Item onClick={() => setOpen('replace')}>{t('replace')}</Menu.Item>
          <Menu.Item color="red" onClick={() => setOpen('end')}>
            {t('end')}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {open === 'share' && <ShareDialog link={link} onClose={close} />}
      {open === 'edit' && <EditLinkDialog link={link} onClose={close} />}
      {(open === 'replace' || open === 'end') && (
        <ConfirmDialog
          title={t(open)}
          text={t(`${open}.text`, { position })}
          submitLabel={t(open)}
          isSaving={set.isPending || replace.isPending}
          onSubmit={() =>
            open === 'end'
              ? set.mutate({ params, body: { status: 'Ended' } })
              : replace.mutate({ params })
          }
          onClose={close}
        />
      )}
    </Group>
  );
}

function StatusCell({ status, problem }: StandingLink): ReactNode {
  const isStuck = status === 'Active' && problem;
  return (
    <Stack gap={2} align="flex-start" maw={280}>
      {isStuck ? (
        <Tag tone="orange">{t('attention')}</Tag>
      ) : (
        <Tag tone={status === 'Active' ? 'green' : 'slate'}>{t(`status.${status}`)}</Tag>
      )}
      {problem && <Text size="xs">{problem}.</Text>}
    </Stack>
  );
}

export function LinksTable({ query, onPageChange }: TableProps): ReactNode {
  const customers = useCustomers();
  const links = useQuery({
    ...apiQuery(listStandingLinks, { query }),
    placeholderData: keepPreviousData,
  });
  const columns: Column<StandingLink>[] = [
    {
      header: t('position'),
      cell: ({ position, customerId, site }) => (
        <>
          <Text fw={500}>{position}</Text>
          <Text size="xs" c="dimmed">
            {[customers.find(({ id }) => id === customerId)?.shortName, site]
              .filter(Boolean)
              .join(' · ')}
          </Text>
        </>
      ),
    },
    { header: t('recruiter'), cell: ({ recruiter }) => recruiter },
    {
      header: t('approval'),
      cell: ({ needsApproval }) => t(needsApproval ? 'approval.manual' : 'approval.automatic'),
    },
    {
      header: t('spending'),
      cell: ({ used, cap }) => (
        <Stack gap={4} w={170}>
          {t('used', { used: formatMoney(used), cap: formatMoney(cap) })}
          <Progress size="xs" value={Math.min(100, (100 * used) / cap)} aria-hidden />
        </Stack>
      ),
    },
    { header: common('status'), cell: (link) => <StatusCell {...link} /> },
    { header: t('actions'), align: 'end', cell: (link) => <LinkActions link={link} /> },
  ];
  return (
    <DataTable
      label={t('view.links')}
      query={links}
      columns={columns}
      onPageChange={onPageChange}
      empty={<Empty icon={IconLink} title={t('links.empty')} text={t('links.empty.text')} />}
    />
  );
}
