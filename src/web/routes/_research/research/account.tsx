import { createFileRoute } from '@tanstack/react-router';
import { ResearcherAccountPage } from '../../../screening/outside-research/account-page.tsx';

export const Route = createFileRoute('/_research/research/account')({
  component: ResearcherAccountPage,
});
