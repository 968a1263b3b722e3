import type { ReactNode } from 'react';
import { type Webhook, WebhookEvent } from '../../../contract/integrations/webhooks/webhooks.ts';
import { Tag } from '../../ui/badges.tsx';
import { t } from './text.ts';

const STATUS_TONES = {
  On: 'green',
  Retrying: 'orange',
  Paused: 'slate',
  Gone: 'red',
  Failing: 'red',
} as const;

export const webhookStatus = ({ offBecause, failingSince }: Webhook): keyof typeof STATUS_TONES =>
  offBecause ?? (failingSince ? 'Retrying' : 'On');

export function WebhookStatusTag({ webhook }: { webhook: Webhook }): ReactNode {
  const webhookState = webhookStatus(webhook);
  return <Tag tone={STATUS_TONES[webhookState]}>{t(`state.${webhookState}`)}</Tag>;
}

export const nameOfEvent = (type: string): string =>
  t(`event.${WebhookEvent.safeParse(type).data ?? 'test'}`);
