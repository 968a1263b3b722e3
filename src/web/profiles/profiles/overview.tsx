import type { ReactNode } from 'react';
import type { Profile } from '../../../contract/profiles/profiles/profile.ts';
import { Columns } from '../../ui/page.tsx';
import { EligibilityCard } from './eligibility-card.tsx';
import { AddressesCard, NamesCard } from './history-cards.tsx';
import { JobCard, SettingsCard, SubjectCard } from './profile-cards.tsx';
import { ReferencesCard } from './references-card.tsx';

export function Overview({
  profile,
  services,
  keeping,
}: {
  profile: Profile;
  services: ReactNode;
  keeping: ReactNode;
}): ReactNode {
  const { isBusiness, applicant } = profile;
  const hasJob = !isBusiness || applicant.jobPosition || applicant.jobLocation.state;
  return (
    <Columns
      aside={
        <>
          <SubjectCard profile={profile} />
          {hasJob && <JobCard profile={profile} />}
          <EligibilityCard profile={profile} />
          <SettingsCard profile={profile} />
          <ReferencesCard profile={profile} />
          {keeping}
        </>
      }
    >
      {services}
      {!isBusiness && <NamesCard profile={profile} />}
      <AddressesCard profile={profile} />
    </Columns>
  );
}
