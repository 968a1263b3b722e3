import { IconSend } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Attempt, Delivery } from '../../../contract/integrations/webhooks/webhooks.ts';
import { DeliveryState } from '../../../contract/platform/choices.ts';
import { type DateStyle, formatDateTime } from '../../../contract/platform/dates.ts';
import type { Paged } from '../../../contract/platform/paging.ts';
import { common } from '../../lib/common-text.ts';
import { Tag, type Tone } from '../../ui/badges.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { ChoiceFilter } from '../../ui/filters.tsx';
import { Empty } from '../../ui/states.tsx';
import type { PageChange } from '../../ui/table-controls.tsx';
import type { DeliverySearch } from './search.ts';
import { t } from './text.ts';

const TONES: Record<DeliveryState, Tone> = {
  Pending: 'brand',
  Delivered: 'green',
  Failed: 'red',
  Skipped: 'slate',
};

export function StateTag({ state }: { state: DeliveryState }): ReactNode {
  return <Tag tone={TONES[state]}>{t(`state.${state}`)}</Tag>;
}

export const answerOf = ({ status }: Attempt): string =>
  typeof status === 'number' ? t('answer.status', { status }) : t(`answer.${status}`);

export interface DeliverySearchProps {
  readonly search: DeliverySearch;
  readonly onChange: (change: DeliverySearch) => void;
}

export function StateFilter({ search, onChange }: DeliverySearchProps): ReactNode {
  return (
    <ChoiceFilter
      label={common('status')}
      choices={DeliveryState.options.map((value) => ({ value, label: t(`state.${value}`) }))}
      value={search.state}
      onChange={(state) => onChange({ state, page: undefined })}
    />
  );
}

interface DeliveryTableProps<Row> {
  readonly query: UseQueryResult<Paged<Row>>;
  readonly dateStyle: DateStyle;
  readonly subject: Column<Row>;
  readonly status: Column<Row>['cell'];
  readonly answer: Column<Row>['cell'];
  readonly action?: Column<Row>['cell'];
  readonly emptyText: string;
  readonly onPageChange: PageChange;
}

/** The messages that a webhook or a connection has sent to the other system. */
export function DeliveryTable<Row extends Pick<Delivery, 'id' | 'createdAt' | 'attempts'>>({
  query,
  dateStyle,
  subject,
  status,
  answer,
  action,
  emptyText,
  onPageChange,
}: DeliveryTableProps<Row>): ReactNode {
  const columns: Column<Row>[] = [
    subject,
    { header: t('when'), cell: ({ createdAt }) => formatDateTime(createdAt, dateStyle) },
    { header: common('status'), cell: status },
    { header: t('answer'), cell: answer },
    { header: t('attempts'), align: 'end', isWideOnly: true, cell: (row) => row.attempts.length },
  ];
  if (action) columns.push({ header: t('actions'), align: 'end', cell: action });
  return (
    <DataTable
      label={t('deliveries')}
      {...{ query, columns, onPageChange }}
      empty={<Empty icon={IconSend} title={t('deliveries.empty')} text={emptyText} />}
    />
  );
}
