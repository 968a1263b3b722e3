import type { BulkOutcome } from '../../../contract/profiles/profiles/bulk.ts';
import type { ProfileSummary } from '../../../contract/profiles/profiles/profile.ts';

/** The actions that one dialog serves, for a selection and for a single profile alike. */
export type BulkAction =
  | 'Transmit'
  | 'AddServices'
  | 'Suggest'
  | 'Archive'
  | 'Unarchive'
  | 'Delete'
  | 'Move'
  | 'Copy'
  | 'Print'
  | 'Email'
  | 'RemoveAlerts';

export type Outcome = BulkOutcome & { readonly copyId?: number | undefined };

export interface ActionDialogProps {
  readonly title: string;
  readonly profiles: readonly ProfileSummary[];
  readonly profileIds: number[];
  readonly onClose: () => void;
  /** In place of `onDone`, for an action that goes on in the background. */
  readonly onStarted: (task: { id: number }) => void;
  readonly onDone: (answer: { items: Outcome[] }) => void;
}
