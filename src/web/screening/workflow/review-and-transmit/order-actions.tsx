import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Profile } from '../../../../contract/profiles/profiles/profile.ts';
import { ButtonLink } from '../../../ui/links.tsx';
import { t } from './text.ts';
import { TransmitDialog } from './transmit-dialog.tsx';

/** A draft's next steps. The furthest one that can be taken is the primary action. */
export function OrderActions({ profile }: { profile: Profile }): ReactNode {
  const [isReviewing, setIsReviewing] = useState(false);
  const mayTransmit = profile.allowedActions.includes('Transmit');
  return (
    <>
      {profile.allowedActions.includes('Order') && (
        <ButtonLink
          to="/profiles/$profileId/services/add-services"
          params={{ profileId: profile.id }}
          variant={mayTransmit ? 'default' : 'filled'}
          leftSection={<IconPlus size={16} />}
        >
          {t('addServices')}
        </ButtonLink>
      )}
      {mayTransmit && (
        <Button
          variant={profile.status === 'Invite' ? 'default' : 'filled'}
          onClick={() => setIsReviewing(true)}
        >
          {t('review')}
        </Button>
      )}
      {isReviewing && <TransmitDialog profile={profile} onClose={() => setIsReviewing(false)} />}
    </>
  );
}
