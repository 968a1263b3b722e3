import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DECIDERS } from '../../../../../contract/permissions.ts';
import { ScheduleView } from '../../../../features/decision/schedule-view.tsx';
import { t } from '../../../../features/decision/text.ts';
import { useProfileTrail } from '../../../../features/profiles/crumbs.ts';
import { Page } from '../../../../ui/page.tsx';
import { Loaded } from '../../../../ui/states.tsx';

export const Route = createFileRoute('/_portal/profiles/$profileId/adverse-action')({
  staticData: { access: DECIDERS },
  component: Screen,
});

function Screen(): ReactNode {
  const { profileId } = Route.useParams();
  const { profile: query, crumbs } = useProfileTrail(profileId);
  return (
    <Page
      width="medium"
      title={t('start')}
      description={t('start.description')}
      crumbs={[...crumbs, { label: t('adverse') }]}
    >
      <Loaded query={query} skeleton={[160, 140, 320]}>
        {(profile) => <ScheduleView profile={profile} />}
      </Loaded>
    </Page>
  );
}
