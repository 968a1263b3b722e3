import {
  Alert,
  Checkbox,
  Fieldset,
  FileInput,
  Loader,
  NativeSelect,
  SimpleGrid,
  Stack,
  Text,
} from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import {
  isStateList,
  MEDICAID_STATES,
  medicaidListOf,
  StateListId,
} from '../../../contract/catalog/services/catalog.ts';
import {
  inspectStateList,
  ListColumn,
  ListMapping,
  type StateFile,
  uploadStateList,
} from '../../../contract/screening/watchlist-data/state-lists.ts';
import { MAX_LIST_BYTES } from '../../../contract/screening/watchlist-data/watchlists.ts';
import { ApiError } from '../../lib/api-error.ts';
import { call } from '../../lib/api.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { announceLoad, formatCount } from './loaded.ts';
import { t } from './text.ts';
import { dateProblems, fileProblems, UPLOAD_VALUES, UploadFields } from './upload-fields.tsx';

const GROUPS = {
  names: ['lastName', 'firstName', 'middleName', 'businessName', 'name', 'aliases'],
  dates: ['excludedOn', 'reinstatedOn', 'endsOn', 'status'],
  details: ['npi', 'license', 'birthDate', 'providerType', 'address', 'city', 'state'],
} as const satisfies Record<string, readonly ListColumn[]>;

const STATES = [
  { value: '', label: '' },
  ...MEDICAID_STATES.map(({ code, name }) => ({ value: medicaidListOf(code), label: name })),
];

const titlesOf = (mapping?: ListMapping): Record<ListColumn, string> =>
  Object.fromEntries(
    ListColumn.options.map((column) => [column, mapping?.[column] ?? '']),
  ) as Record<ListColumn, string>;

interface StateDialogProps {
  /** Absent when a state is being added. */
  readonly list?: { readonly id: StateListId; readonly name: string };
  readonly onClose: () => void;
}

export function StateDialog({ list, onClose }: StateDialogProps): ReactNode {
  const [inspected, setInspected] = useState<StateFile | 'Reading' | null>(null);
  const [sent, setSent] = useState(0);
  const [refusals, setRefusals] = useState<string[]>([]);
  const readings = useRef(0);
  const { form, onSubmit, isSaving, problems } = useApiForm(uploadStateList, {
    initialValues: {
      ...UPLOAD_VALUES,
      ...titlesOf(),
      list: list?.id ?? '',
      skippedSheets: [] as string[],
    },
    toRequest: ({ file, list: id, ...body }) => ({
      params: { id: id as StateListId },
      body,
      file: file as File,
    }),
    validate: ({ file, publishedOn }) => ({ ...fileProblems(file), ...dateProblems(publishedOn) }),
    onProgress: setSent,
    onError: (error) => error instanceof ApiError && setRefusals([...refusals, error.code]),
    onSuccess(loaded) {
      announceLoad(loaded);
      onClose();
    },
  });

  async function inspect(change: { list: string } | { file: File | null }): Promise<void> {
    form.setValues({ ...change, allowSmaller: false, allowOlder: false });
    const { list: id, file } = { ...form.getValues(), ...change };
    const reading = ++readings.current;
    setRefusals([]);
    setInspected(null);
    form.setErrors({ file: file && fileProblems(file)['file']?.[0] });
    if (!isStateList(id) || !file || file.size > MAX_LIST_BYTES) return;
    setInspected('Reading');
    try {
      const answer = await call(inspectStateList, { params: { id }, file });
      if (reading !== readings.current) return;
      form.setValues({ ...titlesOf(answer.mapping), skippedSheets: answer.mapping.skippedSheets });
      setInspected(answer);
    } catch (error) {
      if (reading !== readings.current) return;
      const cause = error instanceof ApiError ? error.errors['file']?.[0] : undefined;
      form.setFieldError('file', cause ?? (error as Error).message);
      setInspected(null);
    }
  }

  const shown = inspected === 'Reading' ? null : inspected;
  const { skippedSheets, ...values } = form.getValues();
  const sheetNames = shown?.sheets.flatMap(({ name }) => name ?? []) ?? [];
  const examplesOf = (column: ListColumn): string | undefined =>
    shown?.columns.find(({ title }) => title === values[column])?.examples.join(' · ');
  return (
    <FormDialog
      title={list ? t('upload.title', { name: list.name }) : t('medicaid.add')}
      submitLabel={t('upload.submit')}
      size="lg"
      isBlocked={!shown}
      {...{ onClose, onSubmit, isSaving }}
    >
      {!list && (
        <NativeSelect
          data-autofocus
          required
          label={common('state')}
          description={t('medicaid.add.help')}
          data={STATES}
          value={values.list}
          onChange={({ currentTarget }) => void inspect({ list: currentTarget.value })}
        />
      )}
      <FileInput
        data-path="file"
        required
        accept=".csv,.txt,.xls,.xlsx"
        label={t('medicaid.file')}
        description={t('medicaid.file.help')}
        placeholder={t('medicaid.choose')}
        rightSection={inspected === 'Reading' && <Loader size="xs" aria-hidden />}
        error={form.errors['file']}
        value={values.file}
        onChange={(file) => void inspect({ file })}
      />
      {shown && (
        <>
          <Alert p="sm">{t(shown.isRemembered ? 'mapping.remembered' : 'mapping.suggested')}</Alert>
          {sheetNames.length > 1 && (
            <Checkbox.Group
              label={t('mapping.sheets')}
              description={t('mapping.sheets.help')}
              value={sheetNames.filter((name) => !skippedSheets.includes(name))}
              onChange={(kept) =>
                form.setFieldValue(
                  'skippedSheets',
                  sheetNames.filter((name) => !kept.includes(name)),
                )
              }
            >
              <Stack gap="xs" mt="xs">
                {shown.sheets.map(({ name, rows }) => (
                  <Checkbox
                    key={name}
                    value={name ?? ''}
                    label={t('mapping.sheet', { name: name ?? '', rows: formatCount(rows) })}
                  />
                ))}
              </Stack>
            </Checkbox.Group>
          )}
          {(['names', 'dates', 'details'] as const).map((group) => (
            <Fieldset key={group} legend={t(`mapping.${group}`)} radius="md">
              <Text c="dimmed" size="sm" mb="xs">
                {t(`mapping.${group}.help`)}
              </Text>
              <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="xs">
                {GROUPS[group].map((column) => (
                  <NativeSelect
                    key={column}
                    label={t(`column.${column}`)}
                    description={examplesOf(column)}
                    inputWrapperOrder={['label', 'input', 'description', 'error']}
                    data={[
                      { value: '', label: t('mapping.none') },
                      ...shown.columns.map(({ title }) => ({ value: title, label: title })),
                    ]}
                    {...form.getInputProps(column)}
                  />
                ))}
              </SimpleGrid>
            </Fieldset>
          ))}
          <UploadFields {...{ form, refusals }} isDateNeeded sent={isSaving ? sent : null} />
        </>
      )}
      <Notice messages={problems} />
    </FormDialog>
  );
}
