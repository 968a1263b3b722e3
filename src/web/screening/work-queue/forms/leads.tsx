import { Box, Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type {
  EnteredRecord,
  WorkOrder,
} from '../../../../contract/screening/work-queue/work-queue.ts';
import { CopyLines } from '../gate-decisions.tsx';
import { t } from '../text.ts';

/** The database's records that this order is to confirm. */
export function Leads({
  order,
  onFound,
}: {
  order: Pick<WorkOrder, 'leads'>;
  onFound?: (lead: EnteredRecord) => void;
}): ReactNode {
  if (order.leads.length === 0) return null;
  return (
    <Stack gap="sm" bg="var(--ground)" p="md" bdrs="md">
      <div>
        <Text fw={600}>{t('leads.title', { count: order.leads.length })}</Text>
        <Text c="dimmed">{t('leads.text')}</Text>
      </div>
      {order.leads.map((lead) => (
        <Group
          key={`${lead.court} ${lead.caseNumber} ${lead.filedOn}`}
          justify="space-between"
          gap="xs"
        >
          <Box flex="1 1 240px">
            <Text fw={500}>{lead.nameOnRecord}</Text>
            <CopyLines record={lead} />
          </Box>
          {onFound && (
            <Button size="xs" variant="default" onClick={() => onFound(lead)}>
              {t('leads.found')}
            </Button>
          )}
        </Group>
      ))}
    </Stack>
  );
}
