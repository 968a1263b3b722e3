import { Group, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type DisputeRow, listDisputes } from '../../../contract/compliance/disputes/disputes.ts';
import { type DateStyle, dayOf, formatDate } from '../../../contract/platform/dates.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, RowLink } from '../../ui/data-table.tsx';
import { CaseListPage, type CaseListProps, useCaseFilter } from './case-list.tsx';
import { disputeText } from './dispute-text.ts';
import { t } from './text.ts';

const URGENT_DAYS = 7;

export function DaysLeftTag({ daysLeft }: { daysLeft: number }): ReactNode {
  if (daysLeft < 0) return <Tag tone="red">{t('overdue')}</Tag>;
  return (
    <Tag tone={daysLeft <= URGENT_DAYS ? 'orange' : 'brand'}>
      {t('daysLeft', { count: daysLeft })}
    </Tag>
  );
}

/** The day by which the source must be told of the dispute or of its outcome, and when it was. */
export function sourceDuty(row: DisputeRow): { by: string | null; toldAt: string | null } {
  if (row.tellSourceOfOutcomeBy)
    return { by: row.tellSourceOfOutcomeBy, toldAt: row.sourceToldOfOutcomeAt };
  // The source hears of a block only once it is made.
  const isOwed = !row.closedAt && row.kind === 'Dispute';
  return { by: isOwed ? row.tellSourceBy : null, toldAt: row.sourceToldAt };
}

export function ClockTag({ dispute }: { dispute: DisputeRow }): ReactNode {
  const { daysLeft, outcome, kind } = dispute;
  if (daysLeft !== null) return <DaysLeftTag daysLeft={daysLeft} />;
  const { by, toldAt } = sourceDuty(dispute);
  if (by && !toldAt) return <Tag tone="orange">{t('tellSource')}</Tag>;
  const isDeclined = kind !== 'Dispute' && outcome === 'Verified';
  return (
    <Tag tone="green">
      {isDeclined ? t('declined') : disputeText(`outcome.${outcome ?? 'Open'}`)}
    </Tag>
  );
}

export function sourceText(row: DisputeRow, style: DateStyle): ReactNode {
  const { by, toldAt } = sourceDuty(row);
  if (toldAt) return t('told', { date: formatDate(toldAt, style) });
  if (!by) return undefined;
  const text = t('tellBy', { date: formatDate(by, style) });
  return by < dayOf(new Date().toISOString(), style.timeZone) ? (
    <Group gap={4}>
      {text}
      <Tag tone="red">{t('overdue')}</Tag>
    </Group>
  ) : (
    text
  );
}

const columnsOf = (style: DateStyle): Column<DisputeRow>[] => [
  {
    header: t('applicant'),
    cell: ({ id, name, kind }) => (
      <>
        <RowLink
          link={linkOptions({ to: '/operations/disputes/$disputeId', params: { disputeId: id } })}
        >
          {name}
        </RowLink>
        <Text size="xs" c="dimmed">
          {kind === 'Dispute' ? t('dispute', { id }) : disputeText(`kind.${kind}`)}
        </Text>
      </>
    ),
  },
  { header: common('customer'), cell: ({ customerName }) => customerName },
  {
    header: t('openedBy'),
    isWideOnly: true,
    cell: ({ openedBy }) => disputeText(`opener.${openedBy}`),
  },
  { header: t('received'), cell: ({ receivedOn }) => formatDate(receivedOn, style) },
  { header: t('source'), cell: (row) => sourceText(row, style) },
  { header: t('due'), cell: ({ dueOn }) => formatDate(dueOn, style) },
  { header: common('status'), cell: (row) => <ClockTag dispute={row} /> },
];

export function DisputesPage({ search, onChange }: CaseListProps): ReactNode {
  const query = useQuery({
    ...apiQuery(listDisputes, { query: useCaseFilter(search) }),
    placeholderData: keepPreviousData,
  });
  return <CaseListPage {...{ t, query, columnsOf, search, onChange }} />;
}
