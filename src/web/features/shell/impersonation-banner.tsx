import { Button, Text } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { endImpersonation } from '../../../contract/identity.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { useMe } from '../../lib/session.ts';
import { restartAt } from '../../lib/sign-out.ts';
import classes from './shell.module.css';
import { t } from './text.ts';

export function ImpersonationBanner({ until }: { until: string }): ReactNode {
  const { id, name } = useMe();
  const [now, setNow] = useState(Date.now);
  const end = useApiMutation(endImpersonation, {
    refresh: false,
    onSuccess: () => restartAt(`/admin/users/${id}`),
  });
  const stop = (): void => end.mutate({});
  useInterval(
    () => {
      setNow(Date.now());
      if (Date.now() >= Date.parse(until) && end.isIdle) stop();
    },
    1000,
    { autoInvoke: true },
  );
  const count = Math.min(30, Math.max(1, Math.ceil((Date.parse(until) - now) / 60_000)));
  return (
    <section className={classes.impersonation} aria-label={t('impersonation')}>
      <Text fw={500} truncate>
        {t('impersonation.as', { name, count })}
      </Text>
      <Button
        size="compact-sm"
        variant="default"
        flex="none"
        loading={end.isPending}
        onClick={stop}
      >
        {t('impersonation.stop')}
      </Button>
    </section>
  );
}
