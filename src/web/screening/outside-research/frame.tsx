import { Box } from '@mantine/core';
import { IconShieldLock } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { watchForIdleness } from '../../lib/idle.ts';
import { useInstallation } from '../../lib/session.ts';
import { followOtherTabs, signOut } from '../../lib/sign-out.ts';
import { AccountMenu, MENU_ICON } from '../../platform/shell/account-menu.tsx';
import classes from '../../platform/shell/shell.module.css';
import { t as shellText } from '../../platform/shell/text.ts';
import { Tag } from '../../ui/badges.tsx';
import { MenuLink } from '../../ui/links.tsx';
import { Logo } from '../../ui/logo.tsx';
import { forgetDraftsExcept } from './drafts.ts';
import { t } from './text.ts';

function leave(): void {
  forgetDraftsExcept([]);
  void signOut('signedOut');
}

/** An outside researcher's frame, which has none of the portal's menus. */
export function ResearchFrame({ children }: { children: ReactNode }): ReactNode {
  const { isDemo } = useInstallation();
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
        <AccountMenu ml="auto" onSignOut={leave}>
          <MenuLink to="/research/account" leftSection={<IconShieldLock {...MENU_ICON} />}>
            {t('account')}
          </MenuLink>
        </AccountMenu>
      </header>
      <Box component="main" tabIndex={-1} pt="var(--top-bar)">
        {children}
      </Box>
    </>
  );
}
