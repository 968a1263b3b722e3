import { type ComponentType, type ReactNode, useState } from 'react';
import type { ProfileSummary } from '../../../contract/profiles/profiles/profile.ts';
import { followInDialog } from '../../accounts/tasks/following.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { ArchiveDialog, DeleteDialog, UnarchiveDialog } from './confirm-dialogs.tsx';
import { CopyDialog } from './copy-dialog.tsx';
import type { ActionDialogProps, BulkAction, Outcome } from './dialog-props.ts';
import { EmailDialog } from './email-dialog.tsx';
import { MoveDialog } from './move-dialog.tsx';
import { AddServicesDialog, SuggestDialog } from './ordering-dialogs.tsx';
import { OutcomeDialog } from './outcome-dialog.tsx';
import { PrintDialog } from './print-dialog.tsx';
import { RemoveAlertsDialog } from './remove-alerts-dialog.tsx';
import { t } from './text.ts';
import { TransmitDialog } from './transmit-dialog.tsx';

const DIALOGS: Record<BulkAction, ComponentType<ActionDialogProps>> = {
  Transmit: TransmitDialog,
  AddServices: AddServicesDialog,
  Suggest: SuggestDialog,
  Archive: ArchiveDialog,
  Unarchive: UnarchiveDialog,
  Delete: DeleteDialog,
  Move: MoveDialog,
  Copy: CopyDialog,
  Print: PrintDialog,
  Email: EmailDialog,
  RemoveAlerts: RemoveAlertsDialog,
};

interface ActionFlowProps {
  readonly action: BulkAction;
  readonly profiles: readonly ProfileSummary[];
  readonly onDone?: () => void;
  readonly onClose: () => void;
}

/** An action's dialog, and then what became of each profile. One plain success is just a toast. */
export function ActionFlow({ action, profiles, onDone, onClose }: ActionFlowProps): ReactNode {
  const [outcomes, setOutcomes] = useState<Outcome[]>();
  const name = profiles[0]?.name ?? '';

  function finish({ items }: { items: Outcome[] }): void {
    onDone?.();
    const isPlain = items.every(
      ({ succeeded, reasons, copyId }) => succeeded && reasons.length === 0 && !copyId,
    );
    if (items.length > 1 || !isPlain) {
      setOutcomes(
        items.map((one) => ({
          ...one,
          name: one.name ?? profiles.find(({ id }) => id === one.id)?.name ?? null,
        })),
      );
      return;
    }
    showSuccess(t(`done.${action}`));
    onClose();
  }

  function follow(task: { id: number }): void {
    onDone?.();
    onClose();
    followInDialog(task);
  }

  if (outcomes) return <OutcomeDialog {...{ action, outcomes, onClose }} />;
  const Form = DIALOGS[action];
  return (
    <Form
      title={t('title', { action: t(action), name, count: profiles.length })}
      profiles={profiles}
      profileIds={profiles.map(({ id }) => id)}
      onClose={onClose}
      onDone={finish}
      onStarted={follow}
    />
  );
}
