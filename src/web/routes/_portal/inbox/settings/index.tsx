import { createFileRoute } from '@tanstack/react-router';
import { SettingsPage } from '../../../../features/inbox/settings-pages.tsx';

export const Route = createFileRoute('/_portal/inbox/settings/')({ component: SettingsPage });
