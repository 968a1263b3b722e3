import { Anchor, Group, Paper, ScrollArea, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDate, formatDateTime } from '../../../contract/platform/dates.ts';
import {
  type SupplierAttempt,
  SupplierLead,
} from '../../../contract/screening/work-queue/work-queue.ts';
import { useInstallation } from '../../lib/session.ts';
import { Card, CardRow } from '../../ui/card.tsx';
import { t } from './text.ts';

export function SupplierLeadView({ title, facts, link }: SupplierLead): ReactNode {
  const { dateStyle } = useInstallation();
  const shown = (value: string): string =>
    /^\d{4}-\d\d-\d\d$/.test(value) ? formatDate(value, dateStyle) : value;
  return (
    <Paper withBorder p="sm" radius="md">
      <Group justify="space-between" gap="xs">
        <Text fw={500}>{title}</Text>
        {link && (
          <Anchor href={link} target="_blank" rel="noreferrer">
            {t('attempts.link')}
          </Anchor>
        )}
      </Group>
      <Text c="dimmed" style={{ overflowWrap: 'anywhere' }}>
        {facts.map(({ label, value }) => `${label}: ${shown(value)}`).join(' · ')}
      </Text>
    </Paper>
  );
}

/** Each supplier that has had the order, and what it left for the researcher. */
export function AttemptsCard({ attempts }: { attempts: readonly SupplierAttempt[] }): ReactNode {
  const { dateStyle } = useInstallation();
  if (attempts.length === 0) return null;
  return (
    <Card title={t('attempts.title')} isFlush>
      {attempts.map(({ id, vendorName: name, ending, startedAt, dueOn, note, leads }) => (
        <CardRow key={id}>
          <Stack gap="xs" w="100%">
            <div>
              <Text fw={500}>{t(ending ? `ending.${ending}` : 'attempts.open', { name })}</Text>
              <Text size="xs" c="dimmed">
                {t('attempts.since', { time: formatDateTime(startedAt, dateStyle) })}
                {dueOn && `, ${t('attempts.due', { date: formatDate(dueOn, dateStyle) })}`}
              </Text>
            </div>
            {(note ?? leads[0]) && (
              <Text>
                {[note, leads[0] && t('attempts.leads', { count: leads.length })]
                  .filter(Boolean)
                  .join(' ')}
              </Text>
            )}
            {leads.length > 0 && (
              <ScrollArea.Autosize
                mah={360}
                type="auto"
                offsetScrollbars="present"
                viewportProps={{ tabIndex: 0 }}
              >
                <Stack gap="xs">
                  {leads.map((lead) => (
                    <SupplierLeadView key={JSON.stringify(lead)} {...lead} />
                  ))}
                </Stack>
              </ScrollArea.Autosize>
            )}
          </Stack>
        </CardRow>
      ))}
    </Card>
  );
}
