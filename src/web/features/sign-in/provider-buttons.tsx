import { Button, Divider, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { beginOutsideSignIn, type ProviderId } from '../../../contract/outside-sign-in.ts';
import { messagesOf } from '../../lib/api-error.ts';
import { call } from '../../lib/api.ts';
import { leaveForProvider } from '../../lib/outside-trip.ts';
import { Notice } from '../../ui/states.tsx';
import { beginAuthorisation, useSignInOptions } from './api.ts';
import { t } from './text.ts';

/** Nothing, where no outside provider is configured. With an invitation, the identity is linked. */
export function ProviderButtons({
  returnTo = '/',
  activationToken,
}: {
  returnTo?: string;
  activationToken?: string;
}): ReactNode {
  const { providers } = useSignInOptions();
  const leave = useMutation({
    async mutationFn(provider: ProviderId) {
      const interaction = await beginAuthorisation(returnTo);
      const body = { provider, activationToken };
      leaveForProvider(
        await call(beginOutsideSignIn, { params: { interaction }, body }),
        interaction,
      );
    },
  });
  if (providers.length === 0) return null;
  return (
    <Stack gap="xs">
      <Notice messages={leave.error ? messagesOf(leave.error) : []} />
      {providers.map(({ id, name }) => (
        <Button
          key={id}
          variant="default"
          loading={leave.isPending && leave.variables === id}
          onClick={() => leave.mutate(id)}
        >
          {t('continueWith', { name })}
        </Button>
      ))}
      <Divider mt={4} label={t('or')} />
    </Stack>
  );
}
