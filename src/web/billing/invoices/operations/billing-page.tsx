import type { ReactNode } from 'react';
import { common } from '../../../lib/common-text.ts';
import { Page } from '../../../ui/page.tsx';
import { TabPanels } from '../../../ui/tab-panels.tsx';
import { CardsPanel } from '../../payments/cards-panel.tsx';
import { AgingPanel } from './aging-panel.tsx';
import { type BillingSearch } from './billing-search.ts';
import { RunPanel } from './run-panel.tsx';
import { SettingsPanel } from './settings-panel.tsx';
import { t } from './text.ts';

interface BillingPageProps {
  readonly search: BillingSearch;
  readonly onChange: (search: BillingSearch) => void;
}

export function BillingPage({ search, onChange }: BillingPageProps): ReactNode {
  const panels = {
    run: <RunPanel />,
    ageing: <AgingPanel />,
    cards: (
      <CardsPanel
        page={search.page}
        size={search.size}
        onChange={(change) => onChange({ ...search, ...change })}
      />
    ),
    settings: <SettingsPanel />,
  };
  return (
    <Page
      title={t('title')}
      description={t('description')}
      crumbs={[{ label: common('operations') }, { label: t('title') }]}
    >
      <TabPanels
        value={search.tab ?? 'run'}
        onChange={(tab) => onChange({ tab })}
        labelOf={(tab) => t(`tab.${tab}`)}
        panels={panels}
      />
    </Page>
  );
}
