import { createFileRoute } from '@tanstack/react-router';
import { AnnualUpdatePage } from '../../../features/contacts/annual-pages.tsx';

export const Route = createFileRoute('/_portal/annual-contact-update/')({
  component: AnnualUpdatePage,
});
