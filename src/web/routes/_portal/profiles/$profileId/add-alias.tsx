import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { EditPage } from '../../../../features/profiles/edit/edit-page.tsx';
import { addAlias } from '../../../../features/profiles/edit/name-screens.tsx';

export const Route = createFileRoute('/_portal/profiles/$profileId/add-alias')({
  staticData: { access: ['Profiles.Edit', 'Orders.ViewOtherNames'] },
  component: Screen,
});

function Screen(): ReactNode {
  return <EditPage profileId={Route.useParams().profileId} screen={addAlias} />;
}
