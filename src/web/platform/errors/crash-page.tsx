import { Button, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { ADDRESS_NOT_ALLOWED } from '../../../contract/platform/errors.ts';
import { ApiError, NO_ANSWER } from '../../lib/api-error.ts';
import { SIGN_IN_OVER } from '../../lib/api.ts';
import { signOut } from '../../lib/sign-out.ts';
import { t } from './text.ts';

export function causeOf(error: unknown): 'address' | 'away' | 'crash' | 'lapsed' {
  if (!(error instanceof ApiError)) return 'crash';
  if (error.code === SIGN_IN_OVER) return 'lapsed';
  if (error.code === ADDRESS_NOT_ALLOWED) return 'address';
  return [NO_ANSWER, 429, 502, 503, 504].includes(error.status) ? 'away' : 'crash';
}

/** Needs no data, since the lack of it may be why it is shown. */
export function CrashPage({ error }: { error: unknown }): ReactNode {
  const cause = causeOf(error);
  // The browser is already on its way to the sign-in page.
  if (cause === 'lapsed') return null;
  return (
    <Stack role="alert" align="center" ta="center" gap="xs" px="md" py="18vh">
      <Title>{t(`${cause}.title`)}</Title>
      {error instanceof ApiError && <Text c="dimmed">{error.message}</Text>}
      <Text c="dimmed">{t(`${cause}.text`)}</Text>
      <Group mt="sm" gap="xs">
        {cause === 'address' && (
          <Button variant="default" onClick={() => void signOut('signedOut')}>
            {t('signOut')}
          </Button>
        )}
        <Button onClick={() => location.reload()}>{t('reload')}</Button>
      </Group>
    </Stack>
  );
}
