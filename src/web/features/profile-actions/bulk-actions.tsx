import { Button } from '@mantine/core';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { BULK_LIMITS } from '../../../contract/profiles/bulk.ts';
import type { ProfileSummary } from '../../../contract/profiles/profile.ts';
import { useMay } from '../../lib/session.ts';
import { showErrors } from '../../lib/toasts.ts';
import { BulkBar } from '../../ui/table-selection.tsx';
import type { BulkAction } from './dialog-props.ts';
import { t } from './text.ts';

const ActionFlow = lazy(async () => ({ default: (await import('./action-flow.tsx')).ActionFlow }));

const { sharing, other } = BULK_LIMITS;

const LIMITS: readonly (readonly [BulkAction, number])[] = [
  ['Transmit', other],
  ['Move', other],
  ['Copy', sharing],
  ['Print', sharing],
  ['Email', sharing],
  ['RemoveAlerts', other],
  ['Archive', other],
  ['Unarchive', other],
  ['Delete', other],
];

/** Offers each action that at least one of the selected profiles allows. */
export function BulkActions({
  selected,
  onClear,
  children,
}: {
  selected: ProfileSummary[];
  onClear: () => void;
  /** Other features' buttons. */
  children: ReactNode;
}): ReactNode {
  // The dialog keeps the profiles that it opened on, although the action may take them off the list.
  const [open, setOpen] = useState<{ action: BulkAction; profiles: ProfileSummary[] }>();
  const seesOrders = useMay()('Orders.View');
  const offered = LIMITS.filter(([action]) =>
    selected.some(({ allowedActions, flags }) =>
      action === 'RemoveAlerts'
        ? seesOrders && flags.serviceAlerts && allowedActions.includes('Comment')
        : allowedActions.includes(action),
    ),
  );
  return (
    <>
      <BulkBar count={selected.length} onClear={onClear}>
        {children}
        {offered.map(([action, max]) => (
          <Button
            key={action}
            size="xs"
            variant={action === 'Transmit' ? 'filled' : 'default'}
            c={action === 'Delete' ? 'red' : undefined}
            onClick={() =>
              selected.length > max
                ? showErrors([t('tooMany', { max })])
                : setOpen({ action, profiles: selected })
            }
          >
            {t(action)}
          </Button>
        ))}
      </BulkBar>
      <Suspense>
        {open && <ActionFlow {...open} onDone={onClear} onClose={() => setOpen(undefined)} />}
      </Suspense>
    </>
  );
}
