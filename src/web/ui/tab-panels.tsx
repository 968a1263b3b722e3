import { Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';

interface TabPanelsProps<Tab extends string> {
  readonly value: Tab;
  readonly onChange: (tab: Tab) => void;
  readonly labelOf: (tab: Tab) => string;
  /** In the order of the tabs. Only the open one is mounted. */
  readonly panels: Record<Tab, ReactNode>;
}

export function TabPanels<Tab extends string>({
  value,
  onChange,
  labelOf,
  panels,
}: TabPanelsProps<Tab>): ReactNode {
  const tabs = Object.keys(panels) as Tab[];
  return (
    <Tabs value={value} onChange={(tab) => onChange(tab as Tab)} keepMounted={false}>
      <Tabs.List mb="md">
        {tabs.map((tab) => (
          <Tabs.Tab key={tab} value={tab}>
            {labelOf(tab)}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {tabs.map((tab) => (
        <Tabs.Panel key={tab} value={tab}>
          <Stack>{panels[tab]}</Stack>
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
