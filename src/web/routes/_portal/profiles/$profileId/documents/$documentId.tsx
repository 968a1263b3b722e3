import { useQuery } from '@tanstack/react-query';
import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { documentsCrumb } from '../../../../../features/documents/crumbs.ts';
import { DocumentPage } from '../../../../../features/documents/document-page.tsx';
import { profileQuery } from '../../../../../features/profiles/api.ts';
import { profileCrumbs } from '../../../../../features/profiles/crumbs.ts';
import { idParam } from '../../../../../lib/route-params.ts';
import { useDateStyles } from '../../../../../lib/session.ts';

export const Route = createFileRoute('/_portal/profiles/$profileId/documents/$documentId')({
  params: idParam('documentId'),
  component: Screen,
});

function Screen(): ReactNode {
  const { profileId, documentId } = Route.useParams();
  const profile = useQuery(profileQuery(profileId)).data;
  return (
    <DocumentPage
      profileId={profileId}
      documentId={documentId}
      crumbs={[...profileCrumbs(profileId, profile), documentsCrumb(profileId)]}
      dateStyle={useDateStyles()(profile?.customerId)}
    />
  );
}
