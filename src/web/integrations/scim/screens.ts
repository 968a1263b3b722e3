import type { ConnectorScreens } from '../connections/screens.ts';
import { GroupsTab } from './groups-tab.tsx';
import { t } from './text.ts';
import { DirectoryUsersTab } from './users-tab.tsx';

export const SCIM_SCREENS: ConnectorScreens = {
  description: () => t('description'),
  steps: () => [t('step.connect'), t('step.assign'), t('step.map')],
  tabs: [
    { value: 'groups', label: () => t('groups'), Content: GroupsTab },
    { value: 'users', label: () => t('users'), Content: DirectoryUsersTab },
  ],
};
