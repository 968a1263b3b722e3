import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { printProfile } from '../../../contract/profiles/actions.ts';
import type { Profile } from '../../../contract/profiles/profile.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';
import { t } from './text.ts';

export function DownloadReport({ profile }: { profile: Profile }): ReactNode {
  const print = useApiMutation(printProfile, { onSuccess: saveFile });
  if (!profile.allowedActions.includes('Print') || !profile.transmittedAt) return null;
  return (
    <Button
      variant={profile.completedAt ? 'filled' : 'default'}
      leftSection={<IconDownload size={16} />}
      loading={print.isPending}
      onClick={() => print.mutate({ params: { id: profile.id }, query: {} })}
    >
      {t('download')}
    </Button>
  );
}
