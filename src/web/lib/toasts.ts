import { notifications } from '@mantine/notifications';
import { common } from './common-text.ts';

export const TOASTS = { autoClose: 3000, limit: 3 } as const;

const closeButtonProps = (): { 'aria-label': string } => ({ 'aria-label': common('close') });

export function showSuccess(message: string): void {
  notifications.show({
    message,
    color: 'green',
    role: 'status',
    closeButtonProps: closeButtonProps(),
  });
}

/** Stays open until it is closed or the next change begins. The same message never shows twice. */
export function showErrors(messages: readonly string[]): void {
  const message = messages.join('\n');
  notifications.show({
    id: message,
    message,
    color: 'red',
    autoClose: false,
    closeButtonProps: closeButtonProps(),
  });
}

/** Stays open until the function that it gives is called. */
export function showWarning(message: string): () => void {
  const id = notifications.show({
    message,
    color: 'orange',
    autoClose: false,
    withCloseButton: false,
  });
  return () => void notifications.hide(id);
}

export const dismissToasts = (): void => notifications.clean();
