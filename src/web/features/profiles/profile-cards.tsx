import type { ReactNode } from 'react';
import { formatPhone } from '../../../contract/fields.ts';
import { formatAddress } from '../../../contract/profiles/addresses.ts';
import { fullName } from '../../../contract/profiles/names.ts';
import {
  formatJobLocation,
  getIdentifiers,
  type Profile,
} from '../../../contract/profiles/profile.ts';
import { call } from '../../lib/api.ts';
import { common } from '../../lib/common-text.ts';
import { useDateStyles } from '../../lib/session.ts';
import { Card, type Fact, Facts } from '../../ui/card.tsx';
import { useIdentifierFacts } from '../../ui/identifier-facts.tsx';
import { t } from './text.ts';

export function SubjectCard({ profile }: { profile: Profile }): ReactNode {
  const { id, applicant, isBusiness, names } = profile;
  const identifiers = useIdentifierFacts(
    {
      ssn: profile.ssn,
      birthDate: applicant.birthDate,
      nationalId: applicant.nationalId ?? undefined,
      passportNumber: applicant.passportNumber ?? undefined,
    },
    useDateStyles()(profile.customerId),
    (field) => call(getIdentifiers, { params: { id }, query: { fields: [field] } }),
  );
  const registration: Fact[] = [
    [t('federalTaxId'), applicant.federalTaxId],
    [t('cageCode'), applicant.cageCode],
  ];
  return (
    <Card title={t(isBusiness ? 'business' : 'applicant')}>
      <Facts
        facts={[
          [
            common('otherNames'),
            [...applicant.dbas, ...names.aliases.map(fullName)].join('\n') || undefined,
          ],
          ...(isBusiness ? registration : identifiers),
          [common('email'), profile.emailAddress],
          [t('phone'), profile.phoneNumber && formatPhone(profile.phoneNumber)],
          [common('address'), applicant.addresses.map(formatAddress).join('\n') || null],
        ]}
      />
    </Card>
  );
}

export function JobCard({ profile: { applicant } }: { profile: Profile }): ReactNode {
  return (
    <Card title={t('job')}>
      <Facts
        facts={[
          [common('position'), applicant.jobPosition],
          [common('jobLocation'), formatJobLocation(applicant.jobLocation)],
          [t('accountingCode'), applicant.accountingCode],
        ]}
      />
    </Card>
  );
}
