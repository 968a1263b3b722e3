import { Button, Code, Group, Stack, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import * as calls from '../../../contract/integrations/webhooks/webhooks.ts';
import { type DateStyle, formatDateTime } from '../../../contract/platform/dates.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useDateStyles } from '../../lib/session.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { Facts } from '../../ui/card.tsx';
import { Dialog } from '../../ui/dialogs.tsx';
import { TextLink } from '../../ui/links.tsx';
import {
  answerOf,
  type DeliverySearchProps,
  DeliveryTable,
  StateFilter,
  StateTag,
} from '../deliveries/delivery-table.tsx';
import { LIVE } from '../deliveries/live.ts';
import { t } from './text.ts';
import { nameOfEvent } from './words.tsx';

function DeliveryDetails({
  delivery,
  style,
}: {
  delivery: calls.Delivery;
  style: DateStyle;
}): ReactNode {
  const { state, messageId, profileId, attempts, nextAttemptAt, body } = delivery;
  const status = <StateTag state={state} />;
  const profile = profileId && (
    <TextLink to="/profiles/$profileId" params={{ profileId }} preload={false}>
      {t('openProfile')}
    </TextLink>
  );
  const tried = attempts.map((attempt) => (
    <Text key={attempt.at}>
      {formatDateTime(attempt.at, style)} ·{' '}
      {t('attempt', { answer: answerOf(attempt), milliseconds: attempt.milliseconds })}
    </Text>
  ));
  return (
    <>
      <Facts
        facts={[
          [common('status'), status],
          [t('messageId'), messageId],
          [t('profile'), profile ?? undefined],
          [t('attempts'), tried.length > 0 ? tried : t('never')],
          [t('nextAttempt'), nextAttemptAt ? formatDateTime(nextAttemptAt, style) : undefined],
        ]}
      />
      <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {JSON.stringify(JSON.parse(body), null, 2)}
      </Code>
    </>
  );
}

const eventOf = ({ type }: calls.Delivery): ReactNode => (
  <>
    <Text fw={500}>{nameOfEvent(type)}</Text>
    <Text size="xs" c="dimmed">
      {type}
    </Text>
  </>
);

export function DeliveryLog({
  webhook,
  search,
  onChange,
}: DeliverySearchProps & { webhook: calls.Webhook }): ReactNode {
  const style = useDateStyles()(webhook.customerId);
  const params = { id: webhook.id };
  const query = { 'Filter.States': search.state, Page: search.page, PageSize: search.size };
  const log = useQuery({ ...apiQuery(calls.listDeliveries, { params, query }), ...LIVE });
  const [openId, setOpenId] = useState<number>();
  const opened = log.data?.items.find(({ id }) => id === openId);
  const replaying = useApiMutation(calls.replayDeliveries, {
    onSuccess({ count }) {
      setOpenId(undefined);
      showSuccess(count > 0 ? t('replayed', { count }) : t('nothingMissed'));
    },
  });
  const replayButton = (label: string, deliveryId?: number): ReactNode =>
    webhook.isActive && (
      <Button
        variant="default"
        loading={replaying.isPending}
        onClick={() => replaying.mutate({ params, body: { deliveryId } })}
      >
        {label}
      </Button>
    );
  const detailsButton = ({ id, type, createdAt }: calls.Delivery): ReactNode => (
    <Button
      size="xs"
      variant="default"
      aria-label={t('details.of', {
        event: nameOfEvent(type),
        time: formatDateTime(createdAt, style),
      })}
      onClick={() => setOpenId(id)}
    >
      {t('details')}
    </Button>
  );
  return (
    <>
      <Group justify="space-between" align="end" mt="xs">
        <div>
          <Title order={2}>{t('log')}</Title>
          <Text c="dimmed">{t('log.description', { days: calls.WEBHOOK_LIMITS.logDays })}</Text>
        </div>
        <Group gap="xs">
          <StateFilter {...{ search, onChange }} />
          {replayButton(t('replayMissed'))}
        </Group>
      </Group>
      <DeliveryTable
        query={log}
        dateStyle={style}
        subject={{ header: t('event'), cell: eventOf }}
        status={({ state }) => <StateTag state={state} />}
        answer={({ attempts }) => attempts.slice(-1).map(answerOf)}
        action={detailsButton}
        emptyText={t(search.state ? 'log.noMatch' : 'log.empty.text')}
        onPageChange={onChange}
      />
      {opened && (
        <Dialog size="lg" title={nameOfEvent(opened.type)} onClose={() => setOpenId(undefined)}>
          <Stack>
            <DeliveryDetails delivery={opened} style={style} />
            {opened.type !== calls.TEST_EVENT && (
              <Group justify="flex-end">{replayButton(t('replay'), opened.id)}</Group>
            )}
          </Stack>
        </Dialog>
      )}
    </>
  );
}
