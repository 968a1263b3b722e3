import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { EditPage } from '../../../../features/profiles/edit/edit-page.tsx';
import { editBusinessDetails } from '../../../../features/profiles/edit/business-screen.tsx';

export const Route = createFileRoute('/_portal/profiles/$profileId/edit-details')({
  staticData: { access: 'Profiles.Edit' },
  component: Screen,
});

function Screen(): ReactNode {
  return <EditPage profileId={Route.useParams().profileId} screen={editBusinessDetails} />;
}
