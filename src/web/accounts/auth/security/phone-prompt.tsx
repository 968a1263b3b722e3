import { Button, Group, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconShieldLock } from '@tabler/icons-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useMe } from '../../../lib/session.ts';
import { t } from './prompt-text.ts';

const MethodsDialog = lazy(async () => ({
  default: (await import('./methods-dialog.tsx')).MethodsDialog,
}));

const QUIET_MS = 14 * 24 * 60 * 60 * 1000;

/** A strip above the page rather than a dialog, so that it never stands between a user and their work. */
export function PhonePrompt(): ReactNode {
  const { id, suggestsPhone } = useMe();
  const [isOpen, setIsOpen] = useState(false);
  const [loadedAt] = useState(Date.now);
  const [declinedAt, setDeclinedAt] = useLocalStorage({
    key: `phone-prompt-${id}`,
    defaultValue: 0,
    getInitialValueInEffect: false,
  });
  if (!suggestsPhone || loadedAt - declinedAt < QUIET_MS) return null;
  return (
    <Group justify="center" gap="xs" px="md" pt={{ base: 14, xs: 6 }} pb={6} bg="brand.0">
      <Group gap={6} wrap="nowrap">
        <IconShieldLock size={17} stroke={1.6} aria-hidden />
        <Text flex={1}>{t('prompt')}</Text>
      </Group>
      <Group gap={4}>
        <Button size="compact-sm" variant="default" onClick={() => setIsOpen(true)}>
          {t('prompt.accept')}
        </Button>
        <Button size="compact-sm" variant="subtle" onClick={() => setDeclinedAt(Date.now())}>
          {t('prompt.decline')}
        </Button>
      </Group>
      <Suspense>{isOpen && <MethodsDialog onClose={() => setIsOpen(false)} />}</Suspense>
    </Group>
  );
}
