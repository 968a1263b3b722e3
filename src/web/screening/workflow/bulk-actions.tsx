import { Button } from '@mantine/core';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { BULK_LIMITS } from '../../../contract/profiles/profiles/bulk.ts';
import type { ProfileSummary } from '../../../contract/profiles/profiles/profile.ts';
import { useMay } from '../../lib/session.ts';
import { showErrors } from '../../lib/toasts.ts';
import { BulkBar } from '../../ui/table-selection.tsx';
import type { BulkAction } from './dialog-props.ts';
import { t } from './text.ts';

const ActionFlow = lazy(async () => ({ default: (await import('./action-flow.tsx')).ActionFlow }));

const { sharing, other } = BULK_LIMITS;

const LIMITS: readonly (readonly [BulkAction, number])[] = [
  ['Transmit', other],
  ['AddServices', other],
  ['Suggest', other],
  ['Move', other],
  ['Copy', sharing],
  ['Print', sharing],
  ['Email', sharing],
  ['RemoveAlerts', other],
  ['Archive', other],
  ['Unarchive', other],
  ['Delete', other],
];

/** The selection outlasts these, since a transmit comes next. */
const PREPARING: readonly BulkAction[] = ['AddServices', 'Suggest'];

/** The first of these that is offered leads the bar, and stays in view on a phone. */
const MAIN: readonly BulkAction[] = ['Transmit', 'AddServices', 'Print'];

function allows(
  { allowedActions, flags }: ProfileSummary,
  action: BulkAction,
  seesOrders: boolean,
): boolean {
  if (action === 'RemoveAlerts')
    return seesOrders && flags.serviceAlerts && allowedActions.includes('Comment');
  if (action === 'Suggest') return seesOrders && allowedActions.includes('Order');
  return allowedActions.includes(action === 'AddServices' ? 'Order' : action);
}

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
    selected.some((profile) => allows(profile, action, seesOrders)),
  );
  const [main] = MAIN.flatMap((wanted) => offered.filter(([action]) => action === wanted));
  const buttonOf = ([action, max]: (typeof LIMITS)[number]): ReactNode => (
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
  );
  const more = (
    <>
      {children}
      {offered.filter((one) => one !== main).map(buttonOf)}
    </>
  );
  return (
    <>
      <BulkBar count={selected.length} onClear={onClear} more={more}>
        {main && buttonOf(main)}
      </BulkBar>
      <Suspense>
        {open && (
          <ActionFlow
            {...open}
            onDone={PREPARING.includes(open.action) ? undefined : onClear}
            onClose={() => setOpen(undefined)}
          />
        )}
      </Suspense>
    </>
  );
}
