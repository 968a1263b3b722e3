import { Button, Stack, Text } from '@mantine/core';
import { IconChecks } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { formatDate } from '../../../contract/platform/dates.ts';
import {
  openAssignedOrder,
  OpenedOrder,
} from '../../../contract/screening/outside-research/research.ts';
import { ApiError } from '../../lib/api-error.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useInstallation } from '../../lib/session.ts';
import { Card, Facts } from '../../ui/card.tsx';
import { ButtonLink } from '../../ui/links.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded, Notice } from '../../ui/states.tsx';
import { SupplierLeadView } from '../work-queue/attempts-card.tsx';
import { HandBackDialog, ReportDelayDialog } from './order-dialogs.tsx';
import { OrderTags, scopeOfSearch } from './order-lines.tsx';
import { ResearchResultForm } from './result-form.tsx';
import { t } from './text.ts';

function Details({ order }: { order: OpenedOrder }): ReactNode {
  const { dateStyle } = useInstallation();
  const { birthDate, instructions, reviewNote, supplierLeads, supplierNotes } = order;
  return (
    <>
      <Notice tone="orange" messages={reviewNote ? [t('sentBack', { note: reviewNote })] : []} />
      <Notice tone="orange" messages={order.caution === 'Repeat' ? [t('repeat')] : []} />
      <Card>
        <Facts
          facts={[
            [t('birthDate'), birthDate ? formatDate(birthDate, dateStyle) : undefined],
            [t('ssn'), order.ssnLastFour ?? undefined],
            [t('place'), order.place ?? undefined],
            [t('search'), scopeOfSearch(order)],
            [t('instructions'), instructions.join('\n') || undefined],
          ]}
        />
      </Card>
      {supplierLeads.length + supplierNotes.length > 0 && (
        <Card title={t('supplierLeads')} description={t('supplierLeads.text')}>
          <Stack gap="xs">
            {supplierNotes.map((note) => (
              <Text key={note}>{note}</Text>
            ))}
            {supplierLeads.map((lead) => (
              <SupplierLeadView key={JSON.stringify(lead)} {...lead} />
            ))}
          </Stack>
        </Card>
      )}
    </>
  );
}

export function AssignedOrderPage({ id }: { id: number }): ReactNode {
  // An order that was answered and then sent back must not open as it was.
  const query = useQuery({ ...apiQuery(openAssignedOrder, { params: { id } }), gcTime: 0 });
  const [dialog, setDialog] = useState<'delay' | 'handBack'>();
  const onClose = (): void => setDialog(undefined);
  const { data: order, error } = query;
  if (error instanceof ApiError && error.status === 404) {
    const back = <ButtonLink to="/research">{t('back')}</ButtonLink>;
    return (
      <Page width="narrow" title={t('orderTitle')}>
        <Card>
          <Empty icon={IconChecks} title={t('gone.title')} text={t('gone.text')} action={back} />
        </Card>
      </Page>
    );
  }
  return (
    <Page
      width="narrow"
      title={order?.name ?? (error ? t('orderTitle') : undefined)}
      documentTitle={t('orderTitle')}
      badges={order && <OrderTags order={order} />}
      crumbs={[
        { label: t('title'), link: { to: '/research' } },
        { label: order && t('order', { number: order.orderNumber }) },
      ]}
      actions={
        order && (
          <>
            <Button variant="default" onClick={() => setDialog('delay')}>
              {t('delay')}
            </Button>
            <Button variant="default" onClick={() => setDialog('handBack')}>
              {t('handBack')}
            </Button>
          </>
        )
      }
    >
      <Loaded query={query} skeleton={[150, 380]}>
        {(opened) => (
          <>
            <Details order={opened} />
            <Card title={t('result')}>
              <ResearchResultForm order={opened} />
            </Card>
            {dialog === 'delay' && <ReportDelayDialog order={opened} onClose={onClose} />}
            {dialog === 'handBack' && <HandBackDialog order={opened} onClose={onClose} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
