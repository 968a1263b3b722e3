import { FileInput, ScrollArea, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { importRoutes, type RouteImport } from '../../../contract/catalog/routing/routes.ts';
import { messagesOf } from '../../lib/api-error.ts';
import { common } from '../../lib/common-text.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

function Preview({ found }: { found: RouteImport }): ReactNode {
  const { added, changed, removed, unchanged, unread, errors, errorCount } = found;
  if (errorCount === 0)
    return (
      <Notice
        tone="brand"
        messages={[
          t('import.counts', { added, changed, removed, unchanged }),
          ...(unread.length > 0 ? [t('import.unread', { columns: unread.join(', ') })] : []),
        ]}
      />
    );
  return (
    <>
      <Notice messages={[t('import.errors', { count: errorCount })]} />
      <ScrollArea.Autosize mah={240} type="auto" viewportProps={{ tabIndex: 0 }}>
        {errors.map((error) => (
          <Text key={error.row}>{t('import.row', error)}</Text>
        ))}
      </ScrollArea.Autosize>
    </>
  );
}

/** The file is checked as soon as it is chosen, and saved only on a second step. */
export function RouteImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [file, setFile] = useState<File | null>(null);
  const upload = useApiMutation(importRoutes, {
    onSuccess({ isSaved }) {
      if (!isSaved) return;
      showSuccess(t('import.done'));
      onClose();
    },
  });
  function choose(chosen: File | null): void {
    setFile(chosen);
    upload.reset();
    if (chosen) upload.mutate({ file: chosen, body: { isPreview: true } });
  }
  return (
    <FormDialog
      size="lg"
      title={t('import.title')}
      submitLabel={t('import.submit')}
      isSaving={upload.isPending}
      isBlocked={upload.data?.errorCount !== 0}
      onSubmit={() => file && upload.mutate({ file, body: { isPreview: false } })}
      onClose={onClose}
    >
      <Text>{t('import.text')}</Text>
      <FileInput
        data-autofocus
        clearable
        accept=".xlsx,.xls,.csv,.txt"
        label={t('import.file')}
        placeholder={t('import.choose')}
        clearButtonProps={{ 'aria-label': common('clear') }}
        error={upload.error && messagesOf(upload.error).join(' ')}
        value={file}
        onChange={choose}
      />
      {upload.data && <Preview found={upload.data} />}
    </FormDialog>
  );
}
