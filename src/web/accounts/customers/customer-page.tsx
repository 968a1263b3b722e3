import { Button, Tabs } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { getCredentialingFile } from '../../../contract/accounts/customers/credentialing.ts';
import {
  type CustomerDetails,
  getCustomer,
  getCustomerNeighbors,
} from '../../../contract/accounts/customers/customer-admin.ts';
import { formatDate } from '../../../contract/platform/dates.ts';
import { formatPhoneLine, formatPostalAddress } from '../../../contract/platform/postal.ts';
import { common } from '../../lib/common-text.ts';
import { officeText } from '../../lib/office-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useMay } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { Card, Facts } from '../../ui/card.tsx';
import { NeighborLinks } from '../../ui/neighbor-links.tsx';
import { nameOfZone } from '../../ui/office-fields.tsx';
import { Columns, Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { AccountingPanel } from './accounting-panel.tsx';
import { ApprovalCard, ApprovalTag } from './approval-card.tsx';
import { EditCustomerDialog } from './customer-dialogs.tsx';
import { filterOf, lastView } from './list-search.ts';
import { ListsPanel } from './lists-panel.tsx';
import { RulesPanel } from './rules-panel.tsx';
import { t } from './text.ts';

const TABS = ['1', '2', '3', '4', '5'] as const;

function DetailsCard({ customer }: { customer: CustomerDetails }): ReactNode {
  const [isEditing, editing] = useDisclosure();
  const edit = (
    <Button variant="default" size="xs" onClick={editing.open}>
      {officeText('edit')}
    </Button>
  );
  return (
    <Card title={t('details')} actions={edit}>
      <Facts
        facts={[
          [t('name'), customer.name],
          [common('address'), formatPostalAddress(customer)],
          [officeText('phone'), formatPhoneLine(customer)],
          [common('email'), customer.email],
          [t('region'), customer.region ?? undefined],
          [t('area'), customer.area ?? undefined],
          [officeText('timeZone'), nameOfZone(customer.timeZone)],
          [officeText('dateFormat'), officeText(`format.${customer.dateFormat}`)],
          [t('brand'), customer.brand ?? undefined],
          [t('since'), formatDate(customer.createdAt, customer)],
        ]}
      />
      {isEditing && <EditCustomerDialog customer={customer} onClose={editing.close} />}
    </Card>
  );
}

interface CustomerPageProps {
  readonly id: number;
  readonly tab: number;
  readonly onTabChange: (tab: number) => void;
  readonly contacts: ReactNode;
  /** The tab that only the firm has. */
  readonly credentialing: (customer: CustomerDetails) => ReactNode;
  /** Follows the approval. */
  readonly aside: ReactNode;
  /** Other features' cards, which follow the details. */
  readonly cards?: (customer: CustomerDetails) => ReactNode;
}

export function CustomerPage(props: CustomerPageProps): ReactNode {
  const { id, tab, onTabChange, contacts, credentialing, aside, cards } = props;
  const tabs = useMay()(getCredentialingFile.access) ? ([...TABS, '6'] as const) : TABS;
  const query = useQuery(apiQuery(getCustomer, { params: { id } }));
  const search = lastView.get('search') ?? {};
  const filter = filterOf(search, useWorkingCustomers().ids);
  const neighbors = useQuery({
    ...apiQuery(getCustomerNeighbors, { params: { id }, query: filter }),
    meta: { isBackground: true },
  });
  const { data } = query;
  return (
    <Page
      title={data?.shortName}
      documentTitle={t('detailsTitle')}
      badges={data && <ApprovalTag customer={data} />}
      description={data && t('numbered', { name: data.name, number: data.customerNumber })}
      crumbs={[
        { label: officeText('admin') },
        { label: t('title'), link: linkOptions({ to: '/admin/customers', search }) },
        { label: data?.shortName },
      ]}
      actions={
        <NeighborLinks
          neighbors={neighbors.data}
          linkTo={(customerId) =>
            linkOptions({
              to: '/admin/customers/$customerId',
              params: { customerId },
              search: { tab },
            })
          }
        />
      }
    >
      <Loaded query={query} skeleton={[40, 320]}>
        {(customer) => (
          <Tabs
            value={tabs[tab - 1] ?? '1'}
            onChange={(to) => onTabChange(Number(to))}
            keepMounted={false}
          >
            <Tabs.List mb="md">
              {tabs.map((value) => (
                <Tabs.Tab key={value} value={value}>
                  {t(`tab.${value}`)}
                </Tabs.Tab>
              ))}
            </Tabs.List>
            <Tabs.Panel value="1">
              <Columns
                aside={
                  <>
                    <ApprovalCard customer={customer} />
                    {aside}
                  </>
                }
              >
                <DetailsCard customer={customer} />
                {cards?.(customer)}
              </Columns>
            </Tabs.Panel>
            <Tabs.Panel value="2">{contacts}</Tabs.Panel>
            <Tabs.Panel value="3">
              <RulesPanel customerId={id} />
            </Tabs.Panel>
            <Tabs.Panel value="4">
              <ListsPanel customerId={id} />
            </Tabs.Panel>
            <Tabs.Panel value="5">
              <AccountingPanel customerId={id} />
            </Tabs.Panel>
            <Tabs.Panel value="6">{credentialing(customer)}</Tabs.Panel>
          </Tabs>
        )}
      </Loaded>
    </Page>
  );
}
