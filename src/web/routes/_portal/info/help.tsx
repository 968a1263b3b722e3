import { createFileRoute } from '@tanstack/react-router';
import { HelpPage } from '../../../features/help/pages.tsx';

export const Route = createFileRoute('/_portal/info/help')({ component: HelpPage });
