import { ActionIcon, Avatar, Box, Menu, Text } from '@mantine/core';
import { IconLogout, IconShieldLock } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { watchForIdleness } from '../../lib/idle.ts';
import { useInstallation, useMe } from '../../lib/session.ts';
import { followOtherTabs, signOut } from '../../lib/sign-out.ts';
import classes from '../../platform/shell/shell.module.css';
import { t as shellText } from '../../platform/shell/text.ts';
import { Tag } from '../../ui/badges.tsx';
import { MenuLink } from '../../ui/links.tsx';
import { Logo } from '../../ui/logo.tsx';
import { forgetDraftsExcept } from './drafts.ts';
import { t } from './text.ts';

const ICON = { size: 17, stroke: 1.6 };

function leave(): void {
  forgetDraftsExcept([]);
  void signOut('signedOut');
}

/** An outside researcher's frame, which has none of the portal's menus. */
export function ResearchFrame({ children }: { children: ReactNode }): ReactNode {
  const { isDemo } = useInstallation();
  const { name, email } = useMe();
  useEffect(watchForIdleness, []);
  useEffect(followOtherTabs, []);
  return (
    <>
      <header className={classes.topBar}>
        <Link to="/research" style={{ textDecoration: 'none', minWidth: 0 }}>
          <Logo />
        </Link>
        {isDemo && (
          <div className={classes.sample}>
            <Tag tone="orange">{shellText('sampleData')}</Tag>
          </div>
        )}
        <Menu withinPortal={false}>
          <Menu.Target>
            <ActionIcon
              ml="auto"
              variant="transparent"
              size={36}
              radius="xl"
              aria-label={shellText('account', { name })}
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
            <MenuLink to="/research/account" leftSection={<IconShieldLock {...ICON} />}>
              {t('account')}
            </MenuLink>
            <Menu.Item leftSection={<IconLogout {...ICON} />} onClick={leave}>
              {shellText('signOut')}
            </Menu.Item>
          </Menu.Dropdown>
        </Menu>
      </header>
      <Box component="main" tabIndex={-1} pt="var(--top-bar)">
        {children}
      </Box>
    </>
  );
}
