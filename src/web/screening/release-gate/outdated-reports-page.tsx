import { Button, Group, Stack, Text } from '@mantine/core';
import { IconChecks } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { formatDate } from '../../../contract/platform/dates.ts';
import { BULK_LIMITS } from '../../../contract/profiles/profiles/bulk.ts';
import {
  type Difference,
  listOutdatedReports,
  type OutdatedReport,
  reissueReport,
  startReissue,
  startReportCheck,
} from '../../../contract/screening/release-gate/outdated-reports.ts';
import { followInDialog } from '../../accounts/tasks/following.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useInstallation } from '../../lib/session.ts';
import { showErrors, showSuccess } from '../../lib/toasts.ts';
import { Tag, type Tone } from '../../ui/badges.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { ConfirmDialog } from '../../ui/dialogs.tsx';
import { Page } from '../../ui/page.tsx';
import { ProfileLink } from '../../ui/profile-link.tsx';
import { Empty } from '../../ui/states.tsx';
import { BulkBar } from '../../ui/table-selection.tsx';
import { LatestCheck } from './latest-check.tsx';
import { t } from './text.ts';

const TONES: Record<Difference['kind'], Tone> = {
  Added: 'orange',
  Removed: 'red',
  Changed: 'violet',
  Review: 'brand',
};

function Differences({ differences }: OutdatedReport): ReactNode {
  if (differences.length === 0) return <Text c="dimmed">{t('none')}</Text>;
  return (
    <Stack gap="xs" py={4} style={{ whiteSpace: 'normal' }}>
      {differences.map(({ kind, item, reason }) => (
        <div key={`${kind} ${item} ${reason}`}>
          <Group gap={6}>
            <Tag tone={TONES[kind]}>{t(`kind.${kind}`)}</Tag>
            <Text>{item}</Text>
          </Group>
          <Text size="xs" c="dimmed" mt={2}>
            {reason}
          </Text>
        </div>
      ))}
    </Stack>
  );
}

function ReissueDialog({
  report,
  onReissued,
  onClose,
}: {
  report: OutdatedReport;
  onReissued: () => void;
  onClose: () => void;
}): ReactNode {
  const reissue = useApiMutation(reissueReport, {
    onSuccess({ awaitsReview }) {
      showSuccess(t(awaitsReview ? 'inReview' : 'reissued'));
      onReissued();
      onClose();
    },
  });
  return (
    <ConfirmDialog
      title={t('reissue.title', { name: report.name })}
      text={t('reissue.text', { customer: report.customerName })}
      submitLabel={t('reissue')}
      isDestructive={false}
      isSaving={reissue.isPending}
      onSubmit={() => reissue.mutate({ params: { id: report.id } })}
      onClose={onClose}
    />
  );
}

function ReissueAllDialog({
  reports,
  onStarted,
  onClose,
}: {
  reports: readonly OutdatedReport[];
  onStarted: () => void;
  onClose: () => void;
}): ReactNode {
  const start = useApiMutation(startReissue, {
    refresh: false,
    onSuccess(task) {
      onStarted();
      onClose();
      followInDialog(task);
    },
  });
  return (
    <ConfirmDialog
      title={t('reissueAll.title', { count: reports.length })}
      text={t('reissueAll.text')}
      submitLabel={t('reissue')}
      isDestructive={false}
      isSaving={start.isPending}
      onSubmit={() => start.mutate({ body: { profileIds: reports.map(({ id }) => id) } })}
      onClose={onClose}
    />
  );
}

interface Search {
  readonly page?: number;
  readonly size?: number;
}

export function OutdatedReportsPage({
  search,
  onChange,
}: {
  search: Search;
  onChange: (change: Search) => void;
}): ReactNode {
  const { dateStyle } = useInstallation();
  const [chosen, setChosen] = useState<OutdatedReport>();
  const [selected, setSelected] = useState<OutdatedReport[]>([]);
  const [isReissuing, setReissuing] = useState(false);
  const checking = useApiMutation(startReportCheck);
  const max = BULK_LIMITS.other;
  const reports = useQuery({
    ...apiQuery(listOutdatedReports, { query: { Page: search.page, PageSize: search.size } }),
    placeholderData: keepPreviousData,
  });
  const columns: Column<OutdatedReport>[] = [
    {
      header: t('report'),
      cell: ({ id: profileId, name, customerName, issuedAt }) => (
        <>
          <ProfileLink profileId={profileId}>{name}</ProfileLink>
          <Text size="xs" c="dimmed">
            {[customerName, issuedAt && t('issued', { date: formatDate(issuedAt, dateStyle) })]
              .filter(Boolean)
              .join(' · ')}
          </Text>
        </>
      ),
    },
    { header: t('differences'), cell: (report) => <Differences {...report} /> },
    {
      header: t('actions'),
      align: 'end',
      cell: (report) => (
        <Button
          size="xs"
          variant="default"
          aria-label={t('reissue.label', { name: report.name })}
          onClick={() => setChosen(report)}
        >
          {t('reissue')}
        </Button>
      ),
    },
  ];
  return (
    <Page
      title={t('title')}
      description={t('description')}
      crumbs={[{ label: common('operations') }, { label: t('title') }]}
      actions={
        <Button variant="default" loading={checking.isPending} onClick={() => checking.mutate({})}>
          {t('check')}
        </Button>
      }
    >
      <LatestCheck />
      <DataTable
        label={t('title')}
        query={reports}
        columns={columns}
        onPageChange={onChange}
        selection={{ rows: selected, onChange: setSelected, nameOf: ({ name }) => name }}
        empty={<Empty icon={IconChecks} title={t('empty.title')} text={t('empty.text')} />}
      />
      <BulkBar count={selected.length} onClear={() => setSelected([])}>
        <Button
          onClick={() =>
            selected.length > max ? showErrors([t('tooMany', { max })]) : setReissuing(true)
          }
        >
          {t('reissue')}
        </Button>
      </BulkBar>
      {isReissuing && (
        <ReissueAllDialog
          reports={selected}
          onStarted={() => setSelected([])}
          onClose={() => setReissuing(false)}
        />
      )}
      {chosen && (
        <ReissueDialog
          report={chosen}
          onReissued={() => setSelected(selected.filter(({ id }) => id !== chosen.id))}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Page>
  );
}
