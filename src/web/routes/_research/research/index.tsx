import { createFileRoute } from '@tanstack/react-router';
import { AssignedListPage } from '../../../screening/outside-research/list-page.tsx';

export const Route = createFileRoute('/_research/research/')({ component: AssignedListPage });
