import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isVerified } from '../../../contract/screening/verifications/verifications.ts';
import { takeOrder, type WorkOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { common } from '../../lib/common-text.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { Tag } from '../../ui/badges.tsx';
import { Columns, Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { SpecimenCard } from '../drug-tests/collection-card.tsx';
import { PapersCard, SourceCard } from '../verifications/desk-cards.tsx';
import { workOrderQuery } from './api.ts';
import { AssignButton } from './assign-button.tsx';
import { AttemptsCard } from './attempts-card.tsx';
import { latestList, linkTo } from './desks.ts';
import { FeesCard } from './fees-card.tsx';
import { NotesCard } from './notes-card.tsx';
import { OnwardLinks } from './onward-links.tsx';
import { PutBackButton } from './put-back-button.tsx';
import { ResultCards } from './result-cards.tsx';
import { t } from './text.ts';
import { OrderCard, SubjectCard } from './work-order-cards.tsx';
import { WorkTags } from './work-tags.tsx';

function Action({ order }: { order: WorkOrder }): ReactNode {
  const { id, allowedActions } = order;
  const take = useApiMutation(takeOrder);
  if (allowedActions.includes('Take'))
    return (
      <Button loading={take.isPending} onClick={() => take.mutate({ params: { id } })}>
        {t('take')}
      </Button>
    );
  if (allowedActions.includes('PutBack')) return <PutBackButton order={order} />;
  return <OnwardLinks order={order} />;
}

export function WorkOrderPage({ orderId }: { orderId: number }): ReactNode {
  const query = useQuery(workOrderQuery(orderId));
  const shown = query.data;
  const list = latestList();
  const number = shown && t('orderNumber', { number: shown.orderNumber });
  return (
    <Page
      width="medium"
      title={shown?.serviceName}
      description={shown && [number, shown.subjectName, shown.customerName].join(' · ')}
      crumbs={[
        { label: common('operations') },
        { label: t(`${list.desk}.title`), link: linkTo(list) },
        { label: number },
      ]}
      badges={
        shown && (
          <>
            <WorkTags order={shown} />
            {shown.isOverdue && (
              <Tag tone="red">{t(shown.isEscalated ? 'escalated' : 'overdue')}</Tag>
            )}
          </>
        )
      }
      actions={
        shown && (
          <>
            {shown.allowedActions.includes('Assign') && <AssignButton order={shown} />}
            <Action order={shown} />
          </>
        )
      }
    >
      <Loaded query={query} skeleton={[480]}>
        {(order) => (
          <Columns
            key={order.id}
            aside={
              <>
                <OrderCard order={order} />
                <SubjectCard order={order} />
                {isVerified(order.kind) && <PapersCard id={order.id} />}
                <FeesCard orderId={order.id} />
              </>
            }
          >
            {!order.result && <AttemptsCard attempts={order.attempts} />}
            {isVerified(order.kind) && !order.result && (
              <SourceCard id={order.id} kind={order.kind} />
            )}
            <SpecimenCard order={order} />
            <ResultCards order={order} />
            {isVerified(order.kind) && order.result && (
              <SourceCard id={order.id} kind={order.kind} />
            )}
            {order.result && <AttemptsCard attempts={order.attempts} />}
            <NotesCard order={order} />
          </Columns>
        )}
      </Loaded>
    </Page>
  );
}
