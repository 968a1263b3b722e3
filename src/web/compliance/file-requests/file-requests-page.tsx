import { Button, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import {
  type FileRequest,
  listFileRequests,
} from '../../../contract/compliance/file-requests/file-requests.ts';
import { DateStyle, formatDate } from '../../../contract/platform/dates.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { type Column, RowLink } from '../../ui/data-table.tsx';
import { CaseListPage, type CaseListProps, useCaseFilter } from '../disputes/case-list.tsx';
import { DaysLeftTag } from '../disputes/disputes-page.tsx';
import { RecordDialog } from './record-dialog.tsx';
import { Tag } from '../../ui/badges.tsx';
import { t } from './text.ts';

export function FileRequestTags({
  request: { daysLeft, isVerified, answer },
}: {
  request: FileRequest;
}): ReactNode {
  if (daysLeft === null)
    return (
      <Tag tone={isVerified ? 'green' : 'slate'}>{t(isVerified ? 'verified' : 'refused')}</Tag>
    );
  return (
    <Group gap="xs">
      <DaysLeftTag daysLeft={daysLeft} />
      {answer === 'ToPost' && <Tag tone="violet">{t('toPost')}</Tag>}
    </Group>
  );
}

const columnsOf = (style: DateStyle): Column<FileRequest>[] => [
  {
    header: t('person'),
    cell: ({ id, name }) => (
      <RowLink
        link={linkOptions({
          to: '/operations/file-requests/$requestId',
          params: { requestId: id },
        })}
      >
        {name}
      </RowLink>
    ),
  },
  { header: t('asks'), cell: ({ kind }) => t(`kind.${kind}`) },
  { header: t('origin'), cell: ({ origin }) => t(`origin.${origin}`) },
  { header: t('received'), cell: ({ receivedOn }) => formatDate(receivedOn, style) },
  { header: t('due'), cell: ({ dueOn }) => formatDate(dueOn, style) },
  { header: common('status'), cell: (row) => <FileRequestTags request={row} /> },
];

export function FileRequestsPage({ search, onChange }: CaseListProps): ReactNode {
  const [isRecording, recording] = useDisclosure();
  const query = useQuery({
    ...apiQuery(listFileRequests, { query: useCaseFilter(search) }),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <CaseListPage
        {...{ t, query, columnsOf, search, onChange }}
        actions={<Button onClick={recording.open}>{t('record')}</Button>}
      />
      {isRecording && <RecordDialog onClose={recording.close} />}
    </>
  );
}
