import { ActionIcon, Avatar, Box, Menu, Text } from '@mantine/core';
import { IconLogout } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useMe } from '../../lib/session.ts';
import { t } from './text.ts';

export const MENU_ICON = { size: 17, stroke: 1.6 };

interface Props {
  readonly children: ReactNode;
  readonly onSignOut: () => void;
  readonly ml?: 'auto';
}

/** Says who is signed in, and ends with signing out. */
export function AccountMenu({ children, onSignOut, ml }: Props): ReactNode {
  const { name, email } = useMe();
  return (
    <Menu withinPortal={false}>
      <Menu.Target>
        <ActionIcon
          ml={ml}
          variant="transparent"
          size={36}
          radius="xl"
          aria-label={t('account', { name })}
        >
          <Avatar name={name} color="brand" size={34} aria-hidden />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown w={250}>
        <Box px="sm" py="xs">
          <Text fw={600} truncate>
            {name}
          </Text>
          <Text c="dimmed" truncate>
            {email}
          </Text>
        </Box>
        <Menu.Divider />
        {children}
        <Menu.Item leftSection={<IconLogout {...MENU_ICON} />} onClick={onSignOut}>
          {t('signOut')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
