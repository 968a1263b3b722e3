import { Anchor, Button, Group, Text, TextInput } from '@mantine/core';
import { IconDownload, IconHistory, IconX } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import * as audit from '../../../contract/activity/audit/audit.ts';
import { AuditKind } from '../../../contract/platform/choices.ts';
import { type DateStyle, formatDateTime } from '../../../contract/platform/dates.ts';
import { followTask } from '../../accounts/tasks/following.ts';
import { common } from '../../lib/common-text.ts';
import { officeText } from '../../lib/office-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useDateStyles } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { DateFilter } from '../../ui/date-filter.tsx';
import { ChoiceFilter, FilterChip, KeywordFilter } from '../../ui/filters.tsx';
import { TextLink } from '../../ui/links.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { FilterForm } from '../../ui/value-filters.tsx';
import type { AuditSearch } from './list-search.ts';
import { t } from './text.ts';

const columns = (style: DateStyle, onUser: (id: number) => void): Column<audit.AuditEvent>[] => [
  {
    header: t('what'),
    cell: ({ description, isFirmOnly }) => (
      <Group gap="xs">
        <Text fw={500}>{description}</Text>
        {isFirmOnly && <Tag tone="slate">{t('firmOnly')}</Tag>}
      </Group>
    ),
  },
  { header: t('when'), cell: ({ occurredAt }) => formatDateTime(occurredAt, style) },
  {
    header: t('who'),
    cell: ({ actor, actorId, actorLogin, impersonator, impersonatorLogin }) => (
      <div>
        {actorId ? (
          <Anchor component="button" title={t('onlyUser')} onClick={() => onUser(actorId)}>
            {actor}
          </Anchor>
        ) : (
          <Text c={actor ? undefined : 'dimmed'}>{actor ?? t('nobody')}</Text>
        )}
        {actorLogin && (
          <Text size="xs" c="dimmed">
            {actorLogin}
          </Text>
        )}
        {impersonator && (
          <Text size="xs" c="orange">
            {t('impersonator', { name: impersonator })}
            {impersonatorLogin && ` (${impersonatorLogin})`}
          </Text>
        )}
      </div>
    ),
  },
  { header: common('customer'), cell: ({ customerName }) => customerName },
  {
    header: t('profile'),
    cell: ({ profileId, profileNumber }) =>
      profileId && (
        // Opening a profile is itself audited, so hovering must not.
        <TextLink to="/profiles/$profileId" params={{ profileId }} preload={false}>
          {profileNumber}
        </TextLink>
      ),
  },
  { header: t('ip'), isWideOnly: true, cell: ({ ipAddress }) => ipAddress },
];

function NumberForm({
  value,
  onApply,
}: {
  value: string;
  onApply: (number: string) => void;
}): ReactNode {
  const [typed, setTyped] = useState(value);
  return (
    <FilterForm onApply={() => onApply(typed.trim())}>
      <TextInput
        data-autofocus
        aria-label={t('profileNumber')}
        inputMode="numeric"
        maxLength={20}
        value={typed}
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
      />
    </FilterForm>
  );
}

interface AuditPageProps {
  readonly search: AuditSearch;
  readonly onChange: (change: AuditSearch) => void;
}

export function AuditPage({ search, onChange }: AuditPageProps): ReactNode {
  const { ids } = useWorkingCustomers();
  const style = useDateStyles()(ids.length === 1 ? ids[0] : undefined);
  const query = {
    'Filter.CustomerIds': ids,
    'Filter.Kinds': search.kind,
    'Filter.Actor': search.who,
    'Filter.ActorId': search.user,
    'Filter.ProfileNumber': search.profile,
    'Filter.DateRange.Preset': search.preset,
    'Filter.DateRange.Start': search.start,
    'Filter.DateRange.End': search.end,
  };
  const events = useQuery({
    ...apiQuery(audit.listAuditEvents, {
      query: { ...query, Page: search.page, PageSize: search.size },
    }),
    placeholderData: keepPreviousData,
  });
  const chosenLogin = events.data?.items.find(({ actorId }) => actorId === search.user)?.actorLogin;
  const exporting = useApiMutation(audit.startAuditExport, {
    refresh: false,
    onSuccess: followTask,
  });
  const narrow = (change: AuditSearch): void => onChange({ ...change, page: undefined });
  return (
    <Page
      title={t('title')}
      description={t('description')}
      crumbs={[{ label: officeText('admin') }, { label: t('title') }]}
      actions={
        <Button
          leftSection={<IconDownload size={16} />}
          loading={exporting.isPending}
          onClick={() => exporting.mutate({ query })}
        >
          {t('export')}
        </Button>
      }
    >
      <Group gap="xs">
        <KeywordFilter label={t('search')} value={search.who} onChange={(who) => narrow({ who })} />
        <ChoiceFilter
          label={t('kind')}
          choices={AuditKind.options.map((value) => ({ value, label: t(`kind.${value}`) }))}
          value={search.kind}
          onChange={(kind) => narrow({ kind })}
        />
        <DateFilter
          label={t('when')}
          dateStyle={style}
          value={search}
          onChange={({ preset, start, end }) => narrow({ preset, start, end })}
        />
        <FilterChip
          label={t('profileNumber')}
          summary={search.profile ?? ''}
          onClear={() => narrow({ profile: undefined })}
        >
          {(close) => (
            <NumberForm
              value={search.profile ?? ''}
              onApply={(number) => {
                close();
                narrow({ profile: number || undefined });
              }}
            />
          )}
        </FilterChip>
        {search.user && (
          <Button
            variant="light"
            rightSection={<IconX size={14} />}
            title={common('clearFilter', { label: t('who') })}
            onClick={() => narrow({ user: undefined })}
          >
            {t('who')}: {chosenLogin ?? t('oneUser')}
          </Button>
        )}
      </Group>
      <DataTable
        label={t('title')}
        query={events}
        columns={columns(style, (user) => narrow({ user }))}
        onPageChange={onChange}
        empty={<Empty icon={IconHistory} title={t('empty.title')} text={t('empty.text')} />}
      />
      {events.data?.hasMore && (
        <Text c="dimmed">{t('more', { count: audit.MAX_AUDIT_EVENTS })}</Text>
      )}
    </Page>
  );
}
