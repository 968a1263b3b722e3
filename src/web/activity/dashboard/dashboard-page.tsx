import { IconPlus } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { getHitRatio, getOverview } from '../../../contract/activity/dashboard/dashboards.ts';
import { WaitingRequestsNotice } from '../../compliance/standing-links/waiting-notice.tsx';
import { apiQuery } from '../../lib/queries.ts';
import { useCustomers, useMay, useMe } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { NoOfficerNotice } from '../../screening/drug-tests/no-officer-notice.tsx';
import { ButtonLink } from '../../ui/links.tsx';
import { Columns, Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { AttentionCard, FirstSteps, RecentCard } from './cards.tsx';
import { FirmSetup } from './firm-setup.tsx';
import { FirmWork } from './firm-work.tsx';
import type { DashboardSearch } from './search.ts';
import { t } from './text.ts';
import { Tiles } from './tiles.tsx';
import { Trends } from './trends.tsx';

interface DashboardProps {
  readonly search: DashboardSearch;
  readonly onChange: (change: DashboardSearch) => void;
  readonly news: ReactNode;
}

function Figures({ news, ...charts }: DashboardProps): ReactNode {
  const may = useMay();
  const query = useQuery({
    ...apiQuery(getOverview, { query: { CustomerIds: useWorkingCustomers().ids } }),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query} skeleton={[78, 78, 240, 280]}>
      {(overview) =>
        overview.total === 0 ? (
          <>
            <FirstSteps />
            {may('Operations.Configure') && <FirmSetup />}
            {news}
          </>
        ) : (
          <>
            <FirmWork />
            <Tiles overview={overview} />
            <Columns aside={<RecentCard />}>
              <AttentionCard />
            </Columns>
            {may(getHitRatio.access) && <Trends {...charts} />}
            {news}
          </>
        )
      }
    </Loaded>
  );
}

export function DashboardPage(props: DashboardProps): ReactNode {
  const may = useMay();
  const { firstName: name } = useMe();
  const mayCreate = useCustomers().length > 0 && may('Profiles.Create');
  return (
    <Page
      title={t('title')}
      description={t('hello', { name })}
      actions={
        mayCreate && (
          <>
            {may('Profiles.SendApplicantRequests') && (
              <ButtonLink to="/profiles/send-applicant-request" variant="default">
                {t('request')}
              </ButtonLink>
            )}
            <ButtonLink to="/profiles/create-new-profile" leftSection={<IconPlus size={16} />}>
              {t('newProfile')}
            </ButtonLink>
          </>
        )
      }
    >
      <NoOfficerNotice />
      <WaitingRequestsNotice />
      {may(getOverview.access) ? (
        <Figures {...props} />
      ) : (
        <>
          <FirmWork />
          {props.news}
        </>
      )}
    </Page>
  );
}
