import { Button, Group, Stack, Text } from '@mantine/core';
import { IconCloudDownload, IconUpload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { isStateList } from '../../../contract/catalog/services/catalog.ts';
import { type DateStyle, formatDate, formatDateTime } from '../../../contract/platform/dates.ts';
import {
  fetchWatchlist,
  type ListState,
  type Watchlist,
} from '../../../contract/screening/watchlist-data/watchlists.ts';
import { common } from '../../lib/common-text.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { useInstallation, useMay } from '../../lib/session.ts';
import { Tag, type Tone } from '../../ui/badges.tsx';
import { Card, type Fact, Facts } from '../../ui/card.tsx';
import { Notice } from '../../ui/states.tsx';
import { announceLoad, formatCount } from './loaded.ts';
import { StateDialog } from './state-dialog.tsx';
import { t } from './text.ts';
import { UploadDialog } from './upload-dialog.tsx';

const TONES: Record<ListState, Tone> = { Current: 'green', Stale: 'red', Missing: 'orange' };

function factsOf({ editions, usableThrough }: Watchlist, style: DateStyle): Fact[] {
  const [edition, ...earlier] = editions;
  if (!edition) return [];
  const history = earlier.map(({ publishedOn, entries, hash }) =>
    t('edition', {
      date: formatDate(publishedOn, style),
      entries: formatCount(entries),
      hash: hash.slice(0, 12),
    }),
  );
  return [
    [t('date'), formatDate(edition.publishedOn, style)],
    [t('entries'), formatCount(edition.entries)],
    [t('parts'), edition.parts.join('\n') || undefined],
    [
      t('hash'),
      <Text key="hash" ff="monospace" size="xs" lh={1.7}>
        {edition.hash}
      </Text>,
    ],
    [t('loaded'), t(`source.${edition.source}`, { time: formatDateTime(edition.loadedAt, style) })],
    [t('usableThrough'), usableThrough ? formatDate(usableThrough, style) : undefined],
    [t('earlier'), history.join('\n') || undefined],
  ];
}

function Actions({ list }: { list: Watchlist }): ReactNode {
  const { id, name } = list;
  const [isUploading, setIsUploading] = useState(false);
  const close = (): void => setIsUploading(false);
  const fetching = useApiMutation(fetchWatchlist, { onSuccess: announceLoad });
  return (
    <Group gap="xs">
      {list.updates !== 'Off' && !isStateList(id) && (
        <Button
          variant={list.state === 'Current' || !list.serviceNumber ? 'default' : 'filled'}
          aria-label={t('fetch.title', { name })}
          leftSection={<IconCloudDownload size={16} />}
          loading={fetching.isPending}
          onClick={() => fetching.mutate({ params: { id } })}
        >
          {t('fetch')}
        </Button>
      )}
      <Button
        variant="default"
        leftSection={<IconUpload size={16} />}
        aria-label={t('upload.title', { name })}
        onClick={() => setIsUploading(true)}
      >
        {t('upload')}
      </Button>
      {isUploading &&
        (isStateList(id) ? (
          <StateDialog list={{ id, name }} onClose={close} />
        ) : (
          <UploadDialog id={id} name={name} onClose={close} />
        ))}
    </Group>
  );
}

export function ListCard({ list }: { list: Watchlist }): ReactNode {
  const { dateStyle } = useInstallation();
  const may = useMay();
  const { name, publisher, serviceNumber, state, editions, updates, failedAt, failure } = list;
  const isSample = editions[0]?.source === 'Sample';
  const isUnused = serviceNumber === null;
  const problems = [
    state !== 'Current' && !isUnused && t(`waits.${state}`),
    failedAt && failure && t('failed', { time: formatDateTime(failedAt, dateStyle), failure }),
  ].filter((problem) => typeof problem === 'string');
  return (
    <Card
      title={name}
      description={publisher}
      actions={
        <Tag tone={isSample || isUnused ? 'slate' : TONES[state]}>
          {isSample ? common('sample') : t(`state.${isUnused ? 'Unused' : state}`)}
        </Tag>
      }
    >
      <Stack>
        <Notice tone="orange" messages={problems} />
        {isUnused ? (
          <Text c="dimmed">{t('unused')}</Text>
        ) : (
          <Facts
            facts={[
              [t('service'), serviceNumber],
              ...factsOf(list, dateStyle),
              [t('updates'), t(`updates.${updates}`)],
            ]}
          />
        )}
        {may(fetchWatchlist.access) && <Actions list={list} />}
      </Stack>
    </Card>
  );
}
