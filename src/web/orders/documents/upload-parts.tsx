import { ActionIcon, Group, Progress, Stack, Text, TextInput, ThemeIcon } from '@mantine/core';
import { IconUpload, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';
import { DOCUMENT_EXTENSIONS, fileProblem } from '../../../contract/orders/documents/documents.ts';
import { formatSize } from '../../lib/file-size.ts';
import { Tag } from '../../ui/badges.tsx';
import { CardRow } from '../../ui/card.tsx';
import { t } from './text.ts';
import type { QueuedFile, UploadQueue } from './upload-queue.ts';
import classes from './documents.module.css';

interface PartProps {
  readonly queue: UploadQueue;
  readonly isSending: boolean;
}

/** Takes any file that is dropped, so that a refused one is listed with its reason. */
export function Dropzone({ queue, isSending }: PartProps): ReactNode {
  const { getRootProps, getInputProps, isDragActive } = useDropzone({
    onDrop: queue.add,
    disabled: isSending,
    noKeyboard: true,
  });
  const accept = DOCUMENT_EXTENSIONS.map((extension) => `.${extension}`).join(',');
  return (
    <div {...getRootProps({ className: classes.dropzone })} data-active={isDragActive}>
      <input {...getInputProps({ accept, tabIndex: 0, 'aria-label': t('upload.choose') })} />
      <ThemeIcon variant="light" size={44} radius="xl" mb={6}>
        <IconUpload size={22} stroke={1.6} />
      </ThemeIcon>
      <Text fw={600}>{t('upload.drop')}</Text>
      <Text c="dimmed">{t('upload.limits')}</Text>
    </div>
  );
}

export function QueuedRow({
  queued,
  queue,
  isSending,
}: PartProps & { queued: QueuedFile }): ReactNode {
  const { key, file, description, progress, isDone, problem } = queued;
  const { name } = file;
  return (
    <CardRow>
      <Stack gap={6}>
        <Group justify="space-between" wrap="nowrap">
          <Text fw={500} miw={0}>
            {name} <Text span c="dimmed">{`· ${formatSize(file.size)}`}</Text>
          </Text>
          {isDone ? (
            <Tag tone="green">{t('upload.done')}</Tag>
          ) : (
            <ActionIcon
              variant="subtle"
              color="slate"
              disabled={isSending}
              aria-label={t('upload.remove', { name })}
              onClick={() => queue.remove(key)}
            >
              <IconX size={16} />
            </ActionIcon>
          )}
        </Group>
        {!isDone && !fileProblem(file) && (
          <TextInput
            label={t('description')}
            aria-label={t('upload.descriptionOf', { name })}
            required
            readOnly={isSending}
            value={description}
            onChange={({ currentTarget }) =>
              queue.change(key, { description: currentTarget.value, problem: null })
            }
          />
        )}
        {progress !== undefined && (
          <Progress value={progress * 100} aria-label={t('upload.progress', { name })} />
        )}
        {problem && (
          <Text c="red.6" role="alert">
            {problem}
          </Text>
        )}
      </Stack>
    </CardRow>
  );
}
