import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useBlocker } from '@tanstack/react-router';
import { type ReactNode, type SyntheticEvent, useEffect, useState } from 'react';
import { common } from '../lib/common-text.ts';
import { isSigningOut } from '../lib/sign-out.ts';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly size?: 'md' | 'lg';
  readonly children: ReactNode;
}

/**
 * What a dialog did can remove its opener, as a transmit does, and the page may learn of that only
 * after the dialog has closed. The page's content then stands in.
 */
function returnFocusTo(opener: Element | null): void {
  const standIn = (): void => {
    if (document.activeElement === document.body)
      document.querySelector('main')?.focus({ preventScroll: true });
  };
  if (opener instanceof HTMLElement) opener.focus();
  standIn();
  if (document.activeElement !== opener) return;
  const watcher = new MutationObserver(() => {
    if (document.activeElement === opener) return;
    watcher.disconnect();
    if (!opener?.isConnected) standIn();
  });
  watcher.observe(document.body, { childList: true, subtree: true });
}

/** Open for as long as it is rendered. Focus then returns to where it was. */
export function Dialog({ title, onClose, size, children }: DialogProps): ReactNode {
  const [opener] = useState(() => document.activeElement);
  useEffect(() => () => returnFocusTo(opener), [opener]);
  return (
    <Modal.Root
      opened
      onClose={onClose}
      size={size}
      radius="lg"
      padding="lg"
      closeOnClickOutside={false}
      returnFocus={false}
    >
      <Modal.Overlay backgroundOpacity={0.45} />
      <Modal.Content>
        <Modal.Header role="presentation">
          <Modal.Title fw={600} fz="1.0625rem">
            {title}
          </Modal.Title>
          <Modal.CloseButton aria-label={common('close')} />
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}

interface FormDialogProps extends DialogProps {
  readonly onSubmit: (event: SyntheticEvent<HTMLFormElement>) => void;
  readonly submitLabel: string;
  readonly cancelLabel?: string;
  readonly isSaving?: boolean;
  readonly isBlocked?: boolean;
  readonly isDestructive?: boolean;
}

export function FormDialog({
  onSubmit,
  submitLabel,
  cancelLabel,
  isSaving,
  isBlocked,
  isDestructive,
  children,
  ...dialog
}: FormDialogProps): ReactNode {
  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    // React would carry the event out of the dialog, to a form that rendered it.
    event.stopPropagation();
    onSubmit(event);
  }
  return (
    <Dialog {...dialog}>
      <form noValidate onSubmit={submit}>
        <Stack>
          {children}
          <Group justify="flex-end" gap="xs" mt="xs">
            <Button variant="default" onClick={dialog.onClose}>
              {cancelLabel ?? common('cancel')}
            </Button>
            <Button
              type="submit"
              color={isDestructive ? 'red' : undefined}
              loading={isSaving}
              disabled={isBlocked}
            >
              {submitLabel}
            </Button>
          </Group>
        </Stack>
      </form>
    </Dialog>
  );
}

/** For what cannot be undone. The text names the object. */
export function ConfirmDialog({
  text,
  ...props
}: Omit<FormDialogProps, 'children'> & { text: string }): ReactNode {
  return (
    <FormDialog isDestructive {...props}>
      <Text>{text}</Text>
    </FormDialog>
  );
}

/** Asks before the user leaves a form with changes. The error page and signing out never ask. */
export function UnsavedChangesWarning({ when }: { when: () => boolean }): ReactNode {
  const blocker = useBlocker({
    shouldBlockFn: ({ next }) => next.pathname !== '/error' && when(),
    enableBeforeUnload: () => !isSigningOut() && when(),
    withResolver: true,
  });
  if (blocker.status !== 'blocked') return null;
  return (
    <ConfirmDialog
      title={common('unsavedTitle')}
      text={common('unsavedChanges')}
      submitLabel={common('leave')}
      cancelLabel={common('stay')}
      onSubmit={blocker.proceed}
      onClose={blocker.reset}
    />
  );
}
