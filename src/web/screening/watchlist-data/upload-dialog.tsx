import { Anchor, FileInput, Group, Text } from '@mantine/core';
import { zipSync } from 'fflate';
import { type ReactNode, useState } from 'react';
import { PublishedListId } from '../../../contract/catalog/services/catalog.ts';
import {
  CSL_FILE,
  LEIE_FILE,
  MAX_LIST_BYTES,
  MAX_UNZIPPED_BYTES,
  OFAC_FILES,
  OFAC_FOLDER,
  UN_FILE,
  uploadWatchlist,
} from '../../../contract/screening/watchlist-data/watchlists.ts';
import { ApiError } from '../../lib/api-error.ts';
import { useApiForm } from '../../lib/forms.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { announceLoad } from './loaded.ts';
import { t } from './text.ts';
import { dateProblems, fileProblems, UPLOAD_VALUES, UploadFields } from './upload-fields.tsx';

const inOfacFolder = (name: string): string => `${OFAC_FOLDER}/${name}`;

const SOURCES: Record<PublishedListId, readonly string[]> = {
  ofac: OFAC_FILES.ofac.map(inOfacFolder),
  leie: [LEIE_FILE],
  'ofac-non-sdn': OFAC_FILES['ofac-non-sdn'].map(inOfacFolder),
  csl: [CSL_FILE],
  sam: ['https://sam.gov'],
  un: [UN_FILE],
};

/** An upload is one file of limited size, so several files, or SAM's unzipped one, travel as a zip. */
async function asOne(files: readonly File[]): Promise<File | null> {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  const isLarge = size > MAX_LIST_BYTES && size <= MAX_UNZIPPED_BYTES;
  if (files.length < 2 && !isLarge) return files[0] ?? null;
  const parts = await Promise.all(
    files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const),
  );
  return new File([zipSync(Object.fromEntries(parts), { level: isLarge ? 1 : 0 })], 'lists.zip');
}

export function UploadDialog({
  id,
  name,
  onClose,
}: {
  id: PublishedListId;
  name: string;
  onClose: () => void;
}): ReactNode {
  const [chosen, setChosen] = useState<File[]>([]);
  const [sent, setSent] = useState(0);
  const isDateNeeded = id !== 'un';
  const [refusals, setRefusals] = useState<string[]>([]);
  const { form, onSubmit, isSaving, problems } = useApiForm(uploadWatchlist, {
    initialValues: UPLOAD_VALUES,
    toRequest: ({ file, ...body }) => ({ params: { id }, body, file: file as File }),
    validate: ({ file, publishedOn }) => ({
      ...fileProblems(file),
      ...(isDateNeeded && dateProblems(publishedOn)),
    }),
    onProgress: setSent,
    onError: (error) => error instanceof ApiError && setRefusals([...refusals, error.code]),
    onSuccess(loaded) {
      announceLoad(loaded);
      onClose();
    },
  });
  async function choose(files: File[]): Promise<void> {
    setChosen(files);
    setRefusals([]);
    form.setValues({ allowSmaller: false, allowOlder: false });
    form.setFieldValue('file', await asOne(files));
  }
  return (
    <FormDialog
      title={t('upload.title', { name })}
      submitLabel={t('upload.submit')}
      size="lg"
      {...{ onClose, onSubmit, isSaving }}
    >
      <FileInput
        data-autofocus
        data-path="file"
        multiple
        required
        accept={id === 'un' ? '.xml,.zip' : '.csv,.zip'}
        label={t('upload.files')}
        description={t(`upload.${id}`)}
        placeholder={t('upload.choose')}
        error={form.errors.file}
        value={chosen}
        onChange={(files) => void choose(files)}
      />
      <Group gap="sm">
        <Text c="dimmed">{t('upload.source')}</Text>
        {SOURCES[id].map((url) => (
          <Anchor key={url} href={url} target="_blank" rel="noreferrer">
            {url.split('/').at(-1)}
          </Anchor>
        ))}
      </Group>
      <UploadFields {...{ form, isDateNeeded, refusals }} sent={isSaving ? sent : null} />
      <Notice messages={problems} />
    </FormDialog>
  );
}
