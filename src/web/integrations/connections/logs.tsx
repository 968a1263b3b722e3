import { Button, Group, Stack, Text } from '@mantine/core';
import { IconArrowsExchange } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import * as calls from '../../../contract/integrations/connections/connections.ts';
import { definitionOf } from '../../../contract/integrations/connectors.ts';
import { formatDateTime } from '../../../contract/platform/dates.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useDateStyles } from '../../lib/session.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { ChoiceFilter } from '../../ui/filters.tsx';
import { TextLink } from '../../ui/links.tsx';
import { Empty } from '../../ui/states.tsx';
import { answerOf, DeliveryTable, StateFilter, StateTag } from '../deliveries/delivery-table.tsx';
import { LIVE } from '../deliveries/live.ts';
import type { TabProps } from './screens.ts';
import { t } from './text.ts';

const { logDays: days, loggedCalls } = calls.CONNECTION_LIMITS;

/** "InvalidInput" and its fields as "Invalid input: dob". */
const causeOf = ({ code, fields }: calls.ConnectionCall): string =>
  [code?.replaceAll(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`), fields.join(', ')]
    .filter(Boolean)
    .join(': ');

export function CallLog({ connection, search, onChange }: TabProps): ReactNode {
  const style = useDateStyles()(connection.customerId);
  const [only, other] = search.answer ?? [];
  const query = {
    'Filter.IsRefused': only && !other ? only === 'Refused' : undefined,
    Page: search.page,
    PageSize: search.size,
  };
  const log = useQuery({
    ...apiQuery(calls.listConnectionCalls, { params: { id: connection.id }, query }),
    ...LIVE,
  });
  const { basePath } = definitionOf(connection.kind);
  const columns: Column<calls.ConnectionCall>[] = [
    {
      header: t('call'),
      cell: ({ method, route }) => (
        <Text fw={500} style={{ overflowWrap: 'anywhere' }}>
          {method} {route.replace(basePath, '')}
        </Text>
      ),
    },
    { header: t('when'), cell: ({ createdAt }) => formatDateTime(createdAt, style) },
    {
      header: t('answer'),
      cell: ({ status }) => (
        <Tag
          tone={status < 400 ? 'green' : 'red'}
        >{`${t(status < 400 ? 'answer.Answered' : 'answer.Refused')} · ${status}`}</Tag>
      ),
    },
    { header: t('cause'), cell: causeOf },
    {
      header: t('duration'),
      align: 'end',
      isWideOnly: true,
      cell: ({ milliseconds }) => t('milliseconds', { milliseconds }),
    },
  ];
  return (
    <Stack>
      <Group justify="space-between">
        <Text c="dimmed">{t('calls.description', { count: loggedCalls, days })}</Text>
        <ChoiceFilter
          label={t('answer')}
          choices={(['Answered', 'Refused'] as const).map((value) => ({
            value,
            label: t(`answer.${value}`),
          }))}
          value={search.answer}
          onChange={(answer) => onChange({ answer, page: undefined })}
        />
      </Group>
      <DataTable
        label={t('calls')}
        query={log}
        columns={columns}
        onPageChange={onChange}
        empty={
          <Empty
            icon={IconArrowsExchange}
            title={t('calls.empty.title')}
            text={t(only ? 'noMatch' : 'calls.empty.text')}
          />
        }
      />
    </Stack>
  );
}

/** Some systems refuse a message in the body of a 200. */
function lastAnswerOf({ attempts }: calls.ConnectionDelivery): string | undefined {
  const last = attempts.at(-1);
  if (!last) return undefined;
  return last.isRefused ? t('refusedInBody', { answer: answerOf(last) }) : answerOf(last);
}

const messageOf = ({ type, profileId }: calls.ConnectionDelivery): ReactNode => (
  <>
    <Text fw={500}>{type}</Text>
    {profileId && (
      <TextLink size="xs" to="/profiles/$profileId" params={{ profileId }} preload={false}>
        {t('openProfile')}
      </TextLink>
    )}
  </>
);

export function NoticeLog({ connection, search, onChange }: TabProps): ReactNode {
  const style = useDateStyles()(connection.customerId);
  const params = { id: connection.id };
  const query = { 'Filter.States': search.state, Page: search.page, PageSize: search.size };
  const log = useQuery({ ...apiQuery(calls.listConnectionDeliveries, { params, query }), ...LIVE });
  const retrying = useApiMutation(calls.retryConnectionDeliveries, {
    onSuccess: ({ count }) => showSuccess(count > 0 ? t('retried', { count }) : t('nothingFailed')),
  });
  const mayRetry = connection.isActive && connection.mayChange;
  const statusOf = ({ state, attempts, nextAttemptAt }: calls.ConnectionDelivery): ReactNode => (
    <>
      <StateTag state={state} />
      {nextAttemptAt && attempts.length > 0 && (
        <Text size="xs" c="dimmed">
          {t('nextAttempt', { time: formatDateTime(nextAttemptAt, style) })}
        </Text>
      )}
    </>
  );
  const retryButton = ({ id, type, createdAt }: calls.ConnectionDelivery): ReactNode => (
    <Button
      size="xs"
      variant="default"
      aria-label={t('retry.of', { type, time: formatDateTime(createdAt, style) })}
      onClick={() => retrying.mutate({ params, body: { deliveryId: id } })}
    >
      {t('retry')}
    </Button>
  );
  return (
    <Stack>
      <Group justify="space-between">
        <Text c="dimmed">{t('deliveries.description', { days })}</Text>
        <Group gap="xs">
          <StateFilter {...{ search, onChange }} />
          {mayRetry && (
            <Button
              variant="default"
              loading={retrying.isPending}
              onClick={() => retrying.mutate({ params, body: {} })}
            >
              {t('retryFailed')}
            </Button>
          )}
        </Group>
      </Group>
      <DeliveryTable
        query={log}
        dateStyle={style}
        subject={{ header: t('message'), cell: messageOf }}
        status={statusOf}
        answer={lastAnswerOf}
        action={mayRetry ? retryButton : undefined}
        emptyText={t(search.state ? 'noMatch' : 'deliveries.empty.text')}
        onPageChange={onChange}
      />
    </Stack>
  );
}
