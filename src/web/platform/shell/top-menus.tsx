import { ActionIcon, Avatar, Box, Menu, Text } from '@mantine/core';
import {
  IconBell,
  IconCode,
  IconHelpCircle,
  IconInbox,
  IconKey,
  IconLifebuoy,
  IconLogout,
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
import { t } from './text.ts';

const ICON = { size: 17, stroke: 1.6 };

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
        <Menu.Item leftSection={<IconLifebuoy {...ICON} />} onClick={onHelp}>
          {t('support.help')}
        </Menu.Item>
        <MenuLink to="/faq" target="_blank" leftSection={<IconHelpCircle {...ICON} />}>
          {t('support.faq')}
        </MenuLink>
        {supportEmail && (
          <Menu.Item
            component="a"
            href={`mailto:${supportEmail}`}
            leftSection={<IconMail {...ICON} />}
          >
            {supportEmail}
          </Menu.Item>
        )}
        {supportPhone && (
          <Menu.Item
            component="a"
            href={`tel:${supportPhone.replaceAll(/[^\d+]/g, '')}`}
            leftSection={<IconPhone {...ICON} />}
          >
            {supportPhone}
          </Menu.Item>
        )}
        <Menu.Item
          component="a"
          href="/api-docs"
          target="_blank"
          leftSection={<IconCode {...ICON} />}
        >
          {t('support.api')}
        </Menu.Item>
        {isDemo && (
          <MenuLink to="/demo/mailbox" target="_blank" leftSection={<IconInbox {...ICON} />}>
            {t('support.mailbox')}
          </MenuLink>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}

export function UserMenu(): ReactNode {
  const { name, email, impersonator } = useMe();
  return (
    <Menu withinPortal={false}>
      <Menu.Target>
        <ActionIcon variant="transparent" size={36} radius="xl" aria-label={t('account', { name })}>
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
        <MenuLink to="/tasks" leftSection={<IconProgress {...ICON} />}>
          {t('tasks')}
        </MenuLink>
        {!impersonator && (
          <>
            <MenuLink to="/change-password" leftSection={<IconPassword {...ICON} />}>
              {t('changePassword')}
            </MenuLink>
            <MenuLink to="/security" leftSection={<IconShieldLock {...ICON} />}>
              {t('security')}
            </MenuLink>
            <MenuLink to="/inbox/settings" leftSection={<IconBell {...ICON} />}>
              {t('notificationSettings')}
            </MenuLink>
            <MenuLink to="/api-keys" leftSection={<IconKey {...ICON} />}>
              {t('apiKeys')}
            </MenuLink>
          </>
        )}
        <Menu.Item leftSection={<IconLogout {...ICON} />} onClick={() => void signOut('signedOut')}>
          {t('signOut')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
