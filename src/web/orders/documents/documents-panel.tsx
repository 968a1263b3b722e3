import { Group, Stack, Text } from '@mantine/core';
import { IconFiles, IconUpload } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import {
  listDocuments,
  type ProfileDocument,
} from '../../../contract/orders/documents/documents.ts';
import type { DateStyle } from '../../../contract/platform/dates.ts';
import type { Profile } from '../../../contract/profiles/profiles/profile.ts';
import { formatSize } from '../../lib/file-size.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useDateStyles } from '../../lib/session.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, DataTable, RowLink } from '../../ui/data-table.tsx';
import { ButtonLink } from '../../ui/links.tsx';
import { Empty } from '../../ui/states.tsx';
import { TimeAgo } from '../../ui/time-ago.tsx';
import { t } from './text.ts';
import { ownerOf } from './wording.ts';

function Name({ document }: { document: ProfileDocument }): ReactNode {
  const link = linkOptions({
    to: '/profiles/$profileId/documents/$documentId',
    params: { profileId: document.profileId, documentId: document.id },
  });
  return (
    <>
      <Group gap="xs">
        <RowLink link={link}>{document.description}</RowLink>
        {document.audience === 'Firm' && <Tag tone="violet">{t('firmOnly')}</Tag>}
      </Group>
      <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
        {document.fileName}
      </Text>
    </>
  );
}

const columnsIn = (dateStyle: DateStyle): Column<ProfileDocument>[] => [
  { header: t('document'), cell: (document) => <Name document={document} /> },
  { header: t('belongsTo'), cell: ownerOf },
  { header: t('uploadedBy'), cell: ({ uploadedBy }) => uploadedBy },
  {
    header: t('uploaded'),
    cell: ({ uploadedAt }) => <TimeAgo instant={uploadedAt} dateStyle={dateStyle} />,
  },
  { header: t('size'), cell: ({ size }) => formatSize(size), align: 'end' },
];

export function DocumentsPanel({ profile }: { profile: Profile }): ReactNode {
  const query = useQuery(apiQuery(listDocuments, { params: { id: profile.id } }));
  const dateStyle = useDateStyles()(profile.customerId);
  const upload = profile.allowedActions.includes('Upload') && (
    <ButtonLink
      to="/profiles/$profileId/documents/upload"
      params={{ profileId: profile.id }}
      variant="default"
      leftSection={<IconUpload size={16} />}
    >
      {t('upload.title')}
    </ButtonLink>
  );
  return (
    <Stack>
      <DataTable
        label={t('documents')}
        query={query}
        columns={columnsIn(dateStyle)}
        empty={
          <Empty icon={IconFiles} title={t('empty.title')} text={t('empty.text')} action={upload} />
        }
      />
      {Boolean(query.data?.items.length) && <Group>{upload}</Group>}
    </Stack>
  );
}
