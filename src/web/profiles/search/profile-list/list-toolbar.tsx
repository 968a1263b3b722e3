import { Button, Group, Menu, SegmentedControl } from '@mantine/core';
import { IconArrowDown, IconArrowsSort, IconArrowUp, IconTableExport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ProfileScope } from '../../../../contract/profiles/profiles/profile.ts';
import { ProfileSort, startProfileExport } from '../../../../contract/profiles/search/list.ts';
import { followTask } from '../../../accounts/tasks/following.ts';
import { common } from '../../../lib/common-text.ts';
import { useApiMutation } from '../../../lib/queries.ts';
import { useMay } from '../../../lib/session.ts';
import { useWorkingCustomers } from '../../../lib/working-customers.ts';
import type { Sorting } from '../../../ui/table-controls.tsx';
import { requestOf } from './list-request.ts';
import type { ListSearch } from './list-search.ts';
import { t } from './text.ts';
import { ViewsMenu } from './views-menu.tsx';

/** Every sort, including the customer's number, which has no column. */
function SortMenu({ by, ascending, onChange }: Sorting<ProfileSort>): ReactNode {
  const Arrow = ascending ? IconArrowUp : IconArrowDown;
  return (
    <Menu withinPortal={false}>
      <Menu.Target>
        <Button
          variant="default"
          px="sm"
          visibleFrom="md"
          leftSection={<IconArrowsSort size={16} />}
        >
          {t('sort')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown miw={190}>
        {ProfileSort.options.map((sort) => (
          <Menu.Item
            key={sort}
            rightSection={sort === by && <Arrow size={14} />}
            onClick={() => onChange(sort, sort !== by || !ascending)}
          >
            {t(sort)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

interface ListToolbarProps {
  readonly search: ListSearch;
  readonly sorting: Sorting<ProfileSort>;
  readonly refine: (change: ListSearch) => void;
}

export function ListToolbar({ search, sorting, refine }: ListToolbarProps): ReactNode {
  const may = useMay();
  const { ids } = useWorkingCustomers();
  const exporting = useApiMutation(startProfileExport, { refresh: false, onSuccess: followTask });
  return (
    <Group justify="space-between" gap="xs">
      <SegmentedControl
        aria-label={t('scope')}
        bg="#e9ecf1"
        data={ProfileScope.options.map((value) => ({ value, label: common(`scope.${value}`) }))}
        value={search.type ?? 'Active'}
        onChange={(type) => refine({ type: type === 'Stored' ? type : undefined })}
      />
      <Group gap="xs">
        <ViewsMenu search={search} />
        <SortMenu {...sorting} />
        {may(startProfileExport.access) && (
          <Button
            variant="default"
            px="sm"
            leftSection={<IconTableExport size={16} />}
            loading={exporting.isPending}
            onClick={() => exporting.mutate(requestOf(search, ids))}
          >
            {t('export')}
          </Button>
        )}
      </Group>
    </Group>
  );
}
