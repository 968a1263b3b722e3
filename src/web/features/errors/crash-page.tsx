import { Button, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { ApiError } from '../../lib/api-error.ts';
import { t } from './text.ts';

/** Needs no data, since the lack of it may be why it is shown. */
export function CrashPage({ error }: { error: unknown }): ReactNode {
  return (
    <Stack role="alert" align="center" ta="center" gap="xs" px="md" py="18vh">
      <Title>{t('crash.title')}</Title>
      <Text c="dimmed">{t('crash.text')}</Text>
      {error instanceof ApiError && <Text c="dimmed">{error.message}</Text>}
      <Button mt="sm" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </Stack>
  );
}
