import { Button } from '@mantine/core';
import { IconDownload, IconFileOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Navigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import {
  downloadDocument,
  getDocument,
  type ProfileDocument,
} from '../../../contract/orders/documents/documents.ts';
import { type DateStyle, formatDateTime } from '../../../contract/platform/dates.ts';
import { ApiError } from '../../lib/api-error.ts';
import { formatSize } from '../../lib/file-size.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';
import { PROFILE_TABS } from '../../profiles/profiles/profile-tabs.ts';
import { Tag } from '../../ui/badges.tsx';
import { Card, Facts } from '../../ui/card.tsx';
import { ButtonLink } from '../../ui/links.tsx';
import { Columns, type Crumb, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { DeleteDialog, DescribeDialog } from './document-dialogs.tsx';
import { PreviewCard } from './preview-card.tsx';
import { t } from './text.ts';
import { ownerOf } from './wording.ts';

function Actions({ document }: { document: ProfileDocument }): ReactNode {
  const [isDeleting, setIsDeleting] = useState(false);
  const download = useApiMutation(downloadDocument, { onSuccess: saveFile });
  const { id, allowedActions } = document;
  return (
    <>
      {allowedActions.includes('Delete') && (
        <Button variant="default" onClick={() => setIsDeleting(true)}>
          {t('delete')}
        </Button>
      )}
      {allowedActions.includes('Download') && (
        <Button
          leftSection={<IconDownload size={16} />}
          loading={download.isPending}
          onClick={() => download.mutate({ params: { id }, query: {} })}
        >
          {t('download')}
        </Button>
      )}
      {isDeleting && <DeleteDialog document={document} onClose={() => setIsDeleting(false)} />}
    </>
  );
}

function DetailsCard({
  document,
  dateStyle,
}: {
  document: ProfileDocument;
  dateStyle: DateStyle;
}): ReactNode {
  const [isDescribing, setIsDescribing] = useState(false);
  const describe = document.allowedActions.includes('Describe') && (
    <Button
      size="compact-sm"
      variant="subtle"
      aria-label={t('describe')}
      onClick={() => setIsDescribing(true)}
    >
      {t('edit')}
    </Button>
  );
  return (
    <Card title={t('details')} actions={describe} isSticky>
      <Facts
        facts={[
          [t('description'), document.description],
          [t('file'), document.fileName],
          [t('size'), formatSize(document.size)],
          [t('belongsTo'), ownerOf(document)],
          [t('uploadedBy'), document.uploadedBy ?? undefined],
          [t('uploaded'), formatDateTime(document.uploadedAt, dateStyle)],
        ]}
      />
      {isDescribing && (
        <DescribeDialog document={document} onClose={() => setIsDescribing(false)} />
      )}
    </Card>
  );
}

interface DocumentPageProps {
  readonly profileId: number;
  readonly documentId: number;
  readonly crumbs: readonly Crumb[];
  readonly dateStyle: DateStyle;
}

function Gone({ profileId, crumbs }: Pick<DocumentPageProps, 'profileId' | 'crumbs'>): ReactNode {
  const back = (
    <ButtonLink
      to="/profiles/$profileId"
      params={{ profileId }}
      search={{ tab: PROFILE_TABS.documents }}
    >
      {t('gone.back')}
    </ButtonLink>
  );
  return (
    <Page width="medium" title={t('document')} crumbs={[...crumbs, { label: t('document') }]}>
      <Card>
        <Empty icon={IconFileOff} title={t('gone.title')} text={t('gone.text')} action={back} />
      </Card>
    </Page>
  );
}

export function DocumentPage({
  profileId,
  documentId,
  crumbs,
  dateStyle,
}: DocumentPageProps): ReactNode {
  const query = useQuery(apiQuery(getDocument, { params: { id: documentId } }));
  const shown = query.data;
  if (query.error instanceof ApiError && query.error.status === 404)
    return <Gone profileId={profileId} crumbs={crumbs} />;
  // One person's document must never show under another's name.
  if (shown && shown.profileId !== profileId)
    return <Navigate to="/error" search={{ code: 'RSC404' }} replace />;
  return (
    <Page
      width="medium"
      title={shown?.description}
      documentTitle={t('document')}
      crumbs={[...crumbs, { label: shown?.description }]}
      badges={shown?.audience === 'Firm' && <Tag tone="violet">{t('firmOnly')}</Tag>}
      actions={shown && <Actions document={shown} />}
    >
      <Loaded query={query} skeleton={[480]}>
        {(document) => (
          <Columns aside={<DetailsCard document={document} dateStyle={dateStyle} />}>
            <PreviewCard document={document} />
          </Columns>
        )}
      </Loaded>
    </Page>
  );
}
