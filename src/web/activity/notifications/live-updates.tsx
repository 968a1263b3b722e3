import { UnstyledButton } from '@mantine/core';
import { notifications, notificationsStore } from '@mantine/notifications';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { common } from '../../lib/common-text.ts';
import { queryClient } from '../../lib/queries.ts';
import { useInstallation, useMe } from '../../lib/session.ts';
import { TOASTS } from '../../lib/toasts.ts';
import { listenForPush } from './push.ts';
import { sentenceOf } from './wording.ts';

const TOAST_MS = 5000;

/**
 * The oldest news gives way, and stays in the inbox. After a bulk transmit it would otherwise queue
 * for minutes, ahead of any error, so one place is also left free.
 */
function dropOldNews(): void {
  const { notifications: shown, queue } = notificationsStore.getState();
  const news = [...shown, ...queue].flatMap(({ id }) => (id?.startsWith('push ') ? id : []));
  for (const id of news.slice(0, 1 - TOASTS.limit)) notifications.hide(id);
}

/** Shows each push as a toast that opens its profile, and reloads what is on screen. */
export function LiveUpdates(): ReactNode {
  const navigate = useNavigate();
  const { dateStyle } = useInstallation();
  const { id: userId } = useMe();
  useEffect(
    () =>
      listenForPush((payload) => {
        // One toast for each profile, with its latest news.
        const id = `push ${userId} ${payload.profileId}`;
        function open(): void {
          notifications.hide(id);
          void navigate({ to: '/profiles/$profileId', params: { profileId: payload.profileId } });
        }
        const toast = {
          id,
          message: (
            <UnstyledButton w="100%" fz="inherit" onClick={open}>
              <b>{payload.name}</b>: {sentenceOf(payload, dateStyle)}
            </UnstyledButton>
          ),
          autoClose: TOAST_MS,
          role: 'status',
          closeButtonProps: { 'aria-label': common('close') },
        };
        notifications.show(toast);
        notifications.update(toast);
        dropOldNews();
        void queryClient.invalidateQueries({ predicate: ({ meta }) => !meta?.isSession });
      }),
    [navigate, dateStyle, userId],
  );
  return null;
}
