import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { AddContactPage } from '../../../../features/contacts/contact-pages.tsx';
import { inAnnualUpdate } from '../../../../features/contacts/places.ts';

export const Route = createFileRoute('/_portal/annual-contact-update/$customerId/add-contact')({
  component: Screen,
});

function Screen(): ReactNode {
  return <AddContactPage place={inAnnualUpdate(Route.useParams().customerId)} />;
}
