import { FileInput, Group, ScrollArea, Stack, Text } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import {
  type SheetOutcome,
  uploadWorkList,
} from '../../../contract/screening/outside-research/research.ts';
import { messagesOf } from '../../lib/api-error.ts';
import { common } from '../../lib/common-text.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { Tag } from '../../ui/badges.tsx';
import { FormDialog } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

const TONES = { Clear: 'green', Finding: 'orange', Delay: 'slate', HandBack: 'slate' } as const;

function Lines({ children }: { children: ReactNode }): ReactNode {
  return (
    <ScrollArea.Autosize mah={260} type="auto" viewportProps={{ tabIndex: 0 }}>
      <Stack gap={6}>{children}</Stack>
    </ScrollArea.Autosize>
  );
}

const rowsOf = (remarks: SheetOutcome['errors']): ReactNode => (
  <Lines>
    {remarks.map((remark) => (
      <Text key={`${remark.row} ${remark.message}`}>{t('upload.row', remark)}</Text>
    ))}
  </Lines>
);

function Preview({ outcome }: { outcome: SheetOutcome }): ReactNode {
  const { isSaved, answers, errors, skipped, blankRows, unread } = outcome;
  if (errors.length > 0)
    return (
      <>
        <Notice messages={[t(isSaved ? 'upload.refused' : 'upload.errors')]} />
        {rowsOf(errors)}
      </>
    );
  return (
    <>
      <Notice
        tone="orange"
        messages={unread.length > 0 ? [t('upload.unread', { names: unread.join(', ') })] : []}
      />
      <Text fw={600}>
        {answers.length > 0 ? t('upload.ready', { count: answers.length }) : t('upload.nothing')}
      </Text>
      {answers.length > 0 && (
        <Lines>
          {answers.map(({ row, name, place, result, cases }) => (
            <Group key={row} justify="space-between" wrap="nowrap">
              <Text>
                {name}{' '}
                {place && (
                  <Text span c="dimmed">
                    · {place}
                  </Text>
                )}
              </Text>
              <Tag tone={TONES[result]}>{t(`upload.${result}`, { count: cases })}</Tag>
            </Group>
          ))}
        </Lines>
      )}
      {blankRows > 0 && <Text c="dimmed">{t('upload.blank', { count: blankRows })}</Text>}
      {skipped.length > 0 && (
        <>
          <Text fw={600}>{t('upload.skipped')}</Text>
          {rowsOf(skipped)}
        </>
      )}
    </>
  );
}

/** The file is checked as soon as it is chosen, and entered only on a second step. */
export function UploadResultsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [file, setFile] = useState<File | null>(null);
  const reset = useRef<() => void>(null);
  const upload = useApiMutation(uploadWorkList, {
    onSuccess({ isSaved, errors, answers }) {
      // The corrected file has the same name, and a browser ignores choosing that again.
      if (errors.length > 0) reset.current?.();
      if (!isSaved || errors.length > 0) return;
      showSuccess(t('clear.done', { count: answers.length }));
      onClose();
    },
    onError: () => reset.current?.(),
  });
  function choose(chosen: File | null): void {
    setFile(chosen);
    upload.reset();
    if (chosen) upload.mutate({ file: chosen, body: { isPreview: true } });
  }
  const { data } = upload;
  return (
    <FormDialog
      size="lg"
      title={t('upload')}
      submitLabel={t('upload.submit')}
      isSaving={upload.isPending}
      isBlocked={!data || data.errors.length > 0 || data.answers.length === 0}
      onSubmit={() => file && upload.mutate({ file, body: { isPreview: false } })}
      onClose={onClose}
    >
      <Text>{t('upload.text')}</Text>
      <FileInput
        data-autofocus
        clearable
        resetRef={reset}
        accept=".xlsx,.xls,.csv,.txt"
        label={t('upload.file')}
        placeholder={t('upload.choose')}
        clearButtonProps={{ 'aria-label': common('clear') }}
        error={upload.error && messagesOf(upload.error).join(' ')}
        value={file}
        onChange={choose}
      />
      {data && <Preview outcome={data} />}
    </FormDialog>
  );
}
