import { Button, Popover, Text } from '@mantine/core';
import { IconBuildings, IconChevronDown } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { CustomerList } from './customer-list.tsx';
import { t } from './text.ts';

const MENU_WIDTH = 500;

export function CustomerPicker(): ReactNode {
  const { ids } = useWorkingCustomers();
  const summary = ids.length === 0 ? t('customers.all') : String(ids.length);
  return (
    <Popover position="bottom-end" width={MENU_WIDTH} trapFocus returnFocus>
      <Popover.Target>
        <Button
          variant={ids.length === 0 ? 'default' : 'light'}
          px="sm"
          aria-label={t('customers.button', { summary })}
          leftSection={<IconBuildings size={17} stroke={1.6} />}
          rightSection={<IconChevronDown size={14} />}
        >
          <Text span inherit visibleFrom="sm" fw={400} mr={5}>
            {t('customers.short')}:
          </Text>
          {summary}
        </Button>
      </Popover.Target>
      <Popover.Dropdown p={0} maw="calc(100vw - 16px)">
        <CustomerList />
      </Popover.Dropdown>
    </Popover>
  );
}
