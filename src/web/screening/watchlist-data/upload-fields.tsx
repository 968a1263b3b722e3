import { Checkbox, Progress, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import type { FieldErrors } from '../../../contract/platform/errors.ts';
import { MAX_LIST_BYTES } from '../../../contract/screening/watchlist-data/watchlists.ts';
import { useInstallation } from '../../lib/session.ts';
import { DateField } from '../../ui/fields.tsx';
import { t } from './text.ts';

export const UPLOAD_VALUES = {
  file: null as File | null,
  publishedOn: '',
  allowSmaller: false,
  allowOlder: false,
};

export function fileProblems(file: File | null): FieldErrors {
  if (!file) return { file: [t('upload.missing')] };
  const megabytes = MAX_LIST_BYTES / 2 ** 20;
  return file.size > MAX_LIST_BYTES ? { file: [t('upload.tooLarge', { megabytes })] } : {};
}

interface UploadFieldsProps {
  readonly form: Pick<UseFormReturnType<Record<string, unknown>>, 'getInputProps'>;
  readonly isDateNeeded: boolean;
  /** A box stays once its refusal has been met, since an edition can be both older and smaller. */
  readonly refusals: readonly string[];
  /** The share that has been sent, while the list is being loaded. */
  readonly sent: number | null;
}

/** What every upload of a list ends with. */
export function UploadFields({ form, isDateNeeded, refusals, sent }: UploadFieldsProps): ReactNode {
  const { dateStyle } = useInstallation();
  const doing = t(sent === 1 ? 'upload.reading' : 'upload.sending');
  return (
    <>
      <DateField
        required={isDateNeeded}
        label={t('upload.date')}
        description={t(isDateNeeded ? 'upload.date.help' : 'upload.date.own')}
        dateStyle={dateStyle}
        {...form.getInputProps('publishedOn')}
      />
      {refusals.includes('Older') && (
        <Checkbox
          label={t('upload.older')}
          {...form.getInputProps('allowOlder', { type: 'checkbox' })}
        />
      )}
      {refusals.includes('FarSmaller') && (
        <Checkbox
          label={t('upload.smaller')}
          {...form.getInputProps('allowSmaller', { type: 'checkbox' })}
        />
      )}
      {sent !== null && (
        <div>
          <Text component="output" c="dimmed">
            {doing}
          </Text>
          <Progress aria-label={doing} value={sent * 100} animated={sent === 1} mt={4} />
        </div>
      )}
    </>
  );
}

export const dateProblems = (publishedOn: string): FieldErrors =>
  publishedOn ? {} : { publishedOn: [t('upload.date.missing')] };
