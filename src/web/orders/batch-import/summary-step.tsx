import { Button, Group, Text } from '@mantine/core';
import { IconCircleCheck, IconDownload, IconPrinter } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  type CheckedRow,
  exportRejectedRows,
  type ImportResult,
} from '../../../contract/orders/batch-import/import.ts';
import { DEFAULT_PAGE_SIZE } from '../../../contract/platform/paging.ts';
import { BULK_LIMITS } from '../../../contract/profiles/profiles/bulk.ts';
import { fullName } from '../../../contract/profiles/profiles/names.ts';
import { startBatchPrint } from '../../../contract/screening/report-delivery/sharing.ts';
import { followTask } from '../../accounts/tasks/following.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';
import { useMay } from '../../lib/session.ts';
import { Card, CardRow } from '../../ui/card.tsx';
import { ConfirmDialog } from '../../ui/dialogs.tsx';
import { ButtonLink, TextLink } from '../../ui/links.tsx';
import { Empty } from '../../ui/states.tsx';
import { type Batch, givenRows, keepProgress, keptProgress } from './batch.ts';
import { ImportFrame } from './import-frame.tsx';
import { t } from './text.ts';

const ROWS_LISTED = 8;

interface SummaryProps {
  readonly batch: Batch;
  readonly result: ImportResult;
  /** What was imported from the same file before these rows were corrected. */
  readonly earlier: readonly ImportResult[];
  readonly onCorrect: () => void;
  readonly onAgain: () => void;
}

function RejectedRow({ row, values, errors }: CheckedRow): ReactNode {
  return (
    <CardRow>
      <Text fw={500} lineClamp={1}>
        {[t('rejected.row', { row }), fullName(values)].filter(Boolean).join(' · ')}
      </Text>
      {errors.map(({ field, message }) => (
        <Text key={field} c="dimmed">
          {t('problem', { field: t(`field.${field}`), message })}
        </Text>
      ))}
    </CardRow>
  );
}

function Rejected({ batch, result: { rejectedRows }, onCorrect }: SummaryProps): ReactNode {
  const download = useApiMutation(exportRejectedRows, {
    refresh: false,
    onSuccess(file) {
      saveFile(file);
      keepProgress(null);
    },
  });
  // All rows are sent, since a repeated SSN is an error only beside the row that it repeats.
  const body = givenRows(batch, batch.rows);
  const unlisted = rejectedRows.length - ROWS_LISTED;
  return (
    <Card
      isFlush
      title={t('rejected.title', { count: rejectedRows.length })}
      description={t('rejected.kept')}
      actions={
        <>
          <Button variant="default" size="xs" onClick={onCorrect}>
            {t('rejected.correct')}
          </Button>
          <Button
            variant="default"
            size="xs"
            leftSection={<IconDownload size={14} />}
            loading={download.isPending}
            onClick={() => download.mutate({ body })}
          >
            {t('rejected.download')}
          </Button>
        </>
      }
    >
      {rejectedRows.slice(0, ROWS_LISTED).map((row) => (
        <RejectedRow key={row.row} {...row} />
      ))}
      {unlisted > 0 && (
        <CardRow>
          <Text c="dimmed">{t('rejected.more', { count: unlisted })}</Text>
        </CardRow>
      )}
    </Card>
  );
}

function Skipped({ rows }: { rows: readonly CheckedRow[] }): ReactNode {
  const unlisted = rows.length - ROWS_LISTED;
  return (
    <Card isFlush title={t('skipped.title', { count: rows.length })}>
      {rows.slice(0, ROWS_LISTED).map(({ row, values, warnings, profileId }) => {
        const why = warnings.find(({ kind }) => kind === 'Duplicated')?.message;
        return (
          <CardRow key={row}>
            <Text
              fw={500}
              lineClamp={1}
            >{`${t('rejected.row', { row })} · ${fullName(values)}`}</Text>
            {profileId ? (
              <TextLink to="/profiles/$profileId" params={{ profileId }}>
                {why}
              </TextLink>
            ) : (
              <Text c="dimmed">{why}</Text>
            )}
          </CardRow>
        );
      })}
      {unlisted > 0 && (
        <CardRow>
          <Text c="dimmed">{t('rejected.more', { count: unlisted })}</Text>
        </CardRow>
      )}
    </Card>
  );
}

/** A large batch opens on pages as long as one bulk action takes. */
const listOf = ({ id, profiles }: ImportResult): { batch?: number; size?: number } => ({
  batch: id ?? undefined,
  size: profiles.length > DEFAULT_PAGE_SIZE ? BULK_LIMITS.other : undefined,
});

export function SummaryStep(props: SummaryProps): ReactNode {
  const { batch, result, earlier, onAgain } = props;
  const { id, isRepeat, profiles, rejectedRows, skippedRows } = result;
  const [isDiscarding, setDiscarding] = useState(false);
  const isNothingNew = isRepeat || id === null;
  const print = useApiMutation(startBatchPrint, { refresh: false, onSuccess: followTask });
  const mayInvite = useMay()('Profiles.SendApplicantRequests');
  const mayPrint = useMay()(startBatchPrint.access);
  return (
    <ImportFrame
      width="narrow"
      description={`${batch.customer.shortName} · ${batch.fileName}`}
      actions={
        <Button
          variant="default"
          onClick={() => (keptProgress() ? setDiscarding(true) : onAgain())}
        >
          {t('done.again')}
        </Button>
      }
    >
      <Card isFlush>
        <Empty
          icon={IconCircleCheck}
          title={isNothingNew ? t('done.repeat') : t('done.title', { count: profiles.length })}
          text={t(isNothingNew ? 'done.repeat.text' : 'done.text')}
          action={
            <Group gap="xs" justify="center">
              {mayPrint && id !== null && (
                <Button
                  variant="default"
                  leftSection={<IconPrinter size={16} />}
                  loading={print.isPending}
                  onClick={() => print.mutate({ body: { batchId: id } })}
                >
                  {t('done.print')}
                </Button>
              )}
              {mayInvite && id !== null && (
                <ButtonLink
                  variant="default"
                  to="/profiles/send-applicant-request"
                  search={{ customer: batch.customer.id, batch: id }}
                >
                  {t('done.invite')}
                </ButtonLink>
              )}
              <ButtonLink ref={takeFocus} to="/profiles" search={listOf(result)}>
                {t('done.view')}
              </ButtonLink>
            </Group>
          }
        />
        {earlier
          .filter((one) => one.id !== null)
          .map((one) => (
            <CardRow key={one.id}>
              {' '}
              <TextLink to="/profiles" search={listOf(one)} display="block" ta="center">
                {t('done.earlier', { count: one.profiles.length })}
              </TextLink>
            </CardRow>
          ))}
      </Card>
      {rejectedRows.length > 0 && <Rejected {...props} />}
      {skippedRows.length > 0 && <Skipped rows={skippedRows} />}
      {isDiscarding && (
        <ConfirmDialog
          title={t('rejected.discard.title')}
          text={t('rejected.discard.text', { count: rejectedRows.length, name: batch.fileName })}
          submitLabel={t('rejected.discard')}
          onSubmit={onAgain}
          onClose={() => setDiscarding(false)}
        />
      )}
    </ImportFrame>
  );
}

/** The button that had the focus is gone with its step. */
function takeFocus(link: HTMLAnchorElement | null): void {
  link?.focus({ preventScroll: true });
}
