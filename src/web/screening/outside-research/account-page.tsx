import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { getSecurity } from '../../../contract/accounts/auth/factors.ts';
import { ChangePasswordForm } from '../../accounts/auth/security/change-password-page.tsx';
import { Methods } from '../../accounts/auth/security/methods.tsx';
import { apiQuery } from '../../lib/queries.ts';
import { Card } from '../../ui/card.tsx';
import { Page } from '../../ui/page.tsx';
import { t } from './text.ts';

const frame = (list: ReactNode): ReactNode => (
  <Card title={t('account.methods')} description={t('account.methods.text')}>
    {list}
  </Card>
);

export function ResearcherAccountPage(): ReactNode {
  const security = useQuery(apiQuery(getSecurity, {}));
  return (
    <Page
      width="narrow"
      title={t('account')}
      crumbs={[{ label: t('title'), link: { to: '/research' } }, { label: t('account') }]}
    >
      <Methods frame={frame} recoveryCodesLeft={security.data?.recoveryCodesLeft} />
      <Card title={t('account.password')}>
        <ChangePasswordForm backTo="/research" />
      </Card>
    </Page>
  );
}
