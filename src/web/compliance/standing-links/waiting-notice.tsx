import { Alert } from '@mantine/core';
import { IconLink } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { listLinkRequests } from '../../../contract/compliance/standing-links/standing-links.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useMay, useMe } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { TextLink } from '../../ui/links.tsx';
import { t } from './text.ts';

export function useWaitingCount(): number {
  const query = { PageSize: 1, 'Filter.CustomerIds': useWorkingCustomers().ids };
  const waiting = useQuery({
    ...apiQuery(listLinkRequests, { query }),
    enabled: useMay()(listLinkRequests.access),
    meta: { isBackground: true },
  });
  return waiting.data?.totalCount ?? 0;
}

export function WaitingRequestsNotice(): ReactNode {
  const count = useWaitingCount();
  // The firm's staff can answer too, but the decision is the customer's.
  const isFirm = useMe().role === 'BusinessOwner';
  if (count === 0 || isFirm) return null;
  return (
    <Alert icon={<IconLink size={18} />} p="sm">
      {t('notice', { count })}{' '}
      <TextLink to="/profiles/standing-links" search={{ view: 'waiting' }} underline="always">
        {t('notice.open')}
      </TextLink>
    </Alert>
  );
}
