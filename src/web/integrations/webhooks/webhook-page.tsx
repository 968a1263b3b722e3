import { Button, Text } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import {
  getWebhook,
  testWebhook,
  updateWebhook,
  type Webhook,
  replaceWebhookSecret,
} from '../../../contract/integrations/webhooks/webhooks.ts';
import { formatDateTime } from '../../../contract/platform/dates.ts';
import { common } from '../../lib/common-text.ts';
import { officeText } from '../../lib/office-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useDateStyles } from '../../lib/session.ts';
import { showErrors, showSuccess } from '../../lib/toasts.ts';
import { TagList } from '../../ui/badges.tsx';
import { Card, Facts } from '../../ui/card.tsx';
import { Page } from '../../ui/page.tsx';
import { ReplaceSecretDialog } from '../../ui/replace-secret-dialog.tsx';
import { ShownOnceDialog } from '../../ui/shown-once-dialog.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { answerOf, type DeliverySearchProps } from '../deliveries/delivery-table.tsx';
import { REFRESH_MS } from '../deliveries/live.ts';
import { DeliveryLog } from './delivery-log.tsx';
import { t } from './text.ts';
import { DeleteWebhookDialog, EditWebhookDialog } from './webhook-dialogs.tsx';
import { WebhookStatusTag, webhookStatus } from './words.tsx';

function Actions({ webhook }: { webhook: Webhook }): ReactNode {
  const [dialog, setDialog] = useState<'edit' | 'replace' | 'delete' | { secret: string }>();
  const onClose = (): void => setDialog(undefined);
  const params = { id: webhook.id };
  const turningOn = useApiMutation(updateWebhook, { success: common('toast.updated') });
  const testing = useApiMutation(testWebhook, {
    onSuccess: ({ state, attempts }) =>
      state === 'Delivered'
        ? showSuccess(t('test.Delivered'))
        : showErrors(attempts.map((attempt) => t('test.Failed', { answer: answerOf(attempt) }))),
  });
  return (
    <>
      <Button variant="default" onClick={() => setDialog('delete')}>
        {officeText('delete')}
      </Button>
      <Button variant="default" onClick={() => setDialog('replace')}>
        {t('replace')}
      </Button>
      <Button variant="default" onClick={() => setDialog('edit')}>
        {officeText('edit')}
      </Button>
      <Button
        variant={webhook.isActive ? 'filled' : 'default'}
        leftSection={<IconSend size={16} />}
        loading={testing.isPending}
        onClick={() => testing.mutate({ params })}
      >
        {t('test')}
      </Button>
      {!webhook.isActive && (
        <Button
          loading={turningOn.isPending}
          onClick={() => turningOn.mutate({ params, body: { ...webhook, isActive: true } })}
        >
          {t('turnOn')}
        </Button>
      )}
      {dialog === 'edit' && <EditWebhookDialog {...{ webhook, onClose }} />}
      {dialog === 'delete' && <DeleteWebhookDialog {...{ webhook, onClose }} />}
      {dialog === 'replace' && (
        <ReplaceSecretDialog
          endpoint={replaceWebhookSecret}
          owner={webhook}
          onClose={onClose}
          onSecret={setDialog}
        />
      )}
      {typeof dialog === 'object' && (
        <ShownOnceDialog
          title={t('secret')}
          text={t('secret.text')}
          secret={dialog.secret}
          onClose={onClose}
        />
      )}
    </>
  );
}

function Details({ webhook }: { webhook: Webhook }): ReactNode {
  const style = useDateStyles()(webhook.customerId);
  const { url, events, oldSecretUntil, failingSince } = webhook;
  const webhookState = webhookStatus(webhook);
  const time = failingSince ? formatDateTime(failingSince, style) : '';
  const address = <Text data-long>{url}</Text>;
  const chosen = <TagList names={events.map((type) => t(`event.${type}`))} />;
  const secret = oldSecretUntil
    ? t('secret.old', { time: formatDateTime(oldSecretUntil, style) })
    : t('secret.hidden');
  return (
    <>
      {webhookState !== 'On' && (
        <Notice
          tone={webhookState === 'Paused' ? 'brand' : 'orange'}
          messages={[t(`why.${webhookState}`, { time })]}
        />
      )}
      <Card>
        <Facts
          facts={[
            [t('url'), address],
            [t('events'), chosen],
            [t('secret'), secret],
          ]}
        />
      </Card>
    </>
  );
}

export function WebhookPage({
  id,
  search,
  onChange,
}: DeliverySearchProps & { id: number }): ReactNode {
  const query = useQuery({
    ...apiQuery(getWebhook, { params: { id } }),
    refetchInterval: REFRESH_MS,
  });
  const shown = query.data;
  return (
    <Page
      width="medium"
      title={shown?.name}
      description={shown?.customerName}
      badges={shown && <WebhookStatusTag webhook={shown} />}
      crumbs={[
        { label: officeText('admin') },
        { label: t('title'), link: linkOptions({ to: '/admin/webhooks' }) },
        { label: shown?.name },
      ]}
      actions={shown && <Actions webhook={shown} />}
    >
      <Loaded query={query} skeleton={[130, 36, 320]}>
        {(webhook) => (
          <>
            <Details webhook={webhook} />
            <DeliveryLog {...{ webhook, search, onChange }} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
