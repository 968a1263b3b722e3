import { Button, Tabs } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { linkOptions } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import type { StandingLink } from '../../../contract/compliance/standing-links/standing-links.ts';
import { DEFAULT_PAGE_SIZE } from '../../../contract/platform/paging.ts';
import { common } from '../../lib/common-text.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { Tag } from '../../ui/badges.tsx';
import { Page } from '../../ui/page.tsx';
import { NewLinkDialog } from './link-dialogs.tsx';
import { LinksTable, ShareDialog } from './links-table.tsx';
import { RequestsTable } from './requests-table.tsx';
import { t } from './text.ts';
import { useWaitingCount } from './waiting-notice.tsx';

interface Search {
  readonly page?: number;
  readonly size?: number;
  readonly view?: 'waiting' | 'answered';
}

interface PageProps {
  readonly search: Search;
  readonly onChange: (change: Search) => void;
}

export function StandingLinksPage({ search, onChange }: PageProps): ReactNode {
  const { ids, customers } = useWorkingCustomers();
  const [open, setOpen] = useState<'new' | StandingLink>();
  const close = (): void => setOpen(undefined);
  const waiting = useWaitingCount();
  const table = {
    query: {
      Page: search.page,
      PageSize: Math.min(search.size ?? DEFAULT_PAGE_SIZE, 100),
      'Filter.CustomerIds': ids,
    },
    onPageChange: onChange,
  };
  const show = (view: string | null): void =>
    onChange({
      view: view === 'waiting' || view === 'answered' ? view : undefined,
      page: undefined,
    });
  return (
    <Page
      title={t('title')}
      description={t('lead')}
      crumbs={[
        { label: common('profiles'), link: linkOptions({ to: '/profiles' }) },
        { label: t('title') },
      ]}
      actions={
        customers.length > 0 && (
          <Button leftSection={<IconPlus size={16} />} onClick={() => setOpen('new')}>
            {t('new')}
          </Button>
        )
      }
    >
      <Tabs value={search.view ?? 'links'} onChange={show} keepMounted={false}>
        <Tabs.List mb="md">
          <Tabs.Tab value="links">{t('view.links')}</Tabs.Tab>
          <Tabs.Tab value="waiting" rightSection={waiting > 0 && <Tag tone="brand">{waiting}</Tag>}>
            {t('view.waiting')}
          </Tabs.Tab>
          <Tabs.Tab value="answered">{t('view.answered')}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="links">
          <LinksTable {...table} />
        </Tabs.Panel>
        {(['waiting', 'answered'] as const).map((view) => (
          <Tabs.Panel key={view} value={view}>
            <RequestsTable {...table} view={view} />
          </Tabs.Panel>
        ))}
      </Tabs>
      {open === 'new' && (
        <NewLinkDialog
          customers={customers}
          onCreated={(link) => {
            setOpen(link);
            show('links');
          }}
          onClose={close}
        />
      )}
      {typeof open === 'object' && <ShareDialog link={open} onClose={close} />}
    </Page>
  );
}
