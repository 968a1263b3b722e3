import { createFileRoute, Outlet, redirect } from '@tanstack/react-router';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { isPermitted } from '../../contract/platform/endpoint.ts';
import { PhonePrompt } from '../accounts/auth/security/phone-prompt.tsx';
import { useFollowing } from '../accounts/tasks/following.ts';
import { requireSignIn } from '../lib/require-sign-in.ts';
import { queryClient } from '../lib/queries.ts';
import { customersQuery, meQuery, useInstallation, useMay, useMe } from '../lib/session.ts';
import { Shell } from '../platform/shell/shell.tsx';
import { TopSearch } from '../profiles/search/top-search/top-search.tsx';

const AnnualReminder = lazy(async () => ({
  default: (await import('../accounts/customers/contacts/annual-reminder.tsx')).AnnualReminder,
}));

const HelpWidget = lazy(async () => ({
  default: (await import('../accounts/firm/help/help-widget.tsx')).HelpWidget,
}));

const LiveUpdates = lazy(async () => ({
  default: (await import('../activity/notifications/live-updates.tsx')).LiveUpdates,
}));

const TaskTray = lazy(async () => ({
  default: (await import('../accounts/tasks/task-tray.tsx')).TaskTray,
}));

export const Route = createFileRoute('/_portal')({
  async beforeLoad({ location, matches }) {
    await requireSignIn(location);
    // It travels beside the other call, and is refused to an outside researcher.
    const customers = queryClient.ensureQueryData(customersQuery);
    customers.catch(() => {});
    const me = await queryClient.ensureQueryData(meQuery);
    if (me.role === 'OutsideResearcher') throw redirect({ to: '/research', replace: true });
    await customers;
    if (matches.some(({ staticData: { access } }) => access && !isPermitted(access, me))) {
      throw redirect({ to: '/error', search: { code: 'RSC403' }, replace: true });
    }
    return { me };
  },
  component: Portal,
});

function Portal(): ReactNode {
  const may = useMay();
  const { hasPush } = useInstallation();
  const { role, impersonator, endedImpersonation } = useMe();
  const isOwnSignIn = !impersonator && !endedImpersonation;
  // Undefined until it is first asked for, so that its code is not loaded before.
  const [isHelping, setIsHelping] = useState<boolean>();
  const { tasks, openId } = useFollowing();
  return (
    <Shell search={may('Profiles.View') && <TopSearch />} onHelp={() => setIsHelping(true)}>
      <PhonePrompt />
      <Outlet />
      <Suspense>
        {isHelping !== undefined && (
          <HelpWidget isOpen={isHelping} onClose={() => setIsHelping(false)} />
        )}
      </Suspense>
      <Suspense>{role === 'CustomerAdmin' && isOwnSignIn && <AnnualReminder />}</Suspense>
      <Suspense>{hasPush && <LiveUpdates />}</Suspense>
      <Suspense>{(tasks.length > 0 || openId) && <TaskTray />}</Suspense>
    </Shell>
  );
}
