import { ActionIcon, Menu } from '@mantine/core';
import {
  IconBell,
  IconCode,
  IconHelpCircle,
  IconInbox,
  IconKey,
  IconLifebuoy,
  IconMail,
  IconPassword,
  IconPhone,
  IconProgress,
  IconShieldLock,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useInstallation, useMe } from '../../lib/session.ts';
import { signOut } from '../../lib/sign-out.ts';
import { MenuLink } from '../../ui/links.tsx';
import { AccountMenu, MENU_ICON } from './account-menu.tsx';
import { t } from './text.ts';

export function SupportMenu({ onHelp }: { onHelp: () => void }): ReactNode {
  const { brand, isDemo } = useInstallation();
  const { supportEmail, supportPhone } = brand;
  return (
    <Menu withinPortal={false}>
      <Menu.Target>
        <ActionIcon variant="subtle" color="slate" size={36} aria-label={t('support')}>
          <IconHelpCircle size={22} stroke={1.6} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown miw={240}>
        <Menu.Item leftSection={<IconLifebuoy {...MENU_ICON} />} onClick={onHelp}>
          {t('support.help')}
        </Menu.Item>
        <MenuLink to="/faq" target="_blank" leftSection={<IconHelpCircle {...MENU_ICON} />}>
          {t('support.faq')}
        </MenuLink>
        {supportEmail && (
          <Menu.Item
            component="a"
            href={`mailto:${supportEmail}`}
            leftSection={<IconMail {...MENU_ICON} />}
          >
            {supportEmail}
          </Menu.Item>
        )}
        {supportPhone && (
          <Menu.Item
            component="a"
            href={`tel:${supportPhone.replaceAll(/[^\d+]/g, '')}`}
            leftSection={<IconPhone {...MENU_ICON} />}
          >
            {supportPhone}
          </Menu.Item>
        )}
        <Menu.Item
          component="a"
          href="/api-docs"
          target="_blank"
          leftSection={<IconCode {...MENU_ICON} />}
        >
          {t('support.api')}
        </Menu.Item>
        {isDemo && (
          <MenuLink to="/demo/mailbox" target="_blank" leftSection={<IconInbox {...MENU_ICON} />}>
            {t('support.mailbox')}
          </MenuLink>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}

export function UserMenu(): ReactNode {
  const { impersonator } = useMe();
  return (
    <AccountMenu onSignOut={() => void signOut('signedOut')}>
      <MenuLink to="/tasks" leftSection={<IconProgress {...MENU_ICON} />}>
        {t('tasks')}
      </MenuLink>
      {!impersonator && (
        <>
          <MenuLink to="/change-password" leftSection={<IconPassword {...MENU_ICON} />}>
            {t('changePassword')}
          </MenuLink>
          <MenuLink to="/security" leftSection={<IconShieldLock {...MENU_ICON} />}>
            {t('security')}
          </MenuLink>
          <MenuLink to="/inbox/settings" leftSection={<IconBell {...MENU_ICON} />}>
            {t('notificationSettings')}
          </MenuLink>
          <MenuLink to="/api-keys" leftSection={<IconKey {...MENU_ICON} />}>
            {t('apiKeys')}
          </MenuLink>
        </>
      )}
    </AccountMenu>
  );
}
