import type { ReactNode } from 'react';
import { common } from '../../lib/common-text.ts';
import { Page } from '../../ui/page.tsx';
import { TabPanels } from '../../ui/tab-panels.tsx';
import { RoutesPanel } from '../routing/routes-panel.tsx';
import { SuppliersSearch } from './search.ts';
import { t } from './text.ts';
import { VendorsPanel } from './vendors-panel.tsx';

interface SuppliersPageProps {
  readonly search: SuppliersSearch;
  readonly onChange: (search: SuppliersSearch) => void;
  readonly scorecards: ReactNode;
}

export function SuppliersPage({ search, onChange, scorecards }: SuppliersPageProps): ReactNode {
  return (
    <Page
      title={t('title')}
      description={t('description')}
      crumbs={[{ label: common('operations') }, { label: t('title') }]}
    >
      <TabPanels
        value={search.tab ?? 'suppliers'}
        onChange={(tab) => onChange({ tab })}
        labelOf={(tab) => t(`tab.${tab}`)}
        panels={{
          suppliers: <VendorsPanel />,
          routes: (
            <RoutesPanel
              search={search}
              onChange={(change) => onChange({ ...search, ...change })}
            />
          ),
          scorecards,
        }}
      />
    </Page>
  );
}
